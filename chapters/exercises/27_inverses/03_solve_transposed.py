"""Use the factors of A to solve a system with its transpose.

You have A = LU, but now you need to solve a system whose matrix is the transpose of A. No new
elimination is needed. Transpose the product on paper, and you get two triangular systems.

Solve them by substitution. The library's solve, inverse, rref and lu are not allowed.
"""

from fromscratch import Matrix, Vector


def solve_transposed(L: Matrix, U: Matrix, b: Vector) -> Vector:
    """The x with A.T @ x == b, where A is L @ U.

    L is lower triangular with ones on its diagonal. U is upper triangular and invertible.

    >>> solve_transposed(Matrix([[1, 0], [3, 1]]), Matrix([[2, 1], [0, 4]]), Vector(14, 15))
    Vector(1.0, 2.0)
    """
    # BEGIN SOLUTION
    n = len(b)
    lower, upper = U.T, L.T
    y = Vector.zeros(n)
    for i in range(n):
        y[i] = (b[i] - lower[i] @ y) / lower[i, i]
    x = Vector.zeros(n)
    for i in reversed(range(n)):
        x[i] = (y[i] - upper[i] @ x) / upper[i, i]
    return x
    # END SOLUTION


# HINT: A transpose reverses the order of a product. Which factor is now on the left, and is it
#   lower or upper triangular?
# HINT: Solve with the left factor from the top row down, and then with the right factor from the
#   bottom row up. This time it is the left factor whose diagonal need not hold ones.
