"""Score a model: the mean of its squared errors.

    J(theta) = ((y[0] - prediction[0]) ** 2 + (y[1] - prediction[1]) ** 2 + ...) / N

The predictions are X @ theta, and N is the number of rows. Use X as it is: if the model has an
intercept, the column of ones is already there. Do without the library's MeanSquaredError.
"""

from fromscratch import Matrix, Vector


def mean_squared_error(X: Matrix, y: Vector, theta: Vector) -> float:
    """The cost J of the parameters theta.

    >>> X = Matrix([[1, 0], [1, 2]])
    >>> mean_squared_error(X, Vector(2, 2), Vector(1, 2))  # The errors are 1 and -3.
    5.0
    """
    # BEGIN SOLUTION
    errors = y - X @ theta
    return errors @ errors / len(y)
    # END SOLUTION


# HINT: y - X @ theta is the Vector of errors, one for each row.
# HINT: A vector's dot product with itself is the sum of its squares.
