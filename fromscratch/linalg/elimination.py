"""Gaussian elimination: the row operations behind solve, inverse, det, rank, rref and lu.

Going down, each column's pivot clears the entries below it, which leaves the echelon form.
Going back up, each pivot becomes 1 and clears the entries above it: the reduced echelon form.

Both passes change the rows in place, and yield each operation as it is done. `det` counts the
swaps, `lu` keeps the factors, and `explain` prints them all. Pivots are sought in the first
`width` columns: those of A, when the rows are [A | b].
"""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, pairwise
from typing import Any, Literal, NamedTuple, TypeAlias

from fromscratch._floats.kinds import kind_of
from fromscratch._floats.pivots import Row, best_pivot, is_leftover
from fromscratch._guards import require_matrix
from fromscratch._numerics.dependence import dependent_column
from fromscratch.linalg.triangular import back_substitute
from fromscratch.matrix import Matrix
from fromscratch.scalars import are_exact, exact
from fromscratch.vector import Vector

__all__ = ["is_echelon", "is_rref"]

Rows: TypeAlias = list[Row]  # A Row is a list of numbers.

_FEW_INTEGERS = 500  # Up to this many are always worked in Fractions. More are slow.


class RowOperation(NamedTuple):
    """Swap `row` and `other`, scale `row` by `factor`, or subtract `factor * other` from `row`."""

    kind: Literal["swap", "scale", "subtract"]
    row: int
    other: int
    factor: float

    def apply(self, A: Matrix) -> Matrix:
        """A new matrix: A after this operation."""
        A, (kind, i, k, factor) = A.copy(), self
        if kind == "swap":
            A[i], A[k] = A[k], A[i]
        else:
            A[i] = factor * A[i] if kind == "scale" else A[i] - factor * A[k]
        return A


def to_echelon(rows: Rows, width: int) -> Iterator[RowOperation]:
    """Bring a pivot to the top of each column in turn, and clear the entries below it."""
    top = 0
    for column in range(width):
        pivot = choose_pivot(rows, top, column)
        if pivot is None:
            continue
        if pivot != top:
            yield swap(rows, top, pivot)
        for i in range(top + 1, len(rows)):
            if rows[i][column] != 0:
                yield clear(rows, i, top, column)
        top += 1


def to_reduced(rows: Rows, width: int) -> Iterator[RowOperation]:
    """From the echelon form, make each pivot 1 and clear the entries above it, last one first."""
    for k, column in reversed(list(enumerate(pivot_columns(rows, width)))):
        if rows[k][column] != 1:
            yield divide(rows, k, rows[k][column])
        for i in range(k):
            if rows[i][column] != 0:
                yield clear(rows, i, k, column)


def choose_pivot(rows: Rows, top: int, column: int) -> int | None:
    """The first row from `top` down that is not zero in this column. Floats need the best one."""
    candidates = [i for i in range(top, len(rows)) if rows[i][column] != 0]
    if isinstance(rows[0][column], float):
        return best_pivot(rows, candidates, top, column)
    return min(candidates, default=None)


# The three row operations


def swap(rows: Rows, i: int, k: int) -> RowOperation:
    """Exchange rows i and k."""
    rows[i], rows[k] = rows[k], rows[i]
    return RowOperation("swap", i, k, 1)


def divide(rows: Rows, i: int, divisor: float) -> RowOperation:
    """Divide row i by a number."""
    rows[i][:] = [x / divisor for x in rows[i]]
    return RowOperation("scale", i, i, 1 / divisor)


def clear(rows: Rows, i: int, k: int, column: int) -> RowOperation:
    """Subtract from row i the multiple of the pivot row k that leaves a zero in this column."""
    row, pivot_row, rest = rows[i], rows[k], slice(column + 1, None)
    factor = row.multipliers[k] = row[column] / pivot_row[column]
    row[column] *= 0  # In floats, x - (x / p) * p need not be exactly zero.
    row[rest] = [x - factor * p for x, p in zip(row[rest], pivot_row[rest])]
    return RowOperation("subtract", i, k, factor)


# Running it


