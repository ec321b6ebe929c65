"""Find the area of a triangular field.

Take the two sides from the corner p. Do not use the library's det.
"""

from fromscratch import Vector


def field_area(p: Vector, q: Vector, r: Vector) -> float:
    """The area of the triangle with these corners in the plane.

    >>> field_area(Vector(0, 0), Vector(4, 0), Vector(0, 3))
    6.0
    """
    # BEGIN SOLUTION
    first, second = q - p, r - p
    return abs(first[0] * second[1] - first[1] * second[0]) / 2
    # END SOLUTION


# HINT: The sides are q - p and r - p.
# HINT: A determinant can be negative, but an area cannot.
