"""The singular value decomposition: every matrix is a rotation, a stretch and a rotation.

Rotate pairs of columns until all are perpendicular. The rotations make up V, and the columns of
A @ V have the directions U and the lengths s. They are the rotations that `eigh` would make for
A.T @ A, but that product, which loses half the digits, is never formed.
"""

import math
from fractions import Fraction
from itertools import chain
from typing import NamedTuple

from fromscratch._floats.kinds import kind_of
from fromscratch._floats.sums import dot
from fromscratch._floats.units import unit_of
from fromscratch._guards import finite, require_matrix, require_real
from fromscratch._numerics.jacobi import rotate, rotations, sign_of
from fromscratch.linalg.qr import qr, triangularize
from fromscratch.linalg.spaces import column_space, rank
from fromscratch.linalg.systems import inverse, rref
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector

__all__ = ["condition_number", "pinv", "svd"]

_HEADROOM = 2.0**480  # As large as can be squared, so that the smallest columns can be squared too.


class SVD(NamedTuple):
    """A = (U * s) @ Vt"""

    U: Matrix
    s: Vector
    Vt: Matrix


def svd(A: Matrix) -> SVD:
    """A = (U * s) @ Vt, with the singular values s in descending order.

    >>> U, s, Vt = svd(Matrix([[3, 0], [0, -4], [0, 0]]))
    >>> s
    Vector(4.0, 3.0)

    U's columns are perpendicular and of length 1, and so are Vt's rows, whose largest entries
    are positive. For an m x n matrix, there are min(m, n) of each.
    """
    require_matrix(A)
    if len(A) < A.shape[1]:  # A wide matrix is a tall one, transposed.
        V, s, Ut = svd(A.T)
        U = Ut.T
    elif _is_long(A):
        Q, R = qr(A)
        U, s, Vt = svd(R)
        U, V = Q @ U, Vt.T
    else:
        AV, s, V = _make_perpendicular(A)
        U = qr(AV).Q  # That is A @ V / s, but with a direction for a column of zeros too.
    signs = V.reduce_columns(sign_of)
    return SVD(U * signs + 0.0, s, (V * signs + 0.0).T)  # Adding 0.0 turns -0.0 into 0.0.


def condition_number(A: Matrix) -> float:
    """The largest singular value over the smallest: how much A can magnify a relative error.

    >>> condition_number(Matrix([[100, 0], [0, 1]]))
    100.0

    Expect to lose about log10 of it in digits. It is infinite if A lacks full rank.
    """
    if rank(A) < min(A.shape):
        return math.inf
    tall = A.T if len(A) < A.shape[1] else A
    _, s, _ = _make_perpendicular(triangularize(tall)[1] if _is_long(tall) else tall)
    return s[0] / s[-1] if s[-1] else math.inf


def pinv(A: Matrix) -> Matrix:
    """The pseudoinverse: pinv(A) @ b is the shortest of the x that bring A @ x nearest to b.

    >>> print(pinv(Matrix([[1, 2], [2, 4]]).exact()))
    [1/25  2/25]
    [2/25  4/25]

    It undoes the `rank(A)` real stretches of the SVD, and ignores the rest.
    """
    r = rank(A)
    if r == 0:
        return A.T
    if A.shape == (r, r):
        return inverse(A)
    if kind_of(A) is Fraction:  # No roots: A = C @ F, and both factors have full rank.
        require_real(A)
        C, F = column_space(A), rref(A)[:r]
        return F.T @ inverse(C.T @ A @ F.T) @ C.T
    U, s, Vt = svd(A)
    inverted = Vector.of(1 / x if j < r and x else 0.0 for j, x in enumerate(s))
    return finite((Vt.T * inverted) @ U.T, "the pseudoinverse")


def _is_long(A: Matrix) -> bool:
    """Whether it pays to rotate the small R of A = Q @ R, which has the same singular values.

    From twice as many rows as columns it does: on 1000 x 10, it halves the time.
    """
    return len(A) > 2 * A.shape[1]


def _make_perpendicular(A: Matrix) -> tuple[Matrix, Vector, Matrix]:
    """A @ V in some unit, its columns' real lengths in descending order, and the rotation V."""
    n, unit = A.shape[1], unit_of(chain(*A))
    columns = [column.elements for column in (A / unit * _HEADROOM).T]
    axes = [row.elements for row in Matrix.identity(n) * 1.0]

    def corner(p: int, q: int) -> tuple[float, float, float]:
        v, w = columns[p], columns[q]
        return math.hypot(*v) ** 2, math.hypot(*w) ** 2, dot(v, w)

    for p, q, t in rotations(corner, n):
        rotate(columns, p, q, t)
        rotate(axes, p, q, t)
    lengths = [math.hypot(*column) / _HEADROOM * unit for column in columns]
    order = sorted(range(n), key=lambda j: -lengths[j])
    return (
        Matrix.from_columns(columns[j] for j in order),
        finite(Vector.of(lengths[j] for j in order), "a singular value"),
        Matrix.from_columns(axes[j] for j in order),
    )
