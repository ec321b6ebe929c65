"""The products of least squares, where floats lose the most."""

import math
from collections.abc import Callable, Iterable

from fromscratch._floats.sums import careful_dot, dot, dots
from fromscratch._guards import require_no_overflow
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector

_LEAST_SQUARE = 1e-300  # Soon below this, floats have fewer than their sixteen digits.
_VANISHING = 1e-6  # A correction is surely right to six digits, and leaves no more of a true zero.


def products(X: Matrix, y: Vector) -> tuple[Matrix, Vector]:
    """X.T @ X and X.T @ y, summed carefully, and refused if they leave the range of floats."""
    columns = [column.elements for column in X.T]
    XtX = Matrix([careful_dot(a, b) for b in columns] for a in columns)
    Xty = Vector.of(careful_dot(a, y.elements) for a in columns)
    for j, column in enumerate(columns):
        if (
            any(column)
            and isinstance(XtX[j, j], float)
            and not _LEAST_SQUARE < XtX[j, j] < math.inf
        ):
            raise OverflowError(
                f"the squares of column {j} are outside the range of floats. Rescale it, or use "
                "least_squares, which squares nothing."
            )
    require_no_overflow(Xty, "X.T @ y")
    return XtX, Xty


def exact_imbalance(Xy: Matrix) -> Callable[[Vector], list[float]]:
    """The function theta -> X.T @ (y - X @ theta) for the data [X | y], rounded only at the end.

    Near the best theta it is nearly all cancellation. But every float is a whole number divided
    by a power of two, and Python's integers are exact.
    """
    columns, denominators = zip(*map(_whole_numbers, Xy.T))
    common = max(denominators)

    def imbalance(theta: Vector) -> list[float]:
        weights, denominator = _whole_numbers([*-theta, 1])
        weights = [w * (common // d) for w, d in zip(weights, denominators)]
        residual = dots(zip(*columns), weights)  # Over the denominator `denominator * common`.
        return [
            dot(column, residual) / (d * denominator * common)
            for column, d in zip(columns[:-1], denominators)
        ]

    return imbalance


def corrected_sum(theta: Vector, error: Vector) -> Vector:
    """theta + error. An entry that all but cancels is on its way to exactly zero, so it goes."""
    pairs = zip(theta + error, error)
    return Vector.of(t if abs(t) > _VANISHING * abs(e) else 0.0 for t, e in pairs)


def _whole_numbers(values: Iterable[float]) -> tuple[list[int], int]:
    """The floats' numerators over one denominator, and that denominator."""
    ratios = [value.as_integer_ratio() for value in values]
    denominator = max(d for _, d in ratios)
    return [n * (denominator // d) for n, d in ratios], denominator
