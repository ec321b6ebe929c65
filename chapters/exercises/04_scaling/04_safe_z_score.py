"""Standardize a column that may be constant.

A constant column has no spread to divide by. Scalers turn it into zeros, since every value equals
the mean. The hard part is to recognise one: in floats the mean of (0.1, 0.1, 0.1) can come out a
little off, while a real feature, such as a length in metres, can be as small as 1e-12.

You may use the library's z_score, which refuses constant data, but not its StandardScaler.
"""

from fromscratch import Vector, z_score


def safe_z_score(x: Vector) -> Vector:
    """The z-scores of x, or zeros if x is constant.

    >>> safe_z_score(Vector(1, 5))
    Vector(-1.0, 1.0)
    >>> safe_z_score(Vector(7, 7, 7))
    Vector(0, 0, 0)
    """
    # BEGIN SOLUTION
    if min(x) == max(x):
        return Vector.zeros(len(x))
    return z_score(x)
    # END SOLUTION


# HINT: Any threshold such as 1e-9 is wrong for data in small enough units. Find a test that does
#   no arithmetic, and so cannot round.
# HINT: All the values are equal exactly when the smallest equals the largest.
