"""Write a test that tells linear maps from others.

Your property is handed a function T, two vectors and a number. It must return True for every linear
T, and False, at least on some data, for each of these impostors:

- one slides every point to the side;
- one squares each entry;
- one takes the median, which respects multiples but not sums;
- two are linear only for short vectors: one cuts off large entries, and one reverses them;
- others are slightly off, to either side.

Use the definition, with the given v, w and c. Treat anything smaller than 1e-6 as zero.
"""

from collections.abc import Callable

from fromscratch import Vector


def linearity_property(T: Callable[[Vector], Vector], v: Vector, w: Vector, c: float) -> bool:
    """Whether T obeys the laws of a linear map, for these vectors and this number.

    >>> linearity_property(lambda v: 3 * v, Vector(1, 2), Vector(4, 0), 5)
    True
    >>> linearity_property(lambda v: v + 1, Vector(1, 2), Vector(4, 0), 5)
    False
    """
    # BEGIN SOLUTION
    keeps_sums = (T(v + w) - (T(v) + T(w))).norm() < 1e-6
    keeps_multiples = (T(c * v) - c * T(v)).norm() < 1e-6
    return keeps_sums and keeps_multiples
    # END SOLUTION


# HINT: There are two laws, for adding and for scaling. Each says that two Vectors are equal.
# HINT: Combining first and then applying T must give the same as applying T first. Two Vectors are
#   equal, apart from rounding, when the norm of their difference is tiny.
