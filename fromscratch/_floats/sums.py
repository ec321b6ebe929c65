"""Sums and products on bare lists: nearly all of the library's time is spent in these lines."""

import math
import sys
from collections.abc import Sequence
from fractions import Fraction
from itertools import islice
from operator import mul


def total(values: Sequence[float]) -> float:
    """The sum of the values: exact for integers and Fractions, rounded only once for floats."""
    if not (values and isinstance(values[0], float)):
        plain = sum(values)
        if not isinstance(plain, float):
            return plain
    try:
        return math.fsum(values)
    except (OverflowError, ValueError):
        return sum(values)  # An infinity or a NaN, as + gives.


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

else:
    _PIECE = 128  # A longer sum is added in pieces, so that its rounding errors cannot pile up.

    def dot(v: Sequence[float], w: Sequence[float], /) -> float:
        """v[0] * w[0] + v[1] * w[1] + ..."""
        if len(v) <= _PIECE:
            return sum(map(mul, v, w))  # type: ignore[no-any-return]
        products = map(mul, v, w)
        return total([sum(islice(products, _PIECE)) for _ in range(0, len(v), _PIECE)])
