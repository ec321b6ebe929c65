"""Find the gradient of the mean squared error.

A row's residual is its y minus its prediction, and J is the mean of the N squared residuals.
Entry j of the gradient is the partial derivative of J by theta[j]. For one row's squared residual,
that is -2 times the residual times the row's entry in column j. Take the mean over the rows.

Use X as it is: if the model has an intercept, the column of ones is already there.
Do without the library's MeanSquaredError and numeric_gradient.
"""

from fromscratch import Matrix, Vector


def mse_gradient(X: Matrix, y: Vector, theta: Vector) -> Vector:
    """The gradient of J at theta: one derivative for each column of X.

    >>> X = Matrix([[1, 0], [1, 1], [1, 2], [1, 3]])
    >>> mse_gradient(X, Vector(1, 2, 3, 6), Vector(0, 1))  # The residuals are 1, 1, 1 and 3.
    Vector(-3.0, -6.0)
    """
    # BEGIN SOLUTION
    residuals = y - X @ theta
    return -2 / len(y) * (X.T @ residuals)
    # END SOLUTION


# HINT: Start with the residuals, y - X @ theta: one for each row.
# HINT: X.T @ residuals holds the dot product of each column with the residuals.
# HINT: Multiply that by -2 / N. The 2 comes from the square, and the minus from -X @ theta.
