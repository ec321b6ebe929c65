"""Clearing the 1e-16 that floats leave in a solution where the exact one has 0."""

import math

from fromscratch._floats.kinds import kind_of
from fromscratch._floats.rounding import AGREEMENT
from fromscratch.linalg.elimination import contradiction, echelon, free_columns, recipe
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector


def without_leftovers(x: Vector, A: Matrix, b: Vector) -> Vector:
    """The weights x, which make b from independent columns of A, with 0 for those not needed.

    That a weight is tiny proves nothing. That the other columns make b without it does.
    """
    if kind_of(A, b) is not float:
        return x
    terms = abs(x) * A.reduce_columns(lambda column: column.norm(math.inf))
    least = AGREEMENT * max(terms, default=0)
    needed = [j for j, term in enumerate(terms) if term > least]
    if len(needed) == sum(weight != 0 for weight in x):
        return x
    rows = echelon(Matrix([float(row[j]) for j in needed] for row in A), b.map(float))
    if free_columns(rows, len(needed)) or contradiction(rows, len(needed)) is not None:
        return x
    weights = dict(zip(needed, recipe(rows, len(needed)).values()))
    return Vector.of(weights.get(j, 0.0) for j in range(len(x)))


def null_space_without_leftovers(basis: Matrix, A: Matrix) -> Matrix:
    """Likewise for each vector of a null space's basis, whose last entry in use is its free 1."""

    def cleared(v: Vector) -> Vector:
        free = max(j for j, x in enumerate(v) if x)
        return without_leftovers(v[:free], A[:, :free], -A.column(free)).concat(v[free:])

    return basis.map_columns(cleared) if kind_of(A) is float and basis.shape[1] else basis
