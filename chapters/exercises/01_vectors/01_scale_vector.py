"""Multiply every entry of a vector by a number.

The library writes this as c * v. Here you do that work yourself, one entry at a time.
You can loop over a Vector as over a list, and Vector.of(values) turns a list into a Vector.
"""

from fromscratch import Vector


def scale_vector(v: Vector, c: float) -> Vector:
    """A new Vector with each entry of v multiplied by c. v itself stays as it was.

    >>> scale_vector(Vector(1, 2, 3), 10)
    Vector(10, 20, 30)
    """
    # BEGIN SOLUTION
    return Vector.of([c * entry for entry in v])
    # END SOLUTION


# HINT: `for entry in v:` gives you the entries one by one.
# HINT: Start with an empty list, append c * entry for each entry, and return Vector.of(that list).
