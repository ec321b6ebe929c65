"""Jacobi's rotations, behind `eigh` and `svd`: turn two axes at a time until all pairs are done."""

import math
from collections.abc import Callable
from itertools import combinations

from fromscratch.vector import Vector

_MOST_SWEEPS = 100  # Near the end each sweep doubles the correct digits, so ten are usual.


def sweep(turn: Callable[[int, int], bool], n: int) -> None:
    """Turn every pair of n axes, over and over, until `turn` finds nothing left to do."""
    for _ in range(_MOST_SWEEPS):
        turned = [turn(p, q) for p, q in combinations(range(n), 2)]
        if not any(turned):
            return


def tangent(a: float, b: float, off: float) -> float:
    """The tangent of the smallest rotation that makes [[a, off], [off, b]] diagonal."""
    half = (b - a) / 2  # The tangent solves off * t**2 + 2 * half * t - off = 0.
    return off / (half + math.copysign(math.hypot(half, off), half))


def rotate(vectors: list[list[float]], p: int, q: int, t: float) -> None:
    """Turn vectors p and q in their plane, by the angle whose tangent is t."""
    cos = 1 / math.hypot(1, t)
    sin = t * cos
    v, w = vectors[p], vectors[q]
    vectors[p] = [cos * x - sin * y for x, y in zip(v, w)]
    vectors[q] = [sin * x + cos * y for x, y in zip(v, w)]


def sign_of(v: Vector) -> int:
    """1 or -1, whichever makes v's largest entry positive: the convention for an axis's sign."""
    return 1 if max(v, key=abs) >= 0 else -1
