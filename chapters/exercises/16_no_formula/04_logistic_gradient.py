"""Write the gradient of the log loss, with a penalty.

The model's probabilities are p = sigmoid(X @ theta), and each entry of y is 0 or 1. The cost is

    the mean of -log(the probability given to the true class)
    + penalty * (theta[1] ** 2 + theta[2] ** 2 + ...)

The chapter gives the gradient of the first line. Work out the second yourself. The first column of
X is all ones, and its coefficient, the intercept theta[0], has no penalty.

You may use the library's sigmoid, but not its LogisticRegression or numeric_gradient. When you
have finished, give your function to `descend`, and you have trained a classifier of your own.
"""

from fromscratch import Matrix, Vector, sigmoid


def logistic_gradient(X: Matrix, y: Vector, theta: Vector, penalty: float) -> Vector:
    """The derivative of the cost by each entry of theta.

    >>> X, y = Matrix([[1, -2], [1, 4]]), Vector(0, 1)
    >>> logistic_gradient(X, y, Vector(0, 0), penalty=0)  # Both probabilities are 0.5.
    Vector(0.0, -1.5)
    """
    # BEGIN SOLUTION
    errors = (X @ theta).map(sigmoid) - y
    slopes = Vector(0).concat(theta[1:])
    return X.T @ errors / len(y) + 2 * penalty * slopes
    # END SOLUTION


# HINT: Start without the penalty. (X @ theta).map(sigmoid) gives all the probabilities at once.
# HINT: The log loss has the gradient X.T @ (p - y) / N. The derivative of t ** 2 is 2 * t.
# HINT: Add 2 * penalty * theta[j] to every entry j except the first. Do not change theta itself.
