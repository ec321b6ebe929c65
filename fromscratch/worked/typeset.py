"""Lines of words, mathematics and matrices, each written once and shown as text or as LaTeX.

As on paper, rows, columns and unknowns are numbered from 1 in everything that is shown.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from fromscratch import formatting
from fromscratch.formatting import short
from fromscratch.linalg.elimination import RowOperation
from fromscratch.matrix import Matrix
from fromscratch.scalars import Scalar


class Piece(NamedTuple):
    """Some words, some mathematics in plain text such as 'R2 - 3/2 R1', or a matrix."""

    content: str = ""
    is_mathematics: bool = False
    matrix: Matrix | None = None
    bar: int | None = None  # How many of the matrix's columns stand before its bar.
    symbols: tuple[tuple[str, ...], ...] = ()  # In place of a matrix: a grid of mathematics.

    @property
    def text(self) -> str:
        """The piece in ASCII."""
        if self.matrix is None:
            return formatting.grid(self.symbols) if self.symbols else self.content
        cells = [[short(x) for x in row] for row in self.matrix]
        if self.bar is not None:
            cells = [[*row[: self.bar], "|", *row[self.bar :]] for row in cells]
        return formatting.grid(cells)

    @property
    def latex(self) -> str | None:
        """The piece for LaTeX's math mode, or None if it is words."""
        if self.matrix is not None:
            return formatting.latex_grid(self.matrix, self.bar)
        if self.symbols:
            body = r" \\ ".join(" & ".join(map(_to_latex, row)) for row in self.symbols)
            return rf"\begin{{bmatrix}} {body} \end{{bmatrix}}"
        return _to_latex(self.content) if self.is_mathematics else None

    @property
    def is_grid(self) -> bool:
        """Whether its text takes a line for each row."""
        return self.matrix is not None or bool(self.symbols)


def _to_latex(mathematics: str) -> str:
    for pattern, replacement in _TO_LATEX:
        mathematics = re.sub(pattern, replacement, mathematics)
    return mathematics


_TO_LATEX = (
    (r"\b(mean|variance|std|det|rank|gradient|residual|prediction|min|max)\b", r"\\mathrm{\1}"),
    (r"\b(theta|lambda)(\d+)\b", r"\\\1_{\2}"),
    (r"\b(theta|lambda)\b", r"\\\1"),
    (r"(?<=\d)e\+?(-?)0*(\d+)", r" \\times 10^{\1\2}"),
    (r"\b([A-Za-z])(\d+)\b", r"\1_{\2}"),
    (r"\b([A-Za-z])\[(\d+),(\d+)\]", r"\1_{\2,\3}"),
    (r"\^(-?\d+)", r"^{\1}"),
    (r"(\d+)/(\d+)", r"\\frac{\1}{\2}"),
    (r"sqrt\(([^()]*)\)", r"\\sqrt{\1}"),
    (r"\(", r"\\left("),
    (r"\)", r"\\right)"),
    (r"<->", r"\\leftrightarrow"),
    (r"<-", r"\\leftarrow"),
    (r"\+-", r"\\pm"),
    (r" [*.] ", r" \\cdot "),
    (r"~", r"\\approx"),
)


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
    return f"({', '.join(map(short, values))})"


def factor(value: Scalar) -> str:
    """The value, in brackets if it would be misread inside a product or a power."""
    text = short(value)
    return f"({text})" if set(text) & set("-/e") else text


def combination(start: str, terms: Iterable[tuple[Scalar, str]]) -> str:
    """start + 2 R1 - 3/2 R2, leaving out zero terms and factors of 1."""
    for weight, name in terms:
        if weight:
            size = short(weight).lstrip("-")
            term = name if size == "1" and name else f"{size} {name}".strip()
            sign = ("-", "")[weight > 0] if not start else (" - ", " + ")[weight > 0]
            start += sign + term
    return start or "0"


def joined(items: Iterable[object]) -> str:
    """1, 2 and 3"""
    *first, last = map(str, items)
    return f"{', '.join(first)} and {last}" if first else last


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
