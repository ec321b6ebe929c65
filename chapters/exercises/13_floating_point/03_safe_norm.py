"""Find a length without overflow or underflow.

sqrt(v @ v) is inf for (3e200, 4e200) and 0 for (3e-200, 4e-200), although both lengths fit in a
float. Only the squares do not. Work in a unit in which the squares are harmless.

The library's norm, math.hypot and math.dist already do this, so they are not allowed.
"""

import math

from fromscratch import Vector


def safe_norm(v: Vector) -> float:
    """The length of a Vector with one or more entries.

    >>> safe_norm(Vector(3, -4))
    5.0
    >>> print(f"{safe_norm(Vector(3e200, 4e200)):g}")
    5e+200
    """
    # BEGIN SOLUTION
    largest = max(abs(v))
    if largest == 0:
        return 0.0
    scaled = v / largest
    return largest * math.sqrt(scaled @ scaled)
    # END SOLUTION


# HINT: If you divide a vector by a positive number, its length is divided by the same number.
# HINT: Divide by the largest absolute value, so that every entry lies between -1 and 1. Find that
#   length, and multiply back. For which vector can you not divide?
