"""The eigenspace of a value that is rounded, so that A - value * I is only nearly singular."""

from fromscratch._floats.rounding import AGREEMENT, is_rounding
from fromscratch._floats.units import balance, balanced_size, direction
from fromscratch.linalg.gram_schmidt import without_shadows
from fromscratch.linalg.jacobi import sign_of
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector


def rounded_eigenspace(A: Matrix, value: float, repeats: int) -> Matrix:
    """A basis of vectors of length 1: at least one, and no more than the value has repeats."""
    B, units = balance(A)
    shifted = B - value * Matrix.identity(len(A))
    null = _at_right_angles(list(shifted), repeats, negligible=AGREEMENT * balanced_size(B))
    basis = [direction(units * v) for v in null]
    return Matrix.from_columns(sign_of(v) * v + 0.0 for v in basis)


def _at_right_angles(rows: list[Vector], most: int, negligible: float) -> list[Vector]:
    """A null space is what stands at right angles to the rows.

    So take the directions of the rows, the longest first, until only errors are left.
    What then remains of the axes spans the null space.
    """
    n, taken = len(rows), list[Vector]()
    for room in range(n, 1, -1):
        if max(row.norm() for row in rows) <= (negligible if room <= most else 0):
            break
        rows = _take_longest(rows, taken)
    rank, axes = len(taken), list(Matrix.identity(n))
    for u in taken:
        axes = [axis - (axis @ u) * u for axis in axes]
    while len(taken) < min(n, rank + most):
        axes = _take_longest(axes, taken)
    return [v.map(lambda x: 0.0 if is_rounding(x, 1) else x) for v in taken[rank:]]


def _take_longest(vectors: list[Vector], taken: list[Vector]) -> list[Vector]:
    """Add the longest vector's direction to those taken, and return the others without it."""
    longest = max(vectors, key=Vector.norm)
    u = direction(without_shadows(longest, taken)[0])
    taken.append(u)
    return [v - (v @ u) * u for v in vectors if v is not longest]
