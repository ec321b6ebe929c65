"""Sums of products on bare lists: nearly all of the library's time is spent in these lines."""

import math
import sys
from collections.abc import Iterable, Sequence
from operator import mul


def total(values: Sequence[float]) -> float:
    """The sum of the values: exact for integers and Fractions, rounded only once for floats."""
    plain = sum(values)
    return math.fsum(values) if isinstance(plain, float) and math.isfinite(plain) else plain


if sys.version_info >= (3, 12):
    dot = careful_dot = math.sumprod

    def dots(rows: Iterable[Sequence[float]], v: Sequence[float]) -> list[float]:
        """The dot product of each row with v."""
        return [dot(row, v) for row in rows]

else:

    def dot(v: Sequence[float], w: Sequence[float], /) -> float:
        """v[0] * w[0] + v[1] * w[1] + ..."""
        result: float = sum(map(mul, v, w))
        return result

    def careful_dot(v: Sequence[float], w: Sequence[float], /) -> float:
        """The dot product, in short pieces so that rounding errors cannot pile up."""
        return total([dot(v[i : i + 128], w[i : i + 128]) for i in range(0, len(v), 128)])

    def dots(rows: Iterable[Sequence[float]], v: Sequence[float]) -> list[float]:
        """The dot product of each row with v."""
        return [sum(map(mul, row, v)) for row in rows]
