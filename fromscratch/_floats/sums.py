"""Sums and products on bare lists: nearly all of the library's time is spent in these lines."""

import math
import sys
from collections.abc import Iterable, Sequence
from fractions import Fraction
from operator import mul


def total(values: Sequence[float]) -> float:
    """The sum of the values: exact for integers and Fractions, rounded only once for floats."""
    plain = sum(values)
    return math.fsum(values) if isinstance(plain, float) and math.isfinite(plain) else plain


def average(values: Sequence[float]) -> float:
    """sum(values) / len(values), also where floats would spoil it."""
    first, n = values[0], len(values)
    if not isinstance(first, float) and not isinstance(whole := sum(values), float):
        return whole / n
    if first == values[-1] and min(values) == max(values):
        return float(first)  # (0.1 + 0.1 + 0.1) / 3 is not quite 0.1.
    try:
        return math.fsum(values) / n
    except OverflowError:
        return math.fsum(x / n for x in values)


def product(values: Sequence[float], what: str) -> float:
    """The product of the values. Large and small floats cannot overflow on the way."""
    if float not in map(type, values):
        return math.prod(values)
    try:
        return float(math.prod(map(Fraction, values)))
    except (OverflowError, ValueError):  # Fraction refuses an infinity and a NaN.
        raise OverflowError(f"{what} is too large for a float: use A.exact()") from None


if sys.version_info >= (3, 12):
    dot = math.sumprod

    def dots(rows: Iterable[Sequence[float]], v: Sequence[float]) -> list[float]:
        """The dot product of each row with v."""
        return [dot(row, v) for row in rows]

else:
    _PIECE = 128  # A longer sum is added in pieces, so that its rounding errors cannot pile up.

    def dot(v: Sequence[float], w: Sequence[float], /) -> float:
        """v[0] * w[0] + v[1] * w[1] + ..."""
        if len(v) <= _PIECE:
            return sum(map(mul, v, w))  # type: ignore[no-any-return]
        partners = iter(w)  # Each piece of v takes the next entries of w.
        return total([sum(map(mul, v[i : i + _PIECE], partners)) for i in range(0, len(v), _PIECE)])

    def dots(rows: Iterable[Sequence[float]], v: Sequence[float]) -> list[float]:
        """The dot product of each row with v."""
        if len(v) <= _PIECE:
            return [sum(map(mul, row, v)) for row in rows]
        return [dot(row, v) for row in rows]
