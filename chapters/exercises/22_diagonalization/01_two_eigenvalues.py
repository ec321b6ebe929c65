"""Find the eigenvalues of a 2 x 2 matrix, or refuse.

They are the roots of the characteristic polynomial, which the quadratic formula finds. You may use
the library's trace and det, but not its functions for eigenvalues or for that polynomial.
"""

import math

from fromscratch import Matrix


def two_eigenvalues(A: Matrix) -> tuple[float, float]:
    """Both eigenvalues, in either order. A repeated one is given twice.

    If they are not real, raise a ValueError whose message contains the word "complex".

    >>> two_eigenvalues(Matrix([[4, -2], [1, 1]]))
    (2.0, 3.0)
    >>> two_eigenvalues(Matrix([[0, -1], [1, 0]]))
    Traceback (most recent call last):
    ValueError: the eigenvalues are complex
    """
    # BEGIN SOLUTION
    (a, b), (c, d) = A
    trace, determinant = a + d, a * d - b * c
    discriminant = trace**2 - 4 * determinant
    if discriminant < 0:
        raise ValueError("the eigenvalues are complex")
    root = math.sqrt(discriminant)
    return (trace - root) / 2, (trace + root) / 2
    # END SOLUTION


# HINT: The polynomial is x squared, minus the trace times x, plus the determinant.
# HINT: The roots of x^2 + px + q are (-p + r) / 2 and (-p - r) / 2, where r is the square root of
#   p^2 - 4q. Look at the sign of that number before you take its root.
