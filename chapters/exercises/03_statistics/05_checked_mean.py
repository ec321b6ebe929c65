"""Refuse data that has no mean, and say why.

One NaN ("not a number", which often stands for a missing value) turns a mean into NaN without a
word, and so everything computed from it. A good function stops at once, and says where to look.
Write the checks yourself: the library's mean is not allowed.
"""

import math

from fromscratch import Vector


def checked_mean(x: Vector) -> float:
    """The mean of x, or a ValueError.

    If x has no values, the message contains the word "empty". If a value is NaN or infinite,
    the message contains the position of the first such value, counting from 0.

    >>> checked_mean(Vector(1, 2, 6))
    3.0
    >>> checked_mean(Vector(7, math.nan))
    Traceback (most recent call last):
    ValueError: the value at position 1 is nan
    """
    # BEGIN SOLUTION
    if len(x) == 0:
        raise ValueError("an empty vector has no mean")
    for i, value in enumerate(x):
        if not math.isfinite(value):
            raise ValueError(f"the value at position {i} is {value}")
    return sum(x) / len(x)
    # END SOLUTION


# HINT: Check first and compute afterwards. `raise ValueError("...")` stops the function.
# HINT: NaN is not even equal to itself, so == cannot find it. math.isfinite(value) is False for
#   NaN and for both infinities, and enumerate(x) gives positions along with values.
