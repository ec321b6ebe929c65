"""Eigenvalues of a symmetric matrix by Jacobi's method: rotate until it is diagonal."""

import math
from itertools import chain
from typing import NamedTuple

from fromscratch._floats.rounding import EPSILON
from fromscratch._floats.units import unit_of
from fromscratch._guards import require_no_overflow, require_symmetric
from fromscratch.linalg.jacobi import rotate, sign_of, sweep, tangent
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector

__all__ = ["eigh"]


class Eigen(NamedTuple):
    """A @ vectors.column(j) == values[j] * vectors.column(j)"""

    values: Vector
    vectors: Matrix


def eigh(A: Matrix) -> Eigen:
    """The eigenvalues of a symmetric A in ascending order, and its eigenvectors as columns.

    >>> values, vectors = eigh(Matrix([[2, 1], [1, 2]]))
    >>> values
    Vector(1.0, 3.0)

    The eigenvectors are perpendicular and of length 1, and the largest entry of each is positive.
    """
    require_symmetric(A)
    n, unit = len(A), unit_of(chain(*A))
    S = [row.elements for row in (A / unit + A.T / unit) / 2]
    axes = [row.elements for row in Matrix.identity(n) * 1.0]
    sweep(lambda p, q: _clear(S, axes, p, q), n)
    order = sorted(range(n), key=lambda j: S[j][j])
    values = Vector.of(S[j][j] * unit for j in order)
    require_no_overflow(values, "an eigenvalue")
    vectors = [Vector.of(axes[j]) for j in order]
    return Eigen(values, Matrix.from_columns(sign_of(v) * v + 0.0 for v in vectors))


def _clear(S: list[list[float]], axes: list[list[float]], p: int, q: int) -> bool:
    """Turn axes p and q so that S[p][q] becomes zero. False if it was negligible already."""
    a, b, off = S[p][p], S[q][q], S[p][q]
    if abs(off) <= EPSILON * math.sqrt(abs(a)) * math.sqrt(abs(b)):
        return False
    t = tangent(a, b, off)
    rotate(axes, p, q, t)
    rotate(S, p, q, t)
    for row, sp, sq in zip(S, S[p][:], S[q][:]):  # By symmetry, the columns turn like the rows.
        row[p], row[q] = sp, sq
    S[p][p], S[q][q], S[p][q], S[q][p] = a - t * off, b + t * off, 0.0, 0.0
    return True
