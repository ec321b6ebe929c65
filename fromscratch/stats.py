"""Describing data: its centre, its spread, and how two columns move together.

N is the number of values. `ddof` is subtracted from N before dividing: 0 describes a whole
population, and 1 estimates a population from a sample. A formula that starts with `mean(x)`
leaves the check of x to it.
"""

import math
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from fromscratch._floats.kinds import exact_together, kind_of
from fromscratch._floats.sums import total
from fromscratch._floats.units import kept_between, near_one, recentered, unit_of_spread
from fromscratch._guards import (
    degrees_of_freedom,
    finite,
    require_pair,
    require_values,
    require_vector,
)
from fromscratch.scalars import Scalar, exact
from fromscratch.vector import Vector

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
    require_values(x)
    return kept_between(total(x.elements) / len(x), x)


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
    in_fractions = kind_of(x) is Fraction or kind_of(x, Vector(q)) is Fraction
    position = (exact(q) if in_fractions else float(q)) * (len(x) - 1)
    low, high = ordered[math.floor(position)], ordered[math.ceil(position)]
    return low + (position % 1) * finite(high - low, "the gap between two values")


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
    d = recentered(x - mean(x), x)
    return finite(d @ d, "the sum of squared deviations") / degrees_of_freedom(x, ddof)


def std(x: Vector, ddof: int = 0) -> float:
    """The standard deviation: the square root of the variance, in the data's own units.

    >>> std(Vector(-1, 0, 1, 2, 3, 4, 5))
    2.0
    """
    require_vector(x)
    unit = unit_of_spread(x)  # It cancels. Without it, the variance of huge values would overflow.
    return finite(math.sqrt(variance(x / unit, ddof)) * unit, "the spread")


def covariance(x: Vector, y: Vector, ddof: int = 0) -> float:
    """The mean product of deviations: positive if x and y are large together.

    >>> covariance(Vector(1, 2, 3), Vector(9, 6, 3))
    -2.0
    """
    require_pair(x, y)
    x, y = exact_together(x, y)
    dx, dy = recentered(x - mean(x), x), recentered(y - mean(y), y)
    return finite(dx @ dy, "the sum of products of deviations") / degrees_of_freedom(x, ddof)


def correlation(x: Vector, y: Vector) -> float:
    """The covariance without units, from -1 to 1: covariance(x, y) / (std(x) * std(y)).

    It is the cosine of the angle between the deviations of x and those of y.

    >>> correlation(Vector(1, 2, 3), Vector(9, 6, 3))
    -1.0
    """
    require_pair(x, y)
    require_spread(x, "x")
    require_spread(y, "y")
    x, y = near_one(x), near_one(y)  # Units cancel, so take ones in which nothing overflows.
    dx, dy = recentered(x - mean(x), x), recentered(y - mean(y), y)
    cosine = (dx @ dy) / math.sqrt((dx @ dx) * (dy @ dy))
    return max(-1.0, min(cosine, 1.0))  # Rounding can overshoot by a last digit.


def is_constant(x: Vector) -> bool:
    """Whether all the values are equal. No threshold: a real feature can be very small."""
    values = x.elements
    return values[0] == values[-1] and min(values) == max(values)


def require_spread(x: Vector, name: str = "x") -> None:
    """x must be a finite Vector, and not constant, because the caller divides by its spread."""
    require_vector(x, name)
    low, high = min(x.elements), max(x.elements)
    if low == high:
        raise ValueError(
            f"{name} is constant (every value is {x[0]}), so it has no spread to divide by. "
            "Leave it out; if it is the intercept's column of ones, add that after scaling."
        )
    if isinstance(low, int) and float(low) == float(high):
        raise ValueError(
            f"{name} varies only in digits that floats lose: subtract min({name}) first"
        )
