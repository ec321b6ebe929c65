"""Lines of words, mathematics and matrices, each written once and shown as text or as LaTeX.

As on paper, rows, columns and unknowns are numbered from 1 in everything that is shown.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fromscratch.linalg.elimination import RowOperation
from fromscratch.matrix import Matrix
from fromscratch.notation import writer
from fromscratch.notation.writer import combination as combination
from fromscratch.notation.writer import factor as factor
from fromscratch.scalars import Scalar


class Piece(NamedTuple):
    """Some words, a formula such as 'R2 - 3/2 R1', or a matrix."""

    content: str = ""
    is_mathematics: bool = False
    matrix: Matrix | None = None
    bar: int | None = None  # How many of the matrix's columns stand before its bar.
    symbols: tuple[tuple[str, ...], ...] = ()  # In place of a matrix: a grid of formulas.

    @property
    def is_grid(self) -> bool:
        """Whether its text takes a line for each row."""
        return self.matrix is not None or bool(self.symbols)

    @property
    def cells(self) -> Sequence[Sequence[str]]:
        """The formula of each entry, if it is a grid."""
        return self.symbols if self.matrix is None else writer.cells(self.matrix)

    @property
    def text(self) -> str:
        """The piece in ASCII."""
        return writer.text_grid(self.cells, self.bar) if self.is_grid else self.content

    @property
    def latex(self) -> str | None:
        """The piece for LaTeX's math mode, or None if it is words."""
        if self.is_grid:
            return writer.latex_grid(self.cells, self.bar)
        return writer.latex(self.content) if self.is_mathematics else None


class Line(NamedTuple):
    """Pieces to read from left to right, and the row operation that they show, if any."""

    pieces: tuple[Piece, ...]
    operation: RowOperation | None = None

    @property
    def matrix(self) -> Matrix | None:
        """The matrix that ends the line, if one does."""
        return self.pieces[-1].matrix

    @property
    def text(self) -> str:
        """The line in ASCII, with its matrix indented under it."""
        return "".join(
            f"\n{piece.text}".replace("\n", "\n    ") if piece.is_grid else piece.text
            for piece in self.pieces
        )

    @property
    def latex(self) -> str:
        """The line for LaTeX's math mode."""
        return "".join(
            (r" \quad " if piece.is_grid else "") + (piece.latex or rf"\text{{{piece.text}}}")
            for piece in self.pieces
        )


def grid(matrix: Matrix, bar: int | None = None) -> Piece:
    """A matrix, with a bar after `bar` columns."""
    return Piece(matrix=matrix, bar=bar)


def say(words: str, matrix: Matrix | None = None, bar: int | None = None) -> Line:
    """A line of words, with any mathematics between dollar signs, and perhaps a matrix after it."""
    pieces = [Piece(part, i % 2 == 1) for i, part in enumerate(words.split("$")) if part]
    return Line((*pieces, *([] if matrix is None else [grid(matrix, bar)])))


def formula(mathematics: str, matrix: Matrix | None = None, bar: int | None = None) -> Line:
    """A line of mathematics alone."""
    return say(f"${mathematics}$", matrix, bar)


def listed(values: Iterable[Scalar]) -> str:
    """(1, 3/2, -2)"""
    return writer.text(tuple(values))


def joined(items: Iterable[object], word: str = "and") -> str:
    """1, 2 and 3"""
    *first, last = map(str, items)
    return f"{', '.join(first)} {word} {last}" if first else last


def numbered(noun: str, positions: Iterable[int]) -> str:
    """'column 2' or 'columns 1 and 3', for positions that are counted from 0."""
    numbers = [position + 1 for position in positions]
    return f"{noun}{'s' * (len(numbers) > 1)} {joined(numbers)}"


def written(operation: RowOperation) -> Piece:
    """R2 <- R2 - 3/2 R1"""
    row, other = f"R{operation.row + 1}", f"R{operation.other + 1}"
    if operation.kind == "swap":
        return Piece(f"{row} <-> {other}", is_mathematics=True)
    terms = [(1, row), (-operation.factor, other)]
    value = combination("", [(operation.factor, row)] if operation.kind == "scale" else terms)
    return Piece(f"{row} <- {value}", is_mathematics=True)
