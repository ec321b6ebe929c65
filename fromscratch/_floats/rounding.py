"""Telling rounding error from a number that is merely small.

Floats leave something like 1e-17 where the exact answer is 0. No fixed threshold tells that from
a real value in tiny units. What does is where the number came from: rounding error is what
remains when much larger terms cancel.
"""

import sys

EPSILON = sys.float_info.epsilon  # The gap between 1.0 and the next float.
ROUNDING = 8 * EPSILON  # What is left of terms that cancel exactly, as a share of their size.
AGREEMENT = 1e-10  # How far apart one number can come out of two long calculations, as a share.


def is_rounding(value: float, terms: float) -> bool:
    """Whether the value could be all that is left after terms of this size have cancelled."""
    return abs(value) <= ROUNDING * terms
