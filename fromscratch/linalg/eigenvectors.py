"""Eigenvectors: the directions that a matrix only stretches, and a basis made of them."""

import math
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from fromscratch._floats.kinds import kind_of
from fromscratch._numerics.rounded_eigenspace import rounded_eigenspace
from fromscratch._numerics.value_meant import value_meant
from fromscratch.formatting import counted, short
from fromscratch.linalg.eigenvalues import eigenvalues
from fromscratch.linalg.spaces import null_space
from fromscratch.matrix import Matrix
from fromscratch.scalars import Scalar, exact
from fromscratch.vector import Vector

__all__ = ["diagonalize", "eigenspace"]


class Diagonalization(NamedTuple):
    """A = P @ D @ inverse(P)"""

    P: Matrix
    D: Matrix


def eigenspace(A: Matrix, value: Scalar) -> Matrix:
    """A basis, as columns, of the v with A @ v == value * v: the null space of A - value * I.

    >>> eigenspace(Matrix([[4, 1], [2, 3]]), 2)
    Matrix([[-1], [2]])

    The value may be rounded, as those from `eigenvalues` and `eigh` are. For a rational value of
    an exact A the basis is exact, and for integers it is scaled to whole numbers. Otherwise its
    vectors are floats of length 1.
    """
    values = eigenvalues(A)
    return _eigenspace(A, value_meant(A, value, values), values)


def _eigenspace(A: Matrix, value: float, values: list[complex]) -> Matrix:
    if isinstance(value, float):
        return rounded_eigenspace(A, value, values)
    basis = null_space(A.exact() - value * Matrix.identity(len(A)))
    return basis if kind_of(A) is Fraction else basis.map_columns(_in_whole_numbers)


def diagonalize(A: Matrix) -> Diagonalization:
    """A = P @ D @ inverse(P): eigenvectors are P's columns, and their eigenvalues D's diagonal.

    >>> diagonalize(Matrix([[4, 1], [2, 3]]))
    Diagonalization(P=Matrix([[-1, 1], [2, 1]]), D=Matrix([[2, 0], [0, 5]]))

    The eigenvalues ascend. A ValueError says if some are not real, or have too few eigenvectors.
    """
    values = eigenvalues(A)
    if not_real := [t for t in values if isinstance(t, complex)]:
        raise ValueError(
            f"A cannot be diagonalized in real numbers: it has complex eigenvalues, such as "
            f"{not_real[-1]:.6g}. It turns a plane, and no real eigenvector lies in that plane."
        )
    columns: list[Vector] = []
    for value, repeats in Counter(values).items():
        vectors = _eigenspace(A, value, [value] * repeats).T
        if len(vectors) < repeats:
            raise ValueError(
                f"A cannot be diagonalized: it has too few eigenvectors. The eigenvalue "
                f"{short(value)} occurs {repeats} times, but has only "
                f"{counted(len(vectors), 'independent eigenvector')}."
            )
        columns += vectors
    P, D = Matrix.from_columns(columns), Matrix.zeros(*A.shape).map(int)
    for j, value in enumerate(values):
        D[j, j] = value
    kind = kind_of(D)  # One irrational eigenvalue makes everything floats.
    return Diagonalization(P.map(kind), D.map(kind))


def _in_whole_numbers(v: Vector) -> Vector:
    return (math.lcm(*(exact(x).denominator for x in v)) * v).map(int)
