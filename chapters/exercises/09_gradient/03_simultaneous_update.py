"""Repair an update that is not quite gradient descent.

The cost still falls with this code, so the bug is easy to miss. But the step does not follow the
gradient, and its result depends on the order of the parameters.
"""

from collections.abc import Callable

from fromscratch import Vector


def simultaneous_update(
    gradient: Callable[[Vector], Vector], theta: Vector, learning_rate: float
) -> Vector:
    """theta after one step of gradient descent.

    >>> simultaneous_update(lambda t: Vector(t[1], t[0]), Vector(4, 2), 0.5)
    Vector(3.0, 0.0)
    """
    new = Vector.of(theta)
    # BEGIN SOLUTION
    slopes = gradient(theta)
    for j in range(len(theta)):
        new[j] = new[j] - learning_rate * slopes[j]
    # STUB
    # for j in range(len(theta)):
    #     new[j] = new[j] - learning_rate * gradient(new)[j]
    # END SOLUTION
    return new


# HINT: At which point is the derivative for new[1] worked out? Has anything moved by then?
# HINT: Call `gradient` once, on the old theta, before the loop.
