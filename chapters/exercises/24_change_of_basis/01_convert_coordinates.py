"""Repair a change of basis that runs backwards.

A vector has the coordinates c in the old basis. The function should give its coordinates in the new
one. Each basis is the columns of a square Matrix.
"""

from fromscratch import Matrix, Vector, inverse


def convert_coordinates(c: Vector, old: Matrix, new: Matrix) -> Vector:
    """The weights with which the new basis makes the vector that c makes from the old.

    >>> old, new = Matrix([[2, -1], [1, 1]]), Matrix([[1, 0], [1, 1]])
    >>> print(f"{convert_coordinates(Vector(2, 3), old, new):g}")
    (1, 4)
    """
    # BEGIN SOLUTION
    vector = old @ c
    return inverse(new) @ vector
    # STUB
    # vector = inverse(old) @ c
    # return new @ vector
    # END SOLUTION


# HINT: Coordinates are weights. Do you get the vector from them by multiplying, or by solving?
# HINT: A basis matrix turns coordinates into the vector. Its inverse turns the vector into
#   coordinates.
