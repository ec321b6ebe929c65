"""Solve a triangular system, from the last equation up.

    2 x0 + 1 x1 = 5
           4 x1 = 12

The last equation has one unknown, so x1 = 3. With that known, the one above has one too.
Do without the library's solvers.
"""

from fromscratch import Matrix, Vector


def back_substitution(U: Matrix, b: Vector) -> Vector:
    """The x with U @ x == b. U is square, with zeros below its diagonal and none on it.

    >>> back_substitution(Matrix([[2, 1], [0, 4]]), Vector(5, 12))
    Vector(1.0, 3.0)
    """
    # BEGIN SOLUTION
    n = len(b)
    x = Vector.zeros(n)
    for i in reversed(range(n)):
        known = sum(U[i, j] * x[j] for j in range(i + 1, n))
        x[i] = (b[i] - known) / U[i, i]
    return x
    # END SOLUTION


# HINT: Start from x = Vector.zeros(n), and fill it in for i in reversed(range(n)).
# HINT: Row i says U[i, i] * x[i] + known = b[i], where `known` adds up U[i, j] * x[j] for j > i.
