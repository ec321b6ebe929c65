"""Take one step with a velocity.

First the old velocity fades: it is multiplied by `momentum`. Then the gradient at theta is added
to it. Finally theta moves against this new velocity, by `learning_rate` times it.

The library's descent functions are not allowed.
"""

from collections.abc import Callable

from fromscratch import Vector


def momentum_step(
    gradient: Callable[[Vector], Vector],
    theta: Vector,
    velocity: Vector,
    learning_rate: float,
    momentum: float,
) -> tuple[Vector, Vector]:
    """The new theta and the new velocity.

    >>> momentum_step(lambda theta: 2 * theta, Vector(3), Vector(4), 0.25, 0.5)  # 0.5 * 4 + 6 = 8
    (Vector(1.0), Vector(8.0))
    """
    # BEGIN SOLUTION
    new_velocity = momentum * velocity + gradient(theta)
    return theta - learning_rate * new_velocity, new_velocity
    # END SOLUTION


# HINT: It takes two lines, and their order matters. Which of the two results does the other need?
# HINT: The new velocity is momentum * velocity + gradient(theta). Then take a step of plain
#   descent, with the new velocity in place of the gradient.
