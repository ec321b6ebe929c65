"""Find the corners of a regular polygon.

Its corners are equally spaced on a circle. You know the centre, and one corner.

Treat each point as a complex number, and turn by multiplying. In Python, complex(a, b) is a + bi,
and a complex number z has z.real and z.imag. math.cos and math.sin take radians: a full turn is
2 * math.pi.
"""

import math

from fromscratch import Vector


def regular_polygon(centre: Vector, corner: Vector, n: int) -> list[Vector]:
    """All n corners, anticlockwise, starting with the given one. n is at least 3.

    >>> for point in regular_polygon(Vector(5, 5), Vector(7, 6), 4):
    ...     print(f"{point:g}")
    (7, 6)
    (4, 7)
    (3, 4)
    (6, 3)
    """
    # BEGIN SOLUTION
    angle = 2 * math.pi / n
    turn = complex(math.cos(angle), math.sin(angle))
    middle = complex(centre[0], centre[1])
    arm = complex(corner[0], corner[1]) - middle
    corners = []
    for k in range(n):
        z = middle + arm * turn**k
        corners.append(Vector(z.real, z.imag))
    return corners
    # END SOLUTION


# HINT: Which modulus and which argument does a number need, to turn one corner into the next?
# HINT: Multiplying turns about 0. So turn the arrow from the centre to the corner, and add the
#   centre again afterwards.
