"""Repair a variance that fails far from zero.

This function is right on paper, and it passes simple tests. But for clock times, which are around
a billion seconds, it can return a negative variance. Rewrite it so that nothing large cancels.

You may use the library's mean and center, but not its variance, std or covariance.
"""

from fromscratch import Vector, mean


def stable_variance(x: Vector) -> float:
    """The population's variance (ddof=0), however far from zero the values lie.

    >>> stable_variance(Vector(4, 7, 13, 16))
    22.5
    >>> stable_variance(Vector(4, 7, 13, 16) + 1e9)
    22.5
    """
    # BEGIN SOLUTION
    deviations = x - mean(x)
    return mean(deviations**2)
    # STUB
    # return mean(x**2) - mean(x) ** 2
    # END SOLUTION


# HINT: How large are the two numbers that are subtracted, and how large is their difference?
# HINT: The digits are lost in the squares, so no repair after the subtraction can bring them back.
#   Make the numbers small before you square them.
# HINT: Go back to the definition: subtract the mean from every value, square, and take the mean.
