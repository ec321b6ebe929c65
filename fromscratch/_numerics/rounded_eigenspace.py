"""The eigenspace of a value that is rounded, so that A - value * I is only nearly singular."""

from fromscratch._floats.repeats import RESOLUTION
from fromscratch._floats.rounding import AGREEMENT, ROUNDING, is_rounding
from fromscratch._floats.units import balance, balanced_size, direction
from fromscratch._numerics.jacobi import sign_of
from fromscratch.linalg.gram_schmidt import without_shadows
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector


def rounded_eigenspace(A: Matrix, value: float, values: list[complex]) -> Matrix:
    """A basis of vectors of length 1: at least one, and at most one for each of the values nearby.

    A null space is what stands at right angles to the rows. So take the directions of the rows,
    the longest first, until only errors are left of them.
    """
    B, units = balance(A)
    n, size, taken = len(A), balanced_size(B), list[Vector]()
    repeats = [t.real for t in values].count(value)
    # If A came from a calculation, its errors may have moved equal values a little apart.
    nearby = sum(abs(t.real - value) <= AGREEMENT * n * size for t in values)
    rows = dict(enumerate(B - value * Matrix.identity(n)))
    lengths = [row.norm() for row in rows.values()]  # Each row's errors are a share of its own.
    # A repeated value is the mean of several, which were this far apart at most.
    spread = AGREEMENT * abs(value) + RESOLUTION * size
    for dimension in range(n, 1, -1):
        share = AGREEMENT if dimension <= nearby else ROUNDING
        slack = spread if dimension <= repeats else 0
        real = [i for i, row in rows.items() if row.norm() > share * lengths[i] + slack]
        if not real:
            break
        _take(max(real, key=lambda i: rows[i].norm()), rows, taken)
    basis = [direction(units * v) for v in _at_right_angles(taken, n)[:nearby]]
    return Matrix.from_columns(sign_of(v) * v + 0.0 for v in basis)


def _at_right_angles(taken: list[Vector], n: int) -> list[Vector]:
    """What remains of the n axes without the directions taken."""
    rank, axes = len(taken), dict(enumerate(Matrix.identity(n)))
    for u in taken:
        _remove(u, axes)
    while len(taken) < n:
        _take(max(axes, key=lambda i: axes[i].norm()), axes, taken)
    return [v.map(lambda x: 0.0 if is_rounding(x, 1) else x) for v in taken[rank:]]


def _take(i: int, vectors: dict[int, Vector], taken: list[Vector]) -> None:
    """One step of Gram-Schmidt: take vector i, and remove its direction from the others."""
    taken.append(direction(without_shadows(vectors.pop(i), taken)[0]))
    _remove(taken[-1], vectors)


def _remove(u: Vector, vectors: dict[int, Vector]) -> None:
    for i, v in vectors.items():
        vectors[i] = v - (v @ u) * u
