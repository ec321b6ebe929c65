"""Gaussian elimination: the row operations behind solve, inverse, det, rank, rref and lu.

Going down, each column's pivot clears the entries below it, which leaves the echelon form.
Going back up, each pivot becomes 1 and clears the entries above it: the reduced echelon form.

Read `forward`, `_clear_below` and `backward` first. The rest keeps notes for lu, det and explain,
and deals with rounding. Chapter 6 has the algorithm without either.
"""

from collections.abc import Callable
from fractions import Fraction
from itertools import chain
from typing import Self, TypeAlias

from fromscratch._guards import require_no_overflow
from fromscratch.linalg._old_dependence import dependent_column, is_rounding_error, recipe
from fromscratch.linalg.elimination import RowOperation
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector

_EXACT_INTEGERS = 500  # Up to this many integers are eliminated in Fractions; more would be slow.
_SMALL = 1e-3  # A pivot below this share of its row's largest entry may be rounding error.


Recorder: TypeAlias = Callable[[RowOperation, list[list[float]]], None]


class Elimination:
    """The rows of A, or of [A | B], as they are being reduced. Pivots are sought in A alone."""

    def __init__(self, A: Matrix, B: Matrix | None = None, record: Recorder | None = None) -> None:
        rows = [a.elements + b.elements for a, b in zip(A, B or Matrix.zeros(len(A), 0))]
        kinds = set(map(type, chain.from_iterable(rows)))
        self.keeps_fractions = Fraction in kinds and float not in kinds
        self.exact = self.keeps_fractions or (
            kinds == {int} and len(A) * A.shape[1] <= _EXACT_INTEGERS
        )
        convert: Callable[..., float] = Fraction if self.exact else float  # type: ignore[assignment]
        self.rows = [list(map(convert, row)) for row in rows]
        self.zero, self.one = convert(0), convert(1)
        self.width = A.shape[1]
        self.record = record
        self.scales = [max(map(abs, row[: self.width])) for row in self.rows]
        self.order = list(range(len(rows)))  # Which of A's rows each row started as.
        self.multipliers: list[list[float]] = [[] for _ in rows]  # One for each pivot above it.
        self.pivots: list[int] = []  # The column of each row's pivot.
        self.swaps = 0

    def forward(self) -> Self:
        """Reach the echelon form."""
        for column in range(self.width):
            row = self.find_pivot(column)
            if row is not None:
                self._swap(len(self.pivots), row)
                self._clear_below(len(self.pivots), column)
                self.pivots.append(column)
        return self

    def backward(self) -> Self:
        """Go on from the echelon form to the reduced echelon form."""
        free = self.free_columns() + list(range(self.width, len(self.rows[0])))
        for k, column in reversed(list(enumerate(self.pivots))):
            pivot_row = self.rows[k]
            pivot, pivot_row[column] = pivot_row[column], self.one
            for j in free:  # In the other columns this row holds only zeros by now.
                pivot_row[j] /= pivot
            if self.record and pivot != 1:
                self.record(RowOperation("scale", k, k, 1 / pivot), self.rows)
            for i, row in enumerate(self.rows[:k]):
                factor, row[column] = row[column], self.zero
                for j in free:
                    row[j] -= factor * pivot_row[j]
                if self.record and factor:
                    self.record(RowOperation("subtract", i, k, factor), self.rows)
        return self

    def find_pivot(self, column: int) -> int | None:
        """The unused row that is best to divide by in this column, or None if all hold zero.

        Scaled partial pivoting: take the entry that is largest relative to its own row, so that
        the multipliers, and the rounding errors that they carry, stay small.
        """
        rows = self.rows
        candidates = [i for i in range(len(self.pivots), len(rows)) if rows[i][column] != 0]
        if self.exact and self.record:  # By hand nothing is rounded, so swap only at a zero.
            return min(candidates, default=None)
        sizes = {i: abs(rows[i][column]) / (self.scales[i] or 1) for i in candidates}
        for i in sorted(sizes, key=sizes.__getitem__, reverse=True):
            if not self._is_rounding_error(i, column, sizes[i]):
                return i
            rows[i][column] = self.zero
        return None

    def _is_rounding_error(self, i: int, column: int, size: float) -> bool:
        if self.exact or (column < self.width and size > _SMALL):
            return False
        return is_rounding_error(self.rows, self.multipliers, self.pivots, i, column)

    def _swap(self, i: int, k: int) -> None:
        if i == k:
            return
        for items in (self.rows, self.scales, self.order, self.multipliers):
            items[i], items[k] = items[k], items[i]  # type: ignore[assignment]
        self.swaps += 1
        if self.record:
            self.record(RowOperation("swap", i, k, self.one), self.rows)

    def _clear_below(self, k: int, column: int) -> None:
        pivot, rest = self.rows[k][column], self.rows[k][column + 1 :]
        for i in range(k + 1, len(self.rows)):
            row = self.rows[i]
            factor = row[column] / pivot
            row[column] = self.zero
            self.multipliers[i].append(factor)
            if factor:
                row[column + 1 :] = [x - factor * p for x, p in zip(row[column + 1 :], rest)]
                if self.record:
                    self.record(RowOperation("subtract", i, k, factor), self.rows)

    def free_columns(self) -> list[int]:
        """The columns without a pivot: each is a combination of the columns before it."""
        return sorted(set(range(self.width)) - set(self.pivots))

    def recipe(self, column: int) -> dict[int, float]:
        """How much of each pivot column makes up this free column."""
        return dict(zip(self.pivots, recipe(self.rows, self.pivots, column)))

    def require_independent(self, A: Matrix, advice: str) -> Self:
        """Raise a SingularMatrixError, about A's columns, unless every column has a pivot."""
        if free := self.free_columns():
            raise dependent_column(A, free[0], self.recipe(free[0]), advice)
        return self

    def result(self, rows: list[list[float]]) -> Matrix:
        """Rows of this work as a Matrix: Fractions if Fractions came in, and floats otherwise."""
        if self.keeps_fractions:
            return Matrix(rows).exact()
        entries = [[float(x) + 0.0 for x in row] for row in rows]  # Adding 0.0 turns -0.0 into 0.0.
        require_no_overflow(Vector(0.0, *chain(*entries)), "the answer")
        return Matrix(entries)
