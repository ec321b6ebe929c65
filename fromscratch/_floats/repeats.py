"""Recognising a repeated eigenvalue that rounding has split.

Rounding turns a double eigenvalue 3 into 2.99999998 and 3.00000002, or into 3 + 2e-8j and
3 - 2e-8j, and yet two real eigenvalues can be closer than that. The difference shows when the last
digits of the matrix are changed: distinct values stay where they are, and the pieces of a split
one move further than they are apart. The pieces' mean is right to nearly all digits.
"""

import math
import random
from collections.abc import Callable, Sequence

from fromscratch._floats.rounding import AGREEMENT, is_rounding
from fromscratch._floats.units import balanced_size
from fromscratch.matrix import Matrix

_NUDGE = 4e-14  # Far above the rounding of an entry, so that it outweighs the algorithm's own.
_REACH = 8  # The pieces lie on a ring, so a neighbour can be a few times further than the move.
RESOLUTION = _REACH * _NUDGE  # Values this close, as a share of the matrix, may be joined.


def with_repeats_joined(find: Callable[[Matrix], Sequence[complex]], A: Matrix) -> list[complex]:
    """find(A), with each group of values that rounding cannot tell apart replaced by its mean."""
    values, chance = find(A), random.Random(0)

    def trial(B: Matrix, unit: float) -> list[complex]:
        return [z / unit for z in find(B.map(lambda x: x * unit * (1 - _NUDGE * chance.random())))]

    # In other units, and transposed, the eigenvalues are the same but each step rounds anew.
    trials = [trial(A, 0.7), trial(A.T, 0.9)]
    blur = {z: max(min(abs(z - w) for w in others) for others in trials) for z in values}

    def touches(z: complex, group: list[complex]) -> bool:
        return any(abs(z - w) <= _REACH * max(blur[z], blur[w]) for w in group)

    groups: list[list[complex]] = []
    for z in values:
        joined = [z, *(w for group in groups if touches(z, group) for w in group)]
        groups = [joined, *(group for group in groups if not touches(z, group))]
    size = balanced_size(A) or 1
    return [z for group in groups for z in _joined(group, max(map(blur.__getitem__, group)), size)]


def _joined(group: list[complex], blur: float, size: float) -> list[complex]:
    least = min(z.real for z in group)  # Measured from here, equal values are their own mean.
    real = least + math.fsum(z.real - least for z in group) / len(group)
    imaginary = math.fsum(z.imag for z in group) / len(group)
    # An eigenvalue 0 comes out as 1e-17, and as another such number in each trial.
    if abs(real) <= _REACH * blur and is_rounding(real, size):
        real = 0.0
    mean = complex(real, imaginary) if imaginary else real
    # Around a ring the squares cancel. If they do not, these are distinct, and only sensitive.
    is_ring = abs(sum(((z - mean) / size) ** 2 for z in group)) <= AGREEMENT
    return [mean] * len(group) if is_ring else group
