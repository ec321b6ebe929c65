"""The largest eigenvalue of a symmetric matrix that is known only by what it does to a vector.

Power iteration computes v, H @ v, H @ H @ v, ... and keeps the last. Lanczos's method makes each
perpendicular to the two before it. Seen from those directions, H is a small matrix T with only a
diagonal and its neighbours, whose largest eigenvalue reaches H's in far fewer products.
"""

from collections.abc import Callable

from fromscratch._floats.rounding import AGREEMENT, is_rounding
from fromscratch._floats.units import generic_direction
from fromscratch._guards import finite
from fromscratch.vector import Vector

_PATIENCE = 10  # Between two close eigenvalues, the estimate can rest for some steps and move on.


def largest_eigenvalue(times: Callable[[Vector], Vector], n: int) -> float:
    """The largest eigenvalue of the symmetric n x n matrix H for which times(v) is H @ v.

    >>> from fromscratch import Matrix
    >>> round(largest_eigenvalue(lambda v: Matrix([[2, 1], [1, 2]]) @ v, 2), 12)
    3.0
    """
    v = previous = generic_direction(n)
    diagonal, beside, estimates = [], [0.0], []
    while True:  # The estimates only rise, and never past the answer.
        w = times(v) - beside[-1] * previous
        diagonal.append(finite(w @ v, "the curvature of the cost"))
        w = w - diagonal[-1] * v
        value, size = _top(diagonal, beside), max(map(abs, diagonal))
        estimates.append(value)
        beside.append(w.norm())
        rests = len(estimates) > _PATIENCE and is_rounding(value - estimates[-_PATIENCE], size)
        if rests or beside[-1] <= AGREEMENT * size:  # Or no new direction is left.
            return value
        previous, v = v, w / beside[-1]


def _top(diagonal: list[float], beside: list[float]) -> float:
    """T's largest eigenvalue, by bisection: x is above it if x * I - T has only positive pivots."""
    low, high = max(diagonal), max(diagonal) + 2 * max(beside)
    while low < (x := low + (high - low) / 2) < high:
        pivot = 1.0
        for a, b in zip(diagonal, beside):
            pivot = x - a - b / pivot * b
            if pivot <= 0:
                break
        low, high = (low, x) if pivot > 0 else (x, high)
    return low
