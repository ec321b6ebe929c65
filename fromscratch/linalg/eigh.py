"""Eigenvalues of a symmetric matrix by Jacobi's method: rotate until it is diagonal."""

import math
from collections.abc import Callable
from itertools import chain, combinations
from typing import NamedTuple

from fromscratch._guards import require_no_overflow, require_symmetric
from fromscratch.linalg._directions import sign_of
from fromscratch.matrix import Matrix
from fromscratch.scalars import EPSILON, unit_of
from fromscratch.vector import Vector

__all__ = ["eigh"]

_MOST_SWEEPS = 100  # Near the end each sweep doubles the correct digits, so ten are usual.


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


def sweep(turn: Callable[[int, int], bool], n: int) -> None:
    """Turn every pair of n axes, over and over, until `turn` finds nothing left to do."""
    for _ in range(_MOST_SWEEPS):
        turned = [turn(p, q) for p, q in combinations(range(n), 2)]
        if not any(turned):
            return


def tangent(a: float, b: float, off: float) -> float:
    """The tangent of the smallest rotation that makes [[a, off], [off, b]] diagonal."""
    half = (b - a) / 2  # The tangent solves off * t**2 + 2 * half * t - off = 0.
    return off / (half + math.copysign(math.hypot(half, off), half))


def rotate(vectors: list[list[float]], p: int, q: int, t: float) -> None:
    """Turn vectors p and q in their plane, by the angle whose tangent is t."""
    cos = 1 / math.hypot(1, t)
    sin = t * cos
    v, w = vectors[p], vectors[q]
    vectors[p] = [cos * x - sin * y for x, y in zip(v, w)]
    vectors[q] = [sin * x + cos * y for x, y in zip(v, w)]
