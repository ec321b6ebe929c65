"""Sums and products on bare lists: nearly all of the library's time is spent in these lines."""

import math
import sys
from collections.abc import Iterable, Sequence
from fractions import Fraction
from operator import mul
from typing import cast


def total(values: Sequence[float]) -> float:
    """The sum of the values: exact for integers and Fractions, rounded only once for floats."""
    plain = sum(values)
    return math.fsum(values) if isinstance(plain, float) and math.isfinite(plain) else plain


def product(values: Sequence[float], what: str) -> float:
    """The product of the values. Large and small floats cannot overflow on the way."""
    try:
        exact = cast(float, math.prod(map(Fraction, values)))
        return float(exact) if float in map(type, values) else exact
    except (OverflowError, ValueError):  # Fraction refuses an infinity and a NaN.
        raise OverflowError(f"{what} is too large for a float: use A.exact()") from None


if sys.version_info >= (3, 12):
    dot = careful_dot = math.sumprod

    def dots(rows: Iterable[Sequence[float]], v: Sequence[float]) -> list[float]:
        """The dot product of each row with v."""
        return [dot(row, v) for row in rows]

else:
    _PIECE = 128  # A plain sum of this many loses next to nothing, and is far quicker than fsum.

    def dot(v: Sequence[float], w: Sequence[float], /) -> float:
        """v[0] * w[0] + v[1] * w[1] + ..."""
        result: float = sum(map(mul, v, w))
        return result

    def careful_dot(v: Sequence[float], w: Sequence[float], /) -> float:
        """The dot product of long columns, in which rounding errors cannot pile up."""
        return total([dot(v[i : i + _PIECE], w[i : i + _PIECE]) for i in range(0, len(v), _PIECE)])

    def dots(rows: Iterable[Sequence[float]], v: Sequence[float]) -> list[float]:
        """The dot product of each row with v."""
        return [sum(map(mul, row, v)) for row in rows]