def working_rows(A: Matrix, B: Matrix | Vector | None = None) -> Rows:
    """A copy of the rows of A, or of [A | B], all in Fractions or all in floats."""
    rows = [row.elements for row in A]
    if isinstance(B, Vector):
        rows = [[*row, b] for row, b in zip(rows, B.elements)]
    elif B is not None:
        rows = [row + b.elements for row, b in zip(rows, B)]
    kinds = set(map(type, chain(*rows)))
    if any(hasattr(kind, "degree") for kind in kinds):  # The pivot k - 1 is zero for some k.
        raise TypeError(
            "with a letter in the matrix, the answer can depend on its value. For det, rank, "
            "is_independent and solution_set, explain gives the cases, as in explain(rank, A)."
        )
    number: Callable[[float], Any] = exact if _needs_fractions(A, rows, kinds) else float
    return [Row(map(number, row), A.shape[1]) for row in rows]


def _needs_fractions(A: Matrix, rows: list[list[float]], kinds: set[type]) -> bool:
    """Floats are quicker, but they may not be the ones to say that an exact A lacks a pivot."""
    if kind_of(A) is float:
        return False
    if float in kinds:  # Then B is rounded, and only floats allow for that.
        return _lacks_a_pivot(A) and _pivots(A.map(float)) != _pivots(A.exact())
    return are_exact(kinds) or math.prod(A.shape) <= _FEW_INTEGERS or _lacks_a_pivot(Matrix(rows))


def _lacks_a_pivot(A: Matrix) -> bool:
    return _pivots(A.map(float)) != list(range(min(A.shape)))


def _pivots(A: Matrix) -> list[int]:
    return pivot_columns(echelon(A), A.shape[1])


def echelon(A: Matrix, B: Matrix | Vector | None = None) -> Rows:
    """The rows of A, or of [A | B], in echelon form."""
    rows = working_rows(A, B)
    for _ in to_echelon(rows, A.shape[1]):
        pass
    return rows


def reduced(rows: Rows, width: int) -> Rows:
    """The echelon rows, taken on to the reduced echelon form."""
    for _ in to_reduced(rows, width):
        pass
    return rows


# Reading an echelon form


def leading(row: Sequence[float]) -> int:
    """The column of the row's first entry that is not zero; for a row of zeros, its length."""
    for column, x in enumerate(row):
        if x != 0:
            return column
    return len(row)


def pivot_columns(rows: Rows, width: int) -> list[int]:
    """The columns that hold a pivot: each brings a direction that the earlier ones lack."""
    return [column for column in map(leading, rows) if column < width]


def free_columns(rows: Rows, width: int) -> list[int]:
    """The columns without a pivot: each is a combination of the columns before it."""
    return sorted(set(range(width)) - set(pivot_columns(rows, width)))


def recipe(rows: Rows, column: int) -> dict[int, float]:
    """How much of each earlier pivot column makes up this column, which is free or is b."""
    pivots = pivot_columns(rows, column)
    triangle = [[row[j] for j in pivots] for row in rows[: len(pivots)]]
    return dict(zip(pivots, back_substitute(triangle, [row[column] for row in rows])))


def require_pivots(rows: Rows, A: Matrix, advice: str) -> None:
    """Each of A's columns must have a pivot. Then the pivots run down the diagonal."""
    for k in range(A.shape[1]):
        if k == len(rows) or rows[k][k] == 0:
            raise dependent_column(A, k, recipe(rows, k), advice)


def contradiction(rows: Rows, width: int) -> int | None:
    """The first row of [A | b] that says 0 = c for a c that is not zero, or None."""
    r = len(pivot_columns(rows, width))
    for i, row in enumerate(rows[r:], r):
        if isinstance(row[width], float) and is_leftover(rows[:r], row, width):
            row[width] = 0.0
        if row[width] != 0:
            return i
    return None


def is_echelon(A: Matrix) -> bool:
    """Whether each row starts further right than the one above it, and rows of zeros come last.

    >>> is_echelon(Matrix([[2, 1], [0, 3]])), is_echelon(Matrix([[0, 3], [2, 1]]))
    (True, False)

    The pivots need not be 1. Only an exact 0 counts as zero.
    """
    require_matrix(A)
    starts = map(leading, A)
    return all(upper < lower or lower == A.shape[1] for upper, lower in pairwise(starts))


def is_rref(A: Matrix) -> bool:
    """Whether A is in echelon form, and each pivot is 1 and alone in its column.

    >>> is_rref(Matrix([[1, 5, 0], [0, 0, 1]])), is_rref(Matrix([[1, 5], [0, 1]]))
    (True, False)
    """
    if not is_echelon(A):
        return False
    pivots = [(i, leading(row)) for i, row in enumerate(A) if any(row)]
    return all(A[i, j] == 1 and not any(A[:i, j]) for i, j in pivots)
