"""Bring coefficients fitted on z-scores back to the data's own units.

The model was fitted on z = (x - mu) / sigma, so it predicts

    theta[0] + theta[1] * (x[0] - mu[0]) / sigma[0] + theta[2] * (x[1] - mu[1]) / sigma[1] + ...

Multiply this out, and collect it into intercept + slope[0] * x[0] + slope[1] * x[1] + ...
"""

from fromscratch import Vector


def unscale_theta(theta: Vector, mu: Vector, sigma: Vector) -> Vector:
    """The intercept, then the slopes, of the same model for unscaled rows.

    theta starts with its intercept, so it is one entry longer than mu and sigma.

    >>> unscale_theta(Vector(180, 50), Vector(80), Vector(25))  # 180 + 50 (x - 80) / 25
    Vector(20.0, 2.0)
    """
    # BEGIN SOLUTION
    slopes = theta[1:] / sigma
    intercept = theta[0] - slopes @ mu
    return Vector(intercept).concat(slopes)
    # END SOLUTION


# HINT: What multiplies x[0] in the formula? That is its slope. theta[1:] is all but the intercept.
# HINT: The intercept is the prediction when every x is 0. Each feature takes slope * mu away from
#   theta[0].
