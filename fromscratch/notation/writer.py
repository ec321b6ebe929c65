r"""The one writer: values as text that the reader reads back, or as LaTeX.

>>> from fractions import Fraction
>>> A = Matrix([[1, Fraction(-3, 2)], [0, 1]])
>>> print(text(A, bar=1))
[1  |  -3/2]
[0  |     1]
>>> print(text({"A": A, "v": A[0]}))
A = [1 -3/2; 0 1], v = (1, -3/2)
>>> print(latex(SetOf([A[0, 1], 2.5e-7])))
\left\{-\frac{3}{2}, 2.5 \times 10^{-7}\right\}

A value is a number of any kind, a Vector, a Matrix, a list or tuple, a set, a dict of named values,
or a formula in text, such as "lambda - 2".
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from fromscratch.formatting import grid, latex_cells, short
from fromscratch.matrix import Matrix
from fromscratch.notation.grammar import is_sign, parse
from fromscratch.notation.setting import LATEX
from fromscratch.scalars import Scalar
from fromscratch.vector import Vector


class SetOf(tuple[object, ...]):
    """Values to write between braces, in this order. Unlike a Python set, it can hold vectors."""


def text(value: Any, bar: int | None = None) -> str:
    """The value in ASCII. A matrix takes a line for each row, and has a bar after `bar` columns."""
    if isinstance(value, Matrix):
        return text_grid(cells(value), bar)
    if isinstance(value, Mapping):
        return ", ".join(f"{name} = {_inline(each)}" for name, each in value.items())
    if isinstance(value, SetOf | set | frozenset):
        return f"{{{', '.join(map(_inline, _in_order(value)))}}}"
    if isinstance(value, Vector | list | tuple):
        return f"({', '.join(map(_inline, value))})"
    if isinstance(value, complex):
        return re.sub(r"(?<![-+]) i", "i", combination("", [(value.real, ""), (value.imag, "i")]))
    return short(value)


def latex(value: Any, bar: int | None = None) -> str:
    """The value for LaTeX's math mode. A Vector is a column."""
    if isinstance(value, Matrix):
        return latex_grid(cells(value), bar)
    if isinstance(value, Vector):
        return latex_grid([[text(x)] for x in value])
    if isinstance(value, Mapping):
        return r", \quad ".join(f"{latex(name)} = {latex(each)}" for name, each in value.items())
    if isinstance(value, SetOf | set | frozenset):
        return rf"\left\{{{', '.join(map(latex, _in_order(value)))}\right\}}"
    if isinstance(value, list | tuple):
        return rf"\left({', '.join(map(latex, value))}\right)"
    return LATEX.formula(text(value))


def one_line(rows: Iterable[Iterable[Scalar]], bar: int | None = None) -> str:
    """The rows as one types them: 1 2 | 3; 4 5 | 6"""
    words = [[cell.replace(" ", "") for cell in row] for row in cells(rows)]
    return "; ".join(map(" ".join, _with_bar(words, bar)))


def cells(rows: Iterable[Iterable[Scalar]]) -> list[list[str]]:
    """The text of each entry."""
    return [[text(x) for x in row] for row in rows]


def text_grid(formulas: Sequence[Sequence[str]], bar: int | None = None) -> str:
    """Rows of formulas as a matrix in ASCII."""
    return grid(_with_bar(formulas, bar))


def latex_grid(formulas: Sequence[Sequence[str]], bar: int | None = None) -> str:
    """Rows of formulas as a matrix in LaTeX."""
    return latex_cells([list(map(_latex_cell, row)) for row in formulas], bar)


@lru_cache(maxsize=2048)  # A row operation leaves most of a matrix as it was.
def _latex_cell(formula: str) -> str:
    return LATEX.formula(formula)


def factor(value: Scalar) -> str:
    """The value, in brackets if it would be misread inside a product or a power."""
    written = text(value)
    is_one_piece = len(parse(written)) == 1 and not set(written) & set("/^e")
    return written if is_one_piece else f"({written})"


def combination(start: str, terms: Iterable[tuple[Scalar, str]]) -> str:
    """start + 2 R1 - 3/2 R2, leaving out zero terms and factors of 1."""
    for weight, name in terms:
        if weight:
            written = text(weight)
            if name and _is_sum(written):
                opposite = text(-weight) if written.startswith("-") else "-"
                written = f"({written})" if "-" in opposite else f"-({opposite})"  # -(k + 1)
            size = written.removeprefix("-")
            sign = ("-", "") if not start else (" - ", " + ")
            term = name if size == "1" and name else f"{size} {name}".strip()
            start += sign[size == written] + term
    return start or "0"


def _is_sum(written: str) -> bool:
    return any(is_sign(item, "+", "-") for item in parse(written)[1:])


def _inline(value: object) -> str:
    return f"[{one_line(value)}]" if isinstance(value, Matrix) else text(value)


def _in_order(values: SetOf | set[object] | frozenset[object]) -> Iterable[object]:
    return values if isinstance(values, SetOf) else sorted(values, key=text)


def _with_bar(rows: Sequence[Sequence[str]], bar: int | None) -> Sequence[Sequence[str]]:
    return rows if bar is None else [[*row[:bar], "|", *row[bar:]] for row in rows]
