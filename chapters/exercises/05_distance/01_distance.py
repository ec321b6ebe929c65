"""Measure the straight-line distance between two points.

    distance = sqrt((p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2 + ...)

Everything from the chapter on vectors is yours to use.
"""

from fromscratch import Vector


def distance(p: Vector, q: Vector) -> float:
    """The Euclidean distance between two points with the same number of coordinates.

    >>> distance(Vector(1, 1), Vector(4, 5))
    5.0
    """
    # BEGIN SOLUTION
    return (p - q).norm()
    # END SOLUTION


# HINT: p - q is the arrow from one point to the other.
# HINT: The distance is that arrow's length, and a Vector has a method for its length: norm().
