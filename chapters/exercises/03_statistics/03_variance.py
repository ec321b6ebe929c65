"""Measure spread: the mean squared deviation from the mean.

    variance = ((x[0] - mean) ** 2 + (x[1] - mean) ** 2 + ...) / (N - ddof)

N is the number of values. ddof is 0 for a whole population, and 1 for a sample from one.
A larger ddof is rare: put it into the same formula, or refuse it with a ValueError.
You may import mean from fromscratch, but not variance, std or covariance.
"""

# BEGIN SOLUTION
from fromscratch import Vector, mean

# STUB
# from fromscratch import Vector
# END SOLUTION


def variance(x: Vector, ddof: int = 0) -> float:
    """The variance of x, which has more than ddof values.

    >>> variance(Vector(1, 3))  # The mean is 2, so the deviations are -1 and 1.
    1.0
    >>> variance(Vector(1, 3), ddof=1)
    2.0
    """
    # BEGIN SOLUTION
    mu = mean(x)
    total = sum((value - mu) ** 2 for value in x)
    return total / (len(x) - ddof)
    # END SOLUTION


# HINT: Work in three steps: find the mean, add up the squared deviations from it, divide.
# HINT: Square each deviation before adding: (value - mu) ** 2.
# HINT: Divide the total by (len(x) - ddof), with the parentheses.
