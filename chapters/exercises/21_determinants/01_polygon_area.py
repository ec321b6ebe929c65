"""Measure a field from its corners.

The corners are given in order, as a surveyor meets them on a walk round the field, in either
direction. The sides do not cross, but the field may have dents. You may use the library's det.
"""

from fromscratch import Vector


def polygon_area(corners: list[Vector]) -> float:
    """The area inside three or more corners. It is never negative.

    >>> polygon_area([Vector(1, 1), Vector(4, 2), Vector(2, 5)])
    5.5
    """
    # BEGIN SOLUTION
    total = 0.0
    for i in range(len(corners)):
        p, q = corners[i], corners[(i + 1) % len(corners)]
        total += p[0] * q[1] - p[1] * q[0]
    return abs(total) / 2
    # END SOLUTION


# HINT: Each side makes a triangle with the origin. Its area, with a sign, is half the determinant
#   of the side's two corners.
# HINT: Do not forget the side from the last corner back to the first.
# HINT: Keep the signs while you add, so that ground outside the field cancels. Drop the sign only
#   at the end.
