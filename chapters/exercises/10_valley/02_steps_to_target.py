"""Count the steps that gradient descent needs.

This is the measure that shows what scaling is worth. Start from a theta of zeros, and count the
updates until the mean squared error is at most `target`. The target can always be reached.
MeanSquaredError(X, y) has the methods cost(theta) and gradient(theta), and descend is allowed too.
"""

from fromscratch import Matrix, MeanSquaredError, Vector


def steps_to_target(X: Matrix, y: Vector, learning_rate: float, target: float) -> int:
    """The number of updates made, which is 0 if the start is already good enough.

    >>> steps_to_target(Matrix([[1], [1]]), Vector(8, 8), 0.25, 5)  # The costs are 64, 16, 4.
    2
    """
    # BEGIN SOLUTION
    error = MeanSquaredError(X, y)
    theta = Vector.zeros(X.shape[1])
    steps = 0
    while error.cost(theta) > target:
        theta = theta - learning_rate * error.gradient(theta)
        steps += 1
    return steps
    # END SOLUTION


# HINT: theta has one entry for each column: Vector.zeros(X.shape[1]).
# HINT: Loop `while` the cost is above the target. Each time round, update theta and count 1.
