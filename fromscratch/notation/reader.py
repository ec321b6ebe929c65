"""The one reader: what people type, as exact values. Text that does not fit is a ValueError.

>>> A, bar, has_decimals = read_matrix("k 1/√2 | 3; 2+i 0.5 | -3/4")
>>> print(A[0], A[1], bar, has_decimals)
(k, sqrt(2)/2, 3) (2 + i, 1/2, -3/4) 2 True
>>> print(read_formula("3*2^n - (-1)^n")(4))
47

The text is cut into `tokens`, the `grammar` makes a tree of them, `layout` and `names` find the
entries in it, and `values` works each one out.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from fromscratch.matrix import Matrix
from fromscratch.notation.blocks import Block
from fromscratch.notation.from_latex import from_latex
from fromscratch.notation.grammar import Items, parse
from fromscratch.notation.layout import gathered
from fromscratch.notation.linear import Linear
from fromscratch.notation.names import equations
from fromscratch.notation.polynomial import Polynomial
from fromscratch.notation.tokens import GREEK, plain, quoted
from fromscratch.notation.values import Evaluator, Letters
from fromscratch.scalars import Number
from fromscratch.vector import Vector

_LETTER = "|".join([*GREEK, "[a-df-z\u03b1-\u03c9]"])  # Not e, since 2e-1 is a number.
_SPELT = {letter: name for name, letter in GREEK.items()}

Expected = Literal["number", "vectors", "matrix"]


class Typed(NamedTuple):
    """A matrix, how many of its columns stand before a bar, and whether it was in decimals."""

    matrix: Matrix
    bar: int | None
    has_decimals: bool


def no_letters(_: str) -> None:
    """For text that holds only numbers."""


def one_letter(name: str) -> Polynomial | None:
    """For text with a parameter."""
    return Polynomial([0, 1], name) if re.fullmatch(_LETTER, name) else None


def many_letters(name: str) -> Linear | None:
    """For text that is linear in letters such as t, x2 or R1."""
    return Linear({name: Fraction(1)}) if re.fullmatch(rf"(?:{_LETTER})\d*|R\d+", name) else None


def read_matrix(
    text: str, name: str = "A", letters: Letters = one_letter, roots: bool = True
) -> Typed:
    """A matrix of any shape, so also a vector or a number. Messages call it `name`."""
    with _reading(name):
        evaluator = Evaluator(letters, roots)
        block = evaluator.table(gathered(_tree(text)))
        return Typed(Matrix(block.rows), block.bar, evaluator.saw_decimals)


def read_number(
    text: str, name: str = "the number", letters: Letters = no_letters, roots: bool = True
) -> Number:
    """One number. Here a gap parts no entries, so `2 + 3 i` is one number, and so is `1 - 2`."""
    with _reading(name):
        return _only_entry(Evaluator(letters, roots).table(_tree(text), is_number=True), text)


def read_formula(text: str, letter: str = "n", name: str = "the formula") -> Callable[[int], Any]:
    """A function that gives the number, Vector or Matrix for a whole value of the letter."""

    def value(n: int) -> Any:
        with _reading(name):
            block = Evaluator({letter: Fraction(n)}.get).table(tree, is_number=True)
        if 1 not in block.shape:
            return Matrix(block.rows)
        return block.entries[0] if block.shape == (1, 1) else Vector.of(block.entries)

    with _reading(name):
        tree = _tree(text)
    value(1)  # So that text which is no formula is refused at once.
    return value


def read_named(
    text: str,
    name: str,
    expected: Expected = "matrix",
    letters: Letters = no_letters,
) -> list[tuple[str, Block]]:
    """Each value with its name, as typed in `P = [1 1; 0 1], D = [2 0; 0 3]`. A name may be empty.

    >>> [(name, str(*x.entries)) for name, x in read_named("(x, y) = (3, 1/2)", "the answer")]
    [('x', '3'), ('y', '1/2')]
    """
    found: list[tuple[str, Block]] = []
    with _reading(name):
        evaluator = Evaluator(letters, is_formula=letters is many_letters)
        for names, items in equations(_tree(text)):
            block = evaluator.table(
                gathered(items) if expected == "matrix" else items, is_number=expected == "number"
            )
            if expected == "number":
                _only_entry(block, text)
            found += _shared_out(block, names)
    return found


def _shared_out(block: Block, names: list[str]) -> list[tuple[str, Block]]:
    """In a = b = 2 each name gets the number, and in (a, b) = (2, 3) each gets its own."""
    if len(names) < 2:
        return [("".join(names), block)]
    values = block.entries * len(names) if block.shape == (1, 1) else block.entries
    if len(values) != len(names):
        raise ValueError(
            f"there are {len(names)} names before =, but {len(values)} numbers after it"
        )
    return [(name, Block([[x]])) for name, x in zip(names, values)]


def _only_entry(block: Block, text: str) -> Number:
    if block.shape != (1, 1):
        raise ValueError(f"{quoted(text)} is more than one number (decimals take a point)")
    return block.entries[0]


def as_vector(A: Matrix, name: str) -> Vector:
    """The one row or the one column that was typed."""
    if 1 not in A.shape:
        raise ValueError(
            f'{name} must be a vector, such as "3 5", but it has {len(A)} rows of {A.shape[1]}'
        )
    return A[0] if len(A) == 1 else A.column(0)


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, OverflowError) as error:
        raise ValueError(f"in {name}, {error}") from None


def _tree(text: str) -> Items:
    text = re.sub(r"(?<=[^\W\d])_(?:\{(\d+)\}|(\d+))", r"\1\2", plain(text))  # x_1 is x1.
    if "\\" in text or "$" in text:
        text = from_latex(text)
    text = re.sub(r"\b(Matrix|Vector|array)(?=\()", "", text).replace("+/-", "±")
    return parse(text.translate(str.maketrans({"<": "(", ">": ")", **_SPELT})))
