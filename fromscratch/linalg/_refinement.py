"""Polishing a least-squares answer until the data's own digits are the only limit.

If theta is off by e, then X.T @ (y - X @ theta) = (X.T @ X) @ e = R.T @ R @ e, which gives e in
two triangular solves. The left side is nearly all cancellation, so it is computed without any
rounding: every float is a whole number divided by a power of two, and Python's integers are exact.
"""

import math
from collections.abc import Iterable

from fromscratch._sums import dot, dots
from fromscratch.linalg._substitution import back_substitute, forward_substitute
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector

_MOST_ROUNDS = 8  # Each round gains about as many digits as the first solve got right.


def refine(Xy: Matrix, R: Matrix, theta: Vector) -> Vector:
    """A better theta for the data [X | y], whose X has the triangular factor R."""
    columns, denominators = zip(*map(_whole_numbers, Xy.T))
    common = max(denominators)
    last_size = math.inf
    for _ in range(_MOST_ROUNDS):
        weights, denominator = _whole_numbers([*-theta, 1])
        weights = [w * (common // d) for w, d in zip(weights, denominators)]
        residual = dots(zip(*columns), weights)  # Over the denominator `denominator * common`.
        imbalance = [
            dot(column, residual) / (d * denominator * common)
            for column, d in zip(columns[:-1], denominators)
        ]
        error = Vector.of(back_substitute(R, forward_substitute(R.T, imbalance)))
        if theta + error == theta or not error.norm() < last_size:
            break
        # An entry that its correction all but cancels is on its way to exactly zero.
        theta = Vector.of(
            t if abs(t) > 1e-6 * abs(e) else 0.0 for t, e in zip(theta + error, error)
        )
        last_size = error.norm()
    return theta


def _whole_numbers(values: Iterable[float]) -> tuple[list[int], int]:
    """The floats' numerators over one denominator, and that denominator."""
    ratios = [value.as_integer_ratio() for value in values]
    denominator = max(d for _, d in ratios)
    return [n * (denominator // d) for n, d in ratios], denominator
