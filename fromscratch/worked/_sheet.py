"""A sheet of paper on which the library's own elimination is written down as it happens."""

from collections.abc import Iterator
from typing import Self, TypeVar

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
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector
from fromscratch.worked.typeset import Line, combination, formula, grid, say, written

Numbers = TypeVar("Numbers", Vector, Matrix)


def by_hand(*values: Vector | Matrix) -> bool:
    """Whether these can be worked in fractions: none of them holds a float."""
    rows = [row for value in values for row in (value if isinstance(value, Matrix) else [value])]
    return not any(isinstance(x, float) for row in rows for x in row)


def on_paper(value: Numbers, *others: Vector | Matrix) -> Numbers:
    """The value in Fractions, unless it or one of the others holds a float."""
    return value.exact() if by_hand(value, *others) else value


class Sheet:
    """The rows of A or of [A | B] in echelon form, and the lines that led there."""

    def __init__(
        self, title: str, A: Matrix, B: Matrix | Vector | None = None, bar: int | None = None
    ) -> None:
        self.width = A.shape[1]
        self.bar = bar if B is None else self.width
        self.rows = working_rows(on_paper(A) if B is None else on_paper(A, B), B)
        self.lines = [say(title, Matrix(self.rows), self.bar)]
        self._write(to_echelon(self.rows, self.width))
        self.clash = None  # "Row 2 says 0 = 3", if a row of a system does.
        if isinstance(B, Vector) and (i := contradiction(self.rows, self.width)) is not None:
            self.clash = f"Row {i + 1} says 0 = {short(self.rows[i][-1])}"
        if (now := Matrix(self.rows)) != self.lines[-1].matrix:
            self.lines.append(say("What is only rounding error counts as 0:", now, self.bar))
        self.pivots = pivot_columns(self.rows, self.width)
        self.free = free_columns(self.rows, self.width)

    def reduce(self) -> Self:
        """Go on to the reduced echelon form."""
        self._write(to_reduced(self.rows, self.width))
        return self

    def _write(self, operations: Iterator[RowOperation]) -> None:
        for operation in operations:
            pieces = written(operation), grid(Matrix(self.rows), self.bar)
            self.lines.append(Line(pieces, operation))

    def why_dependent(self) -> list[Line]:
        """The first column without a pivot, as a combination of those before it."""
        column = self.free[0]
        terms = [(weight, f"C{j + 1}") for j, weight in recipe(self.rows, column).items()]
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
