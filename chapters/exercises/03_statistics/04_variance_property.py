"""Write a test that catches a wrong variance.

A property is a law that holds for every input. Yours is handed some function that claims to be the
variance, and some data. It must return True for every right function, and False, at least on some
data, for each of these impostors:

- one forgets to subtract the mean;
- one averages the absolute deviations;
- one returns the standard deviation;
- others go slightly wrong, to either side, when the data is shifted or stretched.

Ask what should happen to the variance if all the data is shifted, or stretched. The library's
variance is not allowed as a second opinion. x is never constant.
"""

import math
from collections.abc import Callable

from fromscratch import Vector


def variance_property(variance: Callable[[Vector], float], x: Vector) -> bool:
    """Whether this `variance` obeys your laws on x.

    >>> variance_property(max, Vector(1, 2, 6))  # max is no variance.
    False
    """
    # BEGIN SOLUTION
    ignores_a_shift = math.isclose(variance(x + 10), variance(x))
    squares_a_stretch = math.isclose(variance(3 * x), 9 * variance(x))
    return ignores_a_shift and squares_a_stretch
    # END SOLUTION


# HINT: Call `variance` more than once: on x, on x + 10 and on 3 * x. How should the results relate?
# HINT: A shift leaves the variance alone. Stretching by 3 multiplies it by 9. You need both laws.
# HINT: Floats round, so compare with math.isclose(a, b), not with a == b.
