"""Find the nearest point of a straight road that has two ends.

A map on a phone moves your measured position to the nearest point of the road. The road runs
straight from start to end. It need not pass through the origin, and it does not go on beyond its
ends. The library's project is not allowed.
"""

from fromscratch import Vector


def nearest_on_segment(b: Vector, start: Vector, end: Vector) -> Vector:
    """The point between start and end that is nearest to b. The two ends are different.

    >>> print(f"{nearest_on_segment(Vector(2, 4), Vector(1, 1), Vector(5, 3)):g}")
    (3, 2)
    >>> print(f"{nearest_on_segment(Vector(9, 4), Vector(1, 1), Vector(5, 3)):g}")
    (5, 3)
    """
    # BEGIN SOLUTION
    u = end - start
    c = u @ (b - start) / (u @ u)
    c = min(max(c, 0), 1)
    return start + c * u
    # END SOLUTION


# HINT: Move the whole picture so that start is at the origin. Project there, and then move back.
# HINT: The points of the road are start + c * (end - start). Which values of c are on the road?
# HINT: If the projection has c below 0, the nearest point is start. If c is above 1, it is end.
