"""Recognising a repeated eigenvalue that rounding has split.

Rounding turns a double eigenvalue 3 into 2.99999998 and 3.00000002, or into 3 + 2e-8j and
3 - 2e-8j, and yet two real eigenvalues can be closer than that. The difference shows when the last
digits of the matrix are changed: distinct values stay where they are, and the pieces of a split
one move further than they are apart. The pieces' mean is right to nearly all digits.
"""

import math
import random
from collections.abc import Callable, Sequence

from fromscratch._floats.rounding import is_rounding
from fromscratch.matrix import Matrix

_NUDGE = 1e-14  # Some fifty times the rounding of an entry, so that it outweighs the algorithm's.
_TRIALS = 2  # One nudge can happen to leave the pieces where they were.
_REACH = 4  # The pieces lie on a ring, so a neighbour can be a few times further than the move.


def with_repeats_joined(find: Callable[[Matrix], Sequence[complex]], A: Matrix) -> list[complex]:
    """find(A), with each group of values that rounding cannot tell apart replaced by its mean."""
    values, chance = find(A), random.Random(0)
    trials = [find(A.map(lambda x: x * (1 + _NUDGE * chance.gauss()))) for _ in range(_TRIALS)]
    blur = {z: max(min(abs(z - w) for w in trial) for trial in trials) for z in values}

    def touches(z: complex, group: list[complex]) -> bool:
        return any(abs(z - w) <= _REACH * max(blur[z], blur[w]) for w in group)

    groups: list[list[complex]] = []
    for z in values:
        joined = [z, *(w for group in groups if touches(z, group) for w in group)]
        groups = [joined, *(group for group in groups if not touches(z, group))]
    largest = max(row.norm(math.inf) for row in A)
    return [_mean(group, max(blur[z] for z in group), largest) for group in groups for _ in group]


def _mean(group: list[complex], blur: float, largest: float) -> complex:
    least = min(z.real for z in group)  # Measured from here, equal values are their own mean.
    real = least + math.fsum(z.real - least for z in group) / len(group)
    if abs(real) <= blur and is_rounding(real, largest):  # As a singular matrix's 0 comes out.
        real = 0.0
    imaginary = math.fsum(z.imag for z in group) / len(group)
    return complex(real, imaginary) if imaginary else real
