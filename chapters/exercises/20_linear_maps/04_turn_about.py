"""Turn a drawing about any point, with one matrix.

A rotation matrix turns the plane about the origin. A door turns about its hinge, which is somewhere
else. That is not a linear map of the plane, so use homogeneous coordinates: the point (x, y) is
written (x, y, 1). Build the turn from simpler moves.
"""

import math

from fromscratch import Matrix, Vector


def turn_about(centre: Vector, degrees: float) -> Matrix:
    """The 3 x 3 matrix that turns the plane to the left about the centre, a Vector of two entries.

    >>> door = turn_about(Vector(2, 1), 90)
    >>> print(f"{door @ Vector(5, 1, 1):.1f}")
    (2.0, 4.0, 1.0)
    """
    # BEGIN SOLUTION
    x, y = centre
    angle = math.radians(degrees)
    c, s = math.cos(angle), math.sin(angle)
    there = Matrix([[1, 0, -x], [0, 1, -y], [0, 0, 1]])
    turn = Matrix([[c, -s, 0], [s, c, 0], [0, 0, 1]])
    back = Matrix([[1, 0, x], [0, 1, y], [0, 0, 1]])
    return back @ turn @ there
    # END SOLUTION


# HINT: You know how to turn about the origin. How could you get the centre there, for a moment?
# HINT: Slide the centre to the origin, turn, and slide back. The chapter has both matrices.
# HINT: The first move stands on the right of the product. math.cos and math.sin want radians, which
#   math.radians gives.
