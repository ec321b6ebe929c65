"""Scale halfway: divide by the square root of the standard deviation.

    (x - mean) / sqrt(standard deviation)

Z-scores give every feature the same spread, even one that is mostly noise. Pareto scaling shrinks
large spreads, yet leaves them larger than small ones. Chemists use it for spectra.
"""

import math

from fromscratch import Vector, mean, std


def pareto_scale(x: Vector) -> Vector:
    """x centred and divided by the root of its standard deviation (ddof=0). x is not constant.

    >>> pareto_scale(Vector(1, 9))  # The mean is 5, and the standard deviation 4.
    Vector(-2.0, 2.0)
    """
    # BEGIN SOLUTION
    return (x - mean(x)) / math.sqrt(std(x))
    # END SOLUTION


# HINT: Start from your z-score. Only the divisor changes.
# HINT: std(x) is already a square root, of the variance. Take math.sqrt of it once more.
