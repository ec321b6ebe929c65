"""Fit any number of features at once, with the normal equations.

X has more rows than columns, so X @ theta = y has no exact solution. Multiply both sides, from the
left, by the transpose of X. That gives a square system, which has one.
Use X as it is. You may use the library's solve, but not its normal_equations or least_squares.
"""

from fromscratch import Matrix, Vector, solve


def normal_equations(X: Matrix, y: Vector) -> Vector:
    """The theta with the least squared error. X's columns are independent.

    >>> normal_equations(Matrix([[1], [1]]), Vector(2, 4))  # The best constant is the mean.
    Vector(3.0)
    """
    # BEGIN SOLUTION
    return solve(X.T @ X, X.T @ y)
    # END SOLUTION


# HINT: The equations have the form A @ theta = b. What are A and b?
# HINT: solve(A, b) finds theta, with A = X.T @ X and b = X.T @ y. No inverse is needed.
