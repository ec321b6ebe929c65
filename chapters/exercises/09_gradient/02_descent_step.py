"""Take one step of gradient descent on the mean squared error.

Move theta against the gradient of J, by learning_rate times that gradient.

For the gradient, copy in your last answer, or use MeanSquaredError(X, y).gradient(theta) from the
library. Do without its descend and gradient_descent.
"""

from fromscratch import Matrix, Vector


def descent_step(X: Matrix, y: Vector, theta: Vector, learning_rate: float) -> Vector:
    """The new theta. The old one stays as it was.

    >>> X = Matrix([[1, 0], [1, 1], [1, 2], [1, 3]])
    >>> descent_step(X, Vector(1, 2, 3, 6), Vector(0, 1), 0.125)  # The gradient is (-3, -6).
    Vector(0.375, 1.75)
    """
    # BEGIN SOLUTION
    gradient = -2 / len(y) * (X.T @ (y - X @ theta))
    return theta - learning_rate * gradient
    # END SOLUTION


# HINT: Work out the whole gradient first, from the old theta. Only then move.
# HINT: The gradient points uphill, so subtract it. Vector arithmetic moves every parameter at once,
#   and gives a new Vector.
