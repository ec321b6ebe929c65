"""Write a test that checks a gradient against its cost.

A wrong gradient gives no error, just a poor model, so people check theirs numerically. Your
property must return True for every right gradient, and False, at least at some theta, for each
of these impostors:

- one has the wrong sign;
- one has lost a factor of 2;
- one is right in all but its last entry;
- others are slightly too high or too low, in just one or two entries.

Derivatives within 1e-4 of each other count as equal. Do without the library's numeric_gradient.
"""

from collections.abc import Callable

from fromscratch import Vector


def gradient_property(
    cost: Callable[[Vector], float], gradient: Callable[[Vector], Vector], theta: Vector
) -> bool:
    """Whether gradient(theta) agrees with the way that the cost changes around theta.

    >>> gradient_property(lambda t: t @ t, lambda t: 2 * t, Vector(1, 3))
    True
    >>> gradient_property(lambda t: t @ t, lambda t: t, Vector(1, 3))
    False
    """
    # BEGIN SOLUTION
    h = 1e-5
    for j, claimed in enumerate(gradient(theta)):
        nudge = Vector.zeros(len(theta))
        nudge[j] = h
        measured = (cost(theta + nudge) - cost(theta - nudge)) / (2 * h)
        if abs(measured - claimed) > 1e-4:
            return False
    return True
    # END SOLUTION


# HINT: Entry j of the gradient is the slope of the cost when theta[j] alone moves.
# HINT: Make a Vector of zeros with h = 1e-5 at position j. Add it to theta, subtract it from theta,
#   and take the central difference of the cost, as in the exercise `slope`.
# HINT: Return False as soon as one entry disagrees, but True only after the loop.
