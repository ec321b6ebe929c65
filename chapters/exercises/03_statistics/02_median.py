"""Repair a median that is right only half the time.

The median is the middle value in sorted order. If there are two middle values, it is their mean.
"""

from fromscratch import Vector


def median(x: Vector) -> float:
    """The median of one or more values.

    >>> median(Vector(6, 1, 2))
    2
    >>> median(Vector(6, 1, 2, 100))
    4.0
    """
    ordered = sorted(x)
    middle = len(ordered) // 2
    # BEGIN SOLUTION
    if len(ordered) % 2 == 0:
        return (ordered[middle - 1] + ordered[middle]) / 2
    # STUB
    # END SOLUTION
    return ordered[middle]


# HINT: Try it by hand with two values, then with three, then with four. When does it go wrong?
# HINT: len(ordered) % 2 == 0 tells you that the count is even. The middle values are then at
#   positions middle - 1 and middle.
