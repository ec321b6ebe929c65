"""Polishing a least-squares answer until the data's own digits are the only limit.

If theta is off by e, then X.T @ (y - X @ theta) = (X.T @ X) @ e = R.T @ R @ e, which gives e in
two triangular solves. The left side is nearly all cancellation, so it is computed without any
rounding: every float is a whole number divided by a power of two, and Python's integers are exact.
"""

import math
from collections.abc import Iterable
from operator import truediv

from fromscratch._floats.sums import dot
from fromscratch._floats.units import unit_of
from fromscratch.linalg.triangular import back_substitute, forward_substitute
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector

_MOST_ROUNDS = 8  # Each gains about as many digits as the first answer had right.
_VANISHING = 1e-6  # An entry that its correction cancels to this share is on its way to exactly 0.


def polish(theta: Vector, R: Matrix, X: Matrix, y: Vector) -> Vector:
    """A better theta for X @ theta = y, where X = Q @ R."""
    data = [*X.T, y]
    units = Vector.of(map(unit_of, data))  # In these, the errors of theta's entries compare.
    ratios = units[-1] / units[:-1]
    return _polish(theta / ratios, R / units[:-1], map(truediv, data, units)) * ratios


def _polish(theta: Vector, R: Matrix, data: Iterable[Vector]) -> Vector:
    """Likewise, for the columns of [X | y] in units near 1."""
    columns, denominators = zip(*map(_whole_numbers, data))
    common, last_size = max(denominators), math.inf
    for _ in range(_MOST_ROUNDS):
        weights, denominator = _whole_numbers([*-theta, 1])
        weights = [w * (common // d) for w, d in zip(weights, denominators)]
        residual = [dot(row, weights) for row in zip(*columns)]  # Over `denominator * common`.
        pairs = zip(columns[:-1], denominators)
        imbalance = [dot(column, residual) / (d * denominator * common) for column, d in pairs]
        error = Vector.of(back_substitute(R, forward_substitute(R.T, imbalance)))
        if theta + error == theta or not error.norm() < last_size:
            break
        moves = zip(theta + error, error)
        theta = Vector.of(t if abs(t) > _VANISHING * abs(e) else 0.0 for t, e in moves)
        last_size = error.norm()
    return theta


def _whole_numbers(values: Iterable[float]) -> tuple[list[int], int]:
    """The floats' numerators over one denominator, and that denominator."""
    ratios = [value.as_integer_ratio() for value in values]
    denominator = max(d for _, d in ratios)
    return [n * (denominator // d) for n, d in ratios], denominator
