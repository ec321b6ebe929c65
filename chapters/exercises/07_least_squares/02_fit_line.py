"""Fit the best straight line through points.

With one feature, least squares has a short formula. The slope is the covariance of x and y over the
variance of x, and the line passes through the point (mean of x, mean of y).
Use the library's mean, variance and covariance, but not its least-squares functions or models.
"""

from fromscratch import Vector, covariance, mean, variance


def fit_line(x: Vector, y: Vector) -> tuple[float, float]:
    """(intercept, slope) of the line with the least squared error. x is not constant.

    >>> fit_line(Vector(0, 2), Vector(1, 7))
    (1.0, 3.0)
    """
    # BEGIN SOLUTION
    slope = covariance(x, y) / variance(x)
    intercept = mean(y) - slope * mean(x)
    return intercept, slope
    # END SOLUTION


# HINT: Find the slope first. The intercept follows from it.
# HINT: The line passes through the means: mean(y) = intercept + slope * mean(x). Solve that.
