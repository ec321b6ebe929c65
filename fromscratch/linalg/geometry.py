"""Small products and the geometry of vectors: angles and shadows."""

import math

from fromscratch._floats.kinds import exact_together, kind_of
from fromscratch._floats.sums import total
from fromscratch._floats.units import direction, near_one
from fromscratch._guards import require_columns, require_pair, require_square, require_vector
from fromscratch.errors import ShapeError
from fromscratch.linalg.least_squares import least_squares
from fromscratch.linalg.spaces import column_space
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector

__all__ = ["angle", "cross", "outer", "project", "trace"]


def trace(A: Matrix) -> float:
    """The sum of the diagonal, which is also the sum of the eigenvalues.

    >>> trace(Matrix([[1, 2], [3, 4]]))
    5
    """
    require_square(A)
    return total([A[i, i] for i in range(len(A))])


def outer(v: Vector, w: Vector) -> Matrix:
    """The matrix of all the products v[i] * w[j].

    >>> outer(Vector(1, 2), Vector(10, 20, 30))
    Matrix([[10, 20, 30], [20, 40, 60]])
    """
    require_vector(v, "v")
    require_vector(w, "w")
    return Matrix(x * w for x in v)


def cross(v: Vector, w: Vector) -> Vector:
    """The vector at right angles to v and w whose length is their parallelogram's area.

    >>> cross(Vector(1, 0, 0), Vector(0, 1, 0))
    Vector(0, 0, 1)
    """
    require_pair(v, w, ("v", "w"))
    if len(v) != 3:
        raise ShapeError(
            f"the cross product needs vectors of length 3, but these have length {len(v)}. "
            "For vectors in the plane, add a zero: v.concat(Vector(0))."
        )
    return Vector(v[1] * w[2] - v[2] * w[1], v[2] * w[0] - v[0] * w[2], v[0] * w[1] - v[1] * w[0])


def angle(v: Vector, w: Vector) -> float:
    """The angle between v and w in radians, from 0 to pi: its cosine is v @ w / (|v| |w|).

    >>> math.degrees(angle(Vector(1, 0), Vector(0, 5)))
    90.0
    """
    require_pair(v, w, ("v", "w"))
    _require_directions(v, w)
    a, b = direction(v), direction(w)
    # acos(a @ b) rounds every angle below 1e-8 to 0. The diagonals of the rhombus on a and b
    # give the tangent of half the angle, which loses nothing.
    return 2 * math.atan2((a - b).norm(), (a + b).norm())


def project(v: Vector, onto: Vector | Matrix) -> Vector:
    """The point nearest to v on a vector's line, or in the span of a matrix's columns.

    >>> project(Vector(3, 1), Vector(1, 1))
    Vector(2.0, 2.0)
    """
    if isinstance(onto, Matrix):
        require_columns(onto, v, "onto")
        basis = column_space(onto) if onto.shape[1] else onto
        return basis @ least_squares(basis, v) if basis.shape[1] else kind_of(v, onto)(0) * v
    require_pair(v, onto, ("v", "onto"))
    _require_directions(onto)
    v, onto = exact_together(v, onto)
    u = near_one(onto)  # The same line, in a unit where u @ u cannot overflow.
    return (v @ u) / (u @ u) * u


def _require_directions(*vectors: Vector) -> None:
    if not all(map(any, vectors)):
        raise ValueError("the zero vector has no direction: give one with a non-zero entry")
