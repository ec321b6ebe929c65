"""A sheet of paper on which the library's own elimination is written down as it happens."""

from collections.abc import Iterator
from typing import Self

from fromscratch.formatting import short
from fromscratch.linalg.elimination import (
    RowOperation,
    contradiction,
    free_columns,
    pivot_columns,
    recipe,
    to_echelon,
    to_reduced,
    working_rows,
)
from fromscratch.linalg.solution_set import solution_set
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector
from fromscratch.worked.numbers import holds, on_paper
from fromscratch.worked.typeset import Line, combination, formula, grid, say, written


class Sheet:
    """The rows of A or of [A | B] in echelon form, and the lines that led there."""

    def __init__(
        self, title: str, A: Matrix, B: Matrix | Vector | None = None, bar: int | None = None
    ) -> None:
        self.width = A.shape[1]
        self.bar = bar if B is None else self.width
        self.rows = working_rows(on_paper(A) if B is None else on_paper(A, B), B)
        self._start = Matrix(self.rows)
        self.lines = [say(title, self._start, self.bar)]
        self._write(to_echelon(self.rows, self.width))
        self.clash = None  # "Row 2 says 0 = 3", if a row of a system does.
        if isinstance(B, Vector) and (i := contradiction(self.rows, self.width)) is not None:
            self.clash = f"Row {i + 1} says 0 = {short(self.rows[i][-1])}"
        self._write_what_was_cleared()
        self.pivots = pivot_columns(self.rows, self.width)
        self.free = free_columns(self.rows, self.width)

    def reduce(self) -> Self:
        """Go on to the reduced echelon form."""
        self._write(to_reduced(self.rows, self.width))
        for j in set(range(self._start.shape[1])) - set(self.pivots):
            for i in self._not_needed_for(j):
                self.rows[i][j] = 0.0
        self._write_what_was_cleared()
        return self

    def _not_needed_for(self, column: int) -> list[int]:
        """In floats, the pivots whose share in this column is only rounding error."""
        if not (self.pivots and holds(float, self._start[0, 0])):
            return []
        pivot_part = Matrix.from_columns(map(self._start.column, self.pivots))
        shares = solution_set(pivot_part, self._start.column(column)).particular
        return [i for i, share in enumerate(shares or ()) if share == 0]

    def _write_what_was_cleared(self) -> None:
        last, now = self.lines[-1].matrix or self._start, Matrix(self.rows)
        if any(x and not y for old, new in zip(last, now) for x, y in zip(old, new)):
            self.lines.append(say("What is only rounding error counts as 0:", now, self.bar))

    def _write(self, operations: Iterator[RowOperation]) -> None:
        for operation in operations:
            if operation.kind == "scale" and short(operation.factor) == "1":
                continue  # The pivot was 0.9999999999999999, and is shown as 1 already.
            pieces = written(operation), grid(Matrix(self.rows), self.bar)
            self.lines.append(Line(pieces, operation))

    def why_dependent(self) -> list[Line]:
        """The first column without a pivot, as a combination of those before it."""
        column = self.free[0]
        weights, unused = recipe(self.rows, column), self._not_needed_for(column)
        terms = [(weight, f"C{j + 1}") for j, weight in weights.items() if j not in unused]
        reason = "the columns before it make it up" if column else "it is all zeros"
        return [
            say(f"Column {column + 1} has no pivot, because {reason}:"),
            formula(f"C{column + 1} = {combination('', terms)}"),
        ]

    def unknowns(self) -> list[Line]:
        """Each unknown that has a pivot, in terms of the free ones. The rows must be reduced."""
        lines = []
        for pivot, row in zip(self.pivots, self.rows):
            terms = [(b, "") for b in row[self.width :]] + [
                (-row[j], f"x{j + 1}") for j in self.free
            ]
            lines.append(formula(f"x{pivot + 1} = {combination('', terms)}"))
        return lines
