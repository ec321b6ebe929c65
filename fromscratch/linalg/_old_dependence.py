"""Telling a column that depends on the others from one that is merely small.

In floats, elimination leaves something like 1e-17 where the exact answer is 0. No fixed
threshold tells that from a real entry in tiny units. What does is where the number came from:
rounding error is what remains when much larger terms cancel.
"""

from collections.abc import Mapping, Sequence

from fromscratch._sums import dot
from fromscratch.errors import SingularMatrixError
from fromscratch.formatting import short
from fromscratch.linalg.triangular import back_substitute
from fromscratch.matrix import Matrix
from fromscratch.scalars import EPSILON

ROUNDING = 8 * EPSILON  # What is left of terms that cancel exactly, relative to their size.


def recipe(rows: Sequence[Sequence[float]], pivots: Sequence[int], column: int) -> list[float]:
    """The weights that build `column` from the pivot columns of echelon rows."""
    top = rows[: len(pivots)]
    return back_substitute([[row[j] for j in pivots] for row in top], [row[column] for row in top])


def is_rounding_error(
    rows: list[list[float]], multipliers: list[list[float]], pivots: list[int], i: int, column: int
) -> bool:
    """Whether rows[i][column], part-way through elimination, is too small to mean anything.

    So far A = L @ U. The entry equals w @ L @ U @ z, where w combines the rows and z the columns
    so that all else cancels. The same product in absolute values is the size of the terms that
    cancelled. Rescaling a row or a column of A changes both in the same proportion.
    """
    r = len(pivots)
    z = [abs(weight) for weight in recipe(rows, pivots, column)]
    w, size = [1.0], 0.0
    for k in reversed(range(r)):
        below = [multipliers[p][k] for p in (*range(k + 1, r), i)]  # Column k of L.
        terms = [x * y for x, y in zip(w, below)]
        w.insert(0, -sum(terms))
        left = abs(w[0]) + sum(map(abs, terms))
        right = abs(rows[k][column]) + dot([abs(rows[k][j]) for j in pivots], z)
        size += left * right
    return abs(rows[i][column]) <= ROUNDING * size


def dependent_column(
    A: Matrix, column: int, weights: Mapping[int, float], advice: str
) -> SingularMatrixError:
    """The error that says which columns of A, with which weights, make up `column`."""
    shares = {j: abs(weight) * A.column(j).norm(1) for j, weight in weights.items()}
    used = tuple(j for j, share in shares.items() if share * 10**11 > max(shares.values()))
    if not used:
        cause = "is all zeros"
    elif len(used) > 6:
        cause = f"is a combination of {len(used)} earlier columns"
    else:
        terms = " + ".join(f"{short(weights[j])} * column {j}" for j in used)
        cause = f"equals {terms.replace('+ -', '- ')}"
    return SingularMatrixError(
        f"column {column} {cause} (counting from 0), so it adds nothing new. {advice}", column, used
    )
