"""Stretch data so that it runs from a to b.

First measure each value from the minimum, as a share of the whole range, from minimum to maximum.
These shares run from 0 to 1. Then go that share of the way from a to b.

Do both steps yourself, without the library's min_max, minmax_scale or MinMaxScaler.
"""

from fromscratch import Vector


def minmax_scale(x: Vector, a: float = 0, b: float = 1) -> Vector:
    """A new Vector whose smallest value is a and whose largest is b. x is not constant, and a < b.

    >>> minmax_scale(Vector(10, 15, 30))
    Vector(0.0, 0.25, 1.0)
    >>> minmax_scale(Vector(10, 15, 30), -1, 1)
    Vector(-1.0, -0.5, 1.0)
    """
    # BEGIN SOLUTION
    t = (x - min(x)) / (max(x) - min(x))
    return a + (b - a) * t
    # END SOLUTION


# HINT: Python's min() and max() work on a Vector. Get the range from 0 to 1 right first.
# HINT: The range from a to b is b - a wide. Multiply by that width, then move the start to a.
