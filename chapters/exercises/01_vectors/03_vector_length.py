"""Fix a type error in the length of a vector.

This function already gives the right answers, but the type checker, mypy, rejects it.
mypy reads code without running it, and finds places where a value may not be what the code
takes it for. Run the check, read the message, and fix the cause. Do not use v.norm().
"""

import math

from fromscratch import Vector


def vector_length(v: Vector) -> float:
    """The square root of the sum of the squared entries, as in Pythagoras' theorem.

    >>> vector_length(Vector(3, 4))
    5.0
    """
    # BEGIN SOLUTION
    total = 0.0
    # STUB
    # total: int = 0
    # END SOLUTION
    for entry in v:
        total += entry * entry
    return math.sqrt(total)


# HINT: `total: int` is a promise that total always holds a whole number. Is it kept?
# HINT: Entries can be 0.5, so their squares add up to a float. Make the promise say so.
