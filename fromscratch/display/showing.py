"""`show`: values with their names, as text in a terminal and typeset elsewhere."""

from collections.abc import Iterator, Mapping
from numbers import Complex, Integral, Real
from typing import Any

from fromscratch.display import outlet
from fromscratch.display._blocks import Block, Lines, Named, Piece, Table
from fromscratch.display.things import Thing, named_values
from fromscratch.matrix import Matrix
from fromscratch.notation import writer
from fromscratch.notation.surd import Surd
from fromscratch.scalars import Exact
from fromscratch.vector import Vector
from fromscratch.worked.steps import Explanation, Working
from fromscratch.worked.typeset import Line

MOST_TYPESET = 200  # Entries of one value. A larger one stays text, which a page can hold.
TALLEST_COLUMN = 6  # A longer vector is written in a row.


def show(
    *values: object, decimals: int | None = None, bar: int | None = None, **named: object
) -> None:
    """Show sentences, numbers, vectors, matrices, tables and worked steps, in the order given.

    >>> A = Matrix([[2, 1], [0, 3]])
    >>> show({"A @ (1, 1) / 9": A @ Vector(1, 1) / 9}, A=A, decimals=2)
    A @ (1, 1) / 9 = (0.33, 0.33)
    A =
    [2  1]
    [0  3]
    >>> show([{"k": k, "square": k * k} for k in (9, 10)])
     k   square
     9       81
    10      100

    A keyword is a name, and so is a key of a dict. A list of dicts is a table, with a row for each.
    `decimals` rounds what is shown. `bar` draws a line after that many columns, in each matrix
    that has more.
    """
    for option, number in (("decimals", decimals), ("bar", bar)):
        if number is not None and (type(number) is not int or number < 0):
            raise ValueError(
                f"{option} must be a whole number, 0 or more, but is {number!r:.60}. "
                f'To show a value with that name, write show({{"{option}": value}}).'
            )
    blocks = [
        block
        for name, value in named_values(values, named)
        for block in _blocks(name, value, decimals, bar)
    ]
    gap = "\n" if blocks and isinstance(blocks[0], Lines) else ""  # A sentence starts a paragraph.
    text = gap + "\n".join(block.plain for block in blocks)
    output = {"kind": "shown", "text": text, "blocks": [block.data for block in blocks]}
    outlet.send(output, "\n\n".join(block.markdown for block in blocks))


def _blocks(name: str, value: Any, decimals: int | None, bar: int | None) -> Iterator[Block]:
    if isinstance(value, Thing):
        raise TypeError(f'show cannot draw. Write draw("A title", {value.kind}(...))')
    if isinstance(value, tuple) and hasattr(value, "_asdict"):  # Such as the Q and R of qr(A).
        value = value._asdict()
    is_table = isinstance(value, list | tuple) and value and isinstance(value[0], Mapping)
    if name and (is_table or isinstance(value, Explanation | Mapping)):
        yield _sentence(f"{name}:")
    if is_table:
        yield _table(value, decimals, bar)
    elif isinstance(value, Mapping):
        for key, each in value.items():
            yield from _blocks(str(key), each, decimals, bar)
    elif isinstance(value, Working):
        yield Lines(list(map(_step, value.lines)), str(value))
    elif isinstance(value, Explanation):
        yield Lines([[Piece(step.text, step.latex)] for step in value.steps], str(value))
    elif not name and isinstance(value, str | BaseException):
        yield _sentence(str(value))
    else:
        if isinstance(value, Vector) and not 0 < len(value) <= TALLEST_COLUMN:
            value = tuple(value)
        sign = " = " if _is_mathematics(value) else " " if name.endswith("?") else ": "
        yield Named(Piece(name), sign if name else "", _piece(value, decimals, bar))


def _sentence(words: str) -> Lines:
    return Lines([[Piece(words)]], words)


def _step(line: Line) -> list[Piece]:
    """A wide gap parts a matrix from what stands before it."""
    pieces: list[Piece] = []
    for piece in line.pieces:
        if pieces and piece.is_grid:
            pieces.append(Piece("\N{EM SPACE}"))
        pieces.append(Piece(piece.text, piece.latex))
    return pieces


def _table(rows: Any, decimals: int | None, bar: int | None) -> Table:
    for k, row in enumerate(rows, start=1):
        if not isinstance(row, Mapping) or not row or row.keys() != rows[0].keys():
            raise ValueError(
                f"each row of a table must be a dict with the same names, here {list(rows[0])}, "
                f"but row {k} is {row!r:.80}"
            )

    def cell(value: object) -> Piece:
        piece = _piece(tuple(value) if isinstance(value, Vector) else value, decimals, bar)
        if isinstance(value, Matrix):
            rows = writer.one_line(_rounded(value, decimals), _bar_in(value, bar))
            return piece._replace(text=f"[{rows}]")
        return piece

    heading = [Piece(str(name)) for name in rows[0]]
    return Table([heading, *([cell(row[name]) for name in rows[0]] for row in rows)])


def _piece(value: Any, decimals: int | None, bar: int | None) -> Piece:
    if not _is_mathematics(value):
        return Piece(str(value))
    bar = _bar_in(value, bar)
    value = _rounded(value, decimals)
    is_small = _size(value) <= MOST_TYPESET
    return Piece(writer.text(value, bar), writer.latex(value, bar) if is_small else None)


def _bar_in(value: object, bar: int | None) -> int | None:
    return bar if isinstance(value, Matrix) and bar and bar < value.shape[1] else None


def _is_mathematics(value: object) -> bool:
    """A text is never read as a formula, not even inside a list."""
    if isinstance(value, list | tuple | set | frozenset):
        return all(map(_is_mathematics, value))
    return isinstance(value, Complex | Exact | Vector | Matrix) and not isinstance(value, bool)


def _size(value: Any) -> int:
    is_many = isinstance(value, Vector | Matrix | list | tuple | set | frozenset)
    return sum(map(_size, value)) if is_many else 1


def _rounded(value: Any, decimals: int | None) -> Any:
    """An int stays exact. So do a formula with a letter, and a complex entry of a vector."""
    if decimals is None or isinstance(value, Integral):
        return value
    if isinstance(value, Vector | Matrix):
        return value.map(lambda x: x if getattr(x, "imag", 0) else _rounded(x, decimals))
    if isinstance(value, list | tuple | set | frozenset):
        kind = tuple if isinstance(value, list | tuple) else writer.SetOf
        return kind(_rounded(each, decimals) for each in value)
    if isinstance(value, Real | Complex | Surd):
        z = complex(value)
        return (
            complex(round(z.real, decimals), round(z.imag, decimals))
            if z.imag
            else round(z.real, decimals)
        )
    return value
