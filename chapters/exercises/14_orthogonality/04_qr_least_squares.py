"""Fit a model from Q and R.

With X = Q @ R, the least-squares theta solves

    R @ theta = Q.T @ y

X is used as given: do not add a column of ones.

The library's qr and gram_schmidt each return the pair (Q, R). Use either, then solve the system
yourself: R is upper triangular, so it needs no elimination. The library's solvers, inverses and
models are not allowed.
"""

from fromscratch import Matrix, Vector, qr


def qr_least_squares(X: Matrix, y: Vector) -> Vector:
    """The theta that brings X @ theta nearest to y. The columns of X are independent.

    >>> X = Matrix([[1, 1], [1, 7], [1, 9], [1, 15]])
    >>> print(f"{qr_least_squares(X, Vector(3, 5, 9, 11)):.1f}")
    (2.2, 0.6)
    """
    # BEGIN SOLUTION
    Q, R = qr(X)
    c = Q.T @ y
    n = len(c)
    theta = Vector.zeros(n)
    for i in reversed(range(n)):
        known = sum(R[i, j] * theta[j] for j in range(i + 1, n))
        theta[i] = (c[i] - known) / R[i, i]
    return theta
    # END SOLUTION


# HINT: Start with `Q, R = qr(X)` and `c = Q.T @ y`. The last equation of R @ theta = c has only one
#   unknown.
# HINT: This is back substitution. Go through the rows from the last to the first.
# HINT: In row i, subtract R[i, j] * theta[j] from c[i] for every j after i. Then divide by R[i, i].
