"""Find the smallest and the largest stretch of any matrix.

Among all unit vectors x, how short can A @ x be, and how long? A may have any size and any rank.

Use eigh, which gives the eigenvalues of a symmetric matrix from the smallest up. It works in
floats, so an eigenvalue that should be 0 may come out slightly negative. The library's svd is not
allowed.
"""

import math

from fromscratch import Matrix, eigh


def stretch_range(A: Matrix) -> tuple[float, float]:
    """The least and the greatest length of A @ x, where x has length 1.

    >>> least, most = stretch_range(Matrix([[2, 3], [6, 2]]))
    >>> print(f"{least:.1f} {most:.1f}")
    2.0 7.0
    """
    # BEGIN SOLUTION
    values, _ = eigh(A.T @ A)
    least = math.sqrt(max(values[0], 0))
    most = math.sqrt(values[-1])
    return least, most
    # END SOLUTION


# HINT: The squared length of A @ x is a quadratic form in x. What is its matrix?
# HINT: A matrix with more columns than rows sends some unit vector to 0. Does your symmetric matrix
#   have one row for each entry of x?
# HINT: Before you take a square root, replace a negative eigenvalue by 0.
