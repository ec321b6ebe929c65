"""Repair a step that is meant to go downhill.

Each call should bring t nearer to the bottom of the curve. With this code the cost only grows.
"""

from collections.abc import Callable


def downhill(derivative: Callable[[float], float], t: float, learning_rate: float) -> float:
    """t after one step of gradient descent.

    >>> downhill(lambda t: 2 * t, 4, 0.25)  # The curve t * t has its minimum at 0.
    2.0
    """
    # BEGIN SOLUTION
    return t - learning_rate * derivative(t)
    # STUB
    # return t + learning_rate * derivative(t)
    # END SOLUTION


# HINT: A positive derivative means that the curve rises to the right. Which way is down?
# HINT: Move against the derivative, whatever its sign is. No `if` is needed.
