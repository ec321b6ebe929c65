"""Describing data: its centre, its spread, and how two columns move together.

N is the number of values. `ddof` is subtracted from N before dividing: 0 describes a whole
population, and 1 estimates a population from a sample.
"""

import math
from collections import Counter
from typing import NamedTuple

from fromscratch._guards import require_count, require_no_overflow, require_pair, require_vector
from fromscratch._sums import careful_dot, total
from fromscratch.scalars import Scalar, exact, is_exact, unit_of
from fromscratch.vector import Vector, near_one

__all__ = [
    "correlation",
    "covariance",
    "mean",
    "median",
    "mode",
    "quantile",
    "quartiles",
    "std",
    "variance",
]


class Quartiles(NamedTuple):
    """The values that a quarter, a half and three quarters of the data lie below."""

    q1: float
    median: float
    q3: float


def mean(x: Vector) -> float:
    """The sum of the values divided by their number.

    >>> mean(Vector(1, 2, 6))
    3.0
    """
    require_vector(x)
    result = total(x.elements) / len(x)
    if abs(result) == math.inf:  # The sum was too large for a float, so divide first.
        result = total((x / len(x)).elements)
    # In floats, (0.1 + 0.1 + 0.1) / 3 is not quite 0.1, but a constant must be its own mean.
    return x[0] if isinstance(x[0], float) and is_constant(x) else result


def median(x: Vector) -> float:
    """The middle value in sorted order, or the mean of the two middle ones.

    >>> median(Vector(6, 1, 2)), median(Vector(6, 1, 2, 100))
    (2.0, 4.0)
    """
    require_vector(x)
    n = len(x)
    return mean(Vector.of(sorted(x)[(n - 1) // 2 : n // 2 + 1]))


def mode(x: Vector) -> float:
    """The most frequent value; in a tie, the smallest.

    >>> mode(Vector(5, 5, 1, 2, 2))
    2
    """
    require_vector(x)
    counts = Counter(x)
    most = max(counts.values())
    return min(value for value in counts if counts[value] == most)


def quantile(x: Vector, q: Scalar) -> float:
    """The value a fraction q of the way through the sorted data, on a line between neighbours.

    >>> quantile(Vector(10, 20, 30), 0.75)
    25.0
    """
    require_vector(x)
    if not 0 <= q <= 1:
        raise ValueError(f"q must be between 0 and 1 (the 90th percentile is 0.9), but it is {q}")
    ordered = sorted(x)
    position = (exact(q) if is_exact(x) else float(q)) * (len(x) - 1)
    low, high = ordered[math.floor(position)], ordered[math.ceil(position)]
    require_no_overflow(Vector(high - low), "the gap between two values")
    return low + (position % 1) * (high - low)


def quartiles(x: Vector) -> Quartiles:
    """The quantiles at 1/4, 1/2 and 3/4.

    >>> quartiles(Vector(1, 2, 3, 4, 5))
    Quartiles(q1=2.0, median=3.0, q3=4.0)
    """
    return Quartiles(quantile(x, 0.25), median(x), quantile(x, 0.75))


def variance(x: Vector, ddof: int = 0) -> float:
    """The mean squared deviation from the mean: sum((x - mean(x)) ** 2) / (N - ddof).

    >>> variance(Vector(-1, 0, 1, 2, 3, 4, 5))
    4.0
    """
    require_vector(x)
    deviations = _deviations(x)
    return _sum_of_products(deviations, deviations) / _divisor(x, ddof)


def std(x: Vector, ddof: int = 0) -> float:
    """The standard deviation: the square root of the variance, in the data's own units.

    >>> std(Vector(-1, 0, 1, 2, 3, 4, 5))
    2.0
    """
    require_vector(x)
    # sqrt(variance(x)), worked out in units where the squares can neither overflow nor vanish.
    return unit_of(x) * math.sqrt(variance(near_one(x), ddof))


def covariance(x: Vector, y: Vector, ddof: int = 0) -> float:
    """The mean product of deviations: positive if x and y are large together.

    >>> covariance(Vector(1, 2, 3), Vector(9, 6, 3))
    -2.0
    """
    require_pair(x, y)
    return _sum_of_products(_deviations(x), _deviations(y)) / _divisor(x, ddof)


def correlation(x: Vector, y: Vector) -> float:
    """The covariance without units, from -1 to 1: covariance(x, y) / (std(x) * std(y)).

    >>> correlation(Vector(1, 2, 3), Vector(9, 6, 3))
    -1.0
    """
    require_pair(x, y)
    require_spread(x, "x")
    require_spread(y, "y")
    x, y = near_one(x), near_one(y)
    r = covariance(x, y) / math.sqrt(variance(x) * variance(y))
    return max(-1.0, min(r, 1.0))  # Rounding can overshoot by a last digit.


def is_constant(x: Vector) -> bool:
    """Whether all the values are equal. No threshold: a real feature can be very small."""
    return x[0] == x[-1] and min(x) == max(x)


def require_spread(x: Vector, name: str = "x") -> None:
    """x must not be constant, because the caller divides by its spread."""
    if is_constant(x):
        raise ValueError(
            f"{name} is constant (every value is {x[0]}), so it has no spread to divide by. "
            "Leave it out; if it is the intercept's column of ones, add that after scaling."
        )
    if isinstance(x[0], int) and float(min(x)) == float(max(x)):
        raise ValueError(
            f"{name} varies only in digits that floats lose: subtract min({name}) first"
        )


def _deviations(x: Vector) -> Vector:
    """x - mean(x). The plain sum is enough here, because `_sum_of_products` corrects it."""
    return x - (x[0] if is_constant(x) else sum(x) / len(x))


def _sum_of_products(dx: Vector, dy: Vector) -> float:
    """dx @ dy, for deviations from the means."""
    # Deviations sum to zero, so the second term is zero on paper. In floats it takes out what
    # the rounding of the means put in.
    result = careful_dot(dx.elements, dy.elements) - sum(dx) * sum(dy) / len(dx)
    require_no_overflow(Vector(result), "the sum of products of deviations")
    return result


def _divisor(x: Vector, ddof: int) -> int:
    require_count(ddof, "ddof", least=0)
    if ddof >= len(x):
        raise ValueError(f"ddof={ddof} needs more than {ddof} values, but there are {len(x)}")
    return len(x) - int(ddof)
