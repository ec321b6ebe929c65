"""Count standard deviations from the mean.

    z = (x - mean) / standard deviation

Use the population's standard deviation (ddof=0). You may import mean, variance, std and center
from fromscratch, but not z_score or StandardScaler.
"""

# BEGIN SOLUTION
from fromscratch import Vector, mean, std

# STUB
# from fromscratch import Vector
# END SOLUTION


def z_score(x: Vector) -> Vector:
    """A new Vector with mean 0 and standard deviation 1. x is not constant.

    >>> z_score(Vector(1, 5))  # The mean is 3, and the standard deviation 2.
    Vector(-1.0, 1.0)
    """
    # BEGIN SOLUTION
    return (x - mean(x)) / std(x)
    # END SOLUTION


# HINT: First shift the values so that their mean is 0. Then divide them by their spread.
# HINT: Arithmetic on a Vector works on every entry, so x - mean(x) is all the deviations at once.
