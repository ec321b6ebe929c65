"""Choosing a pivot in floats, where a small one magnifies errors and some are not there at all."""

from collections.abc import Iterable

from fromscratch._floats.rounding import is_rounding
from fromscratch._floats.sums import dot

# An entry above this share of its row is taken for real without the test, which would otherwise
# take longer than the elimination.
_PLAINLY_REAL = 1e-3


class Row(list[float]):
    """A row under elimination, which remembers enough of its past to judge its rounding errors."""

    __slots__ = ("multipliers", "size")

    def __init__(self, entries: Iterable[float], width: int) -> None:
        super().__init__(entries)
        floats = self[:width] if self and isinstance(self[0], float) else []
        self.size = max(map(abs, floats), default=0) or 1  # Its largest entry at the start.
        self.multipliers: dict[int, float] = {}  # How much of each row was subtracted from it.


def best_pivot(rows: list[Row], candidates: list[int], top: int, column: int) -> int | None:
    """The candidate whose entry is largest for its row: "scaled partial pivoting".

    An entry that proves to be only rounding error is set to zero, and is no pivot.
    """
    shares = {i: abs(rows[i][column]) / rows[i].size for i in candidates}
    for i in sorted(shares, key=shares.__getitem__, reverse=True):
        if shares[i] > _PLAINLY_REAL or not is_leftover(rows[:top], rows[i], column):
            return i
        rows[i][column] = 0.0
    return None


def is_leftover(above: list[Row], row: Row, column: int) -> bool:
    """Whether row[column] is only rounding error, once the pivot rows above have been subtracted.

    So far A = L @ U. The entry equals w @ L @ U @ z, where w combines the rows and z the columns
    so that all else cancels. The same product in absolute values is the size of the terms that
    cancelled. Rescaling a row or a column of A changes both in the same proportion.
    """
    columns = [*(next(j for j, x in enumerate(upper) if x) for upper in above), column]
    lower = [*above, row]
    w, z, cancelled = [1.0], [1.0], 0.0  # Both are found from their last entry back.
    for k in reversed(range(len(above))):
        left = [each.multipliers.get(k, 0.0) for each in lower[k + 1 :]]  # L, below its 1.
        pivot, *right = (above[k][j] for j in columns[k:])  # U, from its pivot on.
        w_terms, z_terms = _size(left, w), _size(right, z)
        w.insert(0, -dot(left, w))
        z.insert(0, -dot(right, z) / pivot)
        cancelled += (abs(w[0]) + w_terms) * (abs(pivot * z[0]) + z_terms)
    return is_rounding(row[column], cancelled)


def _size(v: list[float], w: list[float]) -> float:
    return sum(abs(x * y) for x, y in zip(v, w))
