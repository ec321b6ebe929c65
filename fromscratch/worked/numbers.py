"""The kinds of number on paper: fractions, roots, i and a letter, or else decimals."""

import math
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypeVar, cast

from fromscratch.matrix import Matrix
from fromscratch.notation.arithmetic import fractions_in
from fromscratch.notation.polynomial import Polynomial
from fromscratch.notation.surd import Surd, sqrt
from fromscratch.scalars import Number, exact
from fromscratch.vector import Vector

Numbers = TypeVar("Numbers", Vector, Matrix)
Value = TypeVar("Value")

_LONGEST_SQUARE = 100  # In digits. Looking for the squares in a longer number is slow.
_SHORT = 150  # Decimals with this many digits, times their rows, are quick to work exactly.


def numbers_in(*values: Any) -> Iterator[Number]:
    """Each number in these vectors, matrices and lists. A polynomial's coefficients come too."""
    for value in values:
        if isinstance(value, Matrix | Vector | list | tuple):
            yield from numbers_in(*value)
        else:
            yield value
            yield from value.coefficients if isinstance(value, Polynomial) else ()


def holds(kind: type, *values: Any) -> bool:
    """Whether a float, a Surd or a Polynomial is among the numbers."""
    return any(isinstance(x, kind) for x in numbers_in(*values))


def holds_i(*values: Any) -> bool:
    """Whether one of the numbers is not real."""
    return any(isinstance(x, Surd | complex) and x.imag for x in numbers_in(*values))


def common_denominator(*values: Any) -> int:
    """The least factor that leaves no fraction in these numbers."""
    return math.lcm(*(x.denominator for x in _fractions(values)))


def _fractions(values: Any) -> list[Fraction]:
    exact_ones = (x for x in numbers_in(values) if isinstance(x, int | Fraction | Surd))
    return [c for x in exact_ones for c in fractions_in(x)]


@lru_cache(typed=True)  # Each entry of a vector asks for the same length.
def root(square: Number) -> Number | None:
    """The square root, or None if it can only be written as sqrt(square)."""
    if isinstance(square, float):
        return math.sqrt(square)
    if isinstance(square, Polynomial) or digits(square) > _LONGEST_SQUARE:
        return None
    try:
        return sqrt(square)
    except (ValueError, OverflowError):
        return None


# Between fractions and decimals


def on_paper(value: Numbers, *others: Any) -> Numbers:
    """The value in Fractions, unless it or one of the others holds a float."""
    return value if holds(float, value, *others) else value.exact()


def as_written(value: Value) -> Value:
    """The value with exact numbers for its floats: 0.1 becomes 1/10."""
    return _each(exact, value)


def in_decimals(value: Value) -> Value:
    """The value with floats for its numbers."""
    return _each(float, value)


def shown_like(*given: Any) -> Callable[[Value], Value]:
    """What puts exact work into decimals, if there are decimals in what was given."""
    return in_decimals if holds(float, *given) else lambda value: value


def by_hand(function: Callable[..., Value], *given: Any) -> Value:
    """function(*given), as a person works it out: 0.1 * 3 - 0.3 is 0, and not 5.6e-17."""
    written = as_written(given)
    rows = sum(len(x) if isinstance(x, Matrix) else 1 for x in given)
    if holds(float, given) and digits(written) * rows > _SHORT:
        return function(*given)
    return shown_like(given)(function(*written))


def digits(*values: Any) -> float:
    """How long the exact numbers are over their common denominator. Floats never grow."""
    fractions, denominator = [Fraction(1), *_fractions(values)], 1
    for x in fractions:
        denominator = math.lcm(denominator, x.denominator)
        if denominator.bit_length() > 10_000:  # Far past every limit.
            return math.inf
    return math.log10(math.ceil(max(abs(x) for x in fractions) * denominator))


def _each(convert: Callable[[Number], Number], value: Value) -> Value:
    result: object
    if isinstance(value, Matrix | Vector):
        result = value.map(lambda x: _each(convert, x))
    elif isinstance(value, Polynomial):
        result = Polynomial(map(convert, value.coefficients), value.letter)
    elif isinstance(value, list | tuple):
        result = [_each(convert, x) for x in value]
    else:
        result = convert(value)
    return cast(Value, result)
