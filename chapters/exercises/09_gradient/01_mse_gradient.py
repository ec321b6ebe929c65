"""Find the gradient of the mean squared error.

A row's error is its y minus its prediction, and J is the mean of the squared errors of all N rows.
Entry j of the gradient says how fast J grows with theta[j]. One row's squared error grows at the
rate of -2 times its error times its entry in column j. Put the rows together as J does.

Use X as it is: if the model has an intercept, the column of ones is already there.
Do without the library's MeanSquaredError and numeric_gradient.
"""

from fromscratch import Matrix, Vector


def mse_gradient(X: Matrix, y: Vector, theta: Vector) -> Vector:
    """The gradient of J at theta: one derivative for each column of X.

    >>> X = Matrix([[1, 0], [1, 1], [1, 2], [1, 3]])
    >>> mse_gradient(X, Vector(1, 2, 3, 6), Vector(0, 1))  # The errors are 1, 1, 1 and 3.
    Vector(-3.0, -6.0)
    """
    # BEGIN SOLUTION
    errors = y - X @ theta
    return -2 / len(y) * (X.T @ errors)
    # END SOLUTION


# HINT: Start with the errors, y - X @ theta: one for each row.
# HINT: X.T @ errors has one entry for each column: that column's dot product with the errors.
# HINT: Multiply that by -2 / N. The 2 comes from the square, and the minus from -X @ theta.
