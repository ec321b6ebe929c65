"""Eigenvalues of a symmetric matrix by Jacobi's method: rotate until it is diagonal."""

from itertools import chain
from typing import NamedTuple

from fromscratch._floats.units import unit_of
from fromscratch._guards import finite, require_symmetric
from fromscratch._numerics.jacobi import rotate, rotations, sign_of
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
    for p, q, t in rotations(lambda p, q: (S[p][p], S[q][q], S[p][q]), n):
        rotate(axes, p, q, t)
        _rotate_both_sides(S, p, q, t)  # S stays axes @ A @ axes.T, and ends up diagonal.
    order = sorted(range(n), key=lambda j: S[j][j])
    values = finite(Vector.of(S[j][j] * unit for j in order), "an eigenvalue")
    vectors = [Vector.of(axes[j]) for j in order]
    return Eigen(values, Matrix.from_columns(sign_of(v) * v + 0.0 for v in vectors))


def _rotate_both_sides(S: list[list[float]], p: int, q: int, t: float) -> None:
    """Turn rows p and q, and then columns p and q, by the angle that makes S[p][q] zero."""
    a, b, off = S[p][p], S[q][q], S[p][q]
    rotate(S, p, q, t)
    for row, sp, sq in zip(S, S[p][:], S[q][:]):  # By symmetry, the columns turn like the rows.
        row[p], row[q] = sp, sq
    S[p][p], S[q][q], S[p][q], S[q][p] = a - t * off, b + t * off, 0.0, 0.0
