"""Jacobi's rotations, behind `eigh` and `svd`: diagonalize a symmetric matrix two axes at a time.

Each rotation makes one entry zero. Later ones spoil that zero, but less and less.
"""

import math
from collections.abc import Callable, Iterator
from itertools import combinations
from typing import TypeAlias

from fromscratch._floats.rounding import is_rounding
from fromscratch.vector import Vector

Corner: TypeAlias = Callable[[int, int], tuple[float, float, float]]

_MOST_SWEEPS = 100  # Near the end each sweep doubles the correct digits, so ten are usual.


def rotations(corner: Corner, n: int) -> Iterator[tuple[int, int, float]]:
    """Yield axes p and q to turn, and the angle's tangent, until the n x n matrix S is diagonal.

    The caller does the turning, and `corner(p, q)` gives S[p, p], S[q, q] and S[p, q] as they are.
    """
    for _ in range(_MOST_SWEEPS):
        done = True
        for p, q in combinations(range(n), 2):
            a, b, off = corner(p, q)
            if is_rounding(off, math.sqrt(abs(a)) * math.sqrt(abs(b))):
                continue
            if t := tangent(a, b, off):  # It can be too small for a float.
                done = False
                yield p, q, t
        if done:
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
