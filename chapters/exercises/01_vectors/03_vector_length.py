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
    # total = 0
    # END SOLUTION
    for entry in v:
        total += entry * entry
    return math.sqrt(total)


# HINT: mypy gives a variable the type of the first value that it is assigned.
# HINT: The line that mypy names is fine. Look at the line where `total` starts.
