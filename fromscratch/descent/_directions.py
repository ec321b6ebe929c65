"""Other directions than the plain gradient. Each wraps one direction function in another."""

from fromscratch.descent._watch import COST_ROUNDING, Cost, Gradient, cost_or_infinity
from fromscratch.scalars import Scalar
from fromscratch.vector import Vector


def with_momentum(gradient: Gradient, momentum: Scalar) -> Gradient:
    """velocity <- momentum * velocity + gradient: zig-zags cancel, and steady slopes add up."""
    velocity: Vector | float = 0

    def direction(theta: Vector) -> Vector:
        nonlocal velocity
        velocity = gradient(theta) + momentum * velocity
        return velocity

    return direction


def backtracking(slope_at: Gradient, cost: Cost, gradient: Gradient, rate: Scalar) -> Gradient:
    """The gradient, halved until the step wins half of what the slope promises (Armijo's rule).

    Each search starts from twice the last accepted share, so most need one or two tries.
    """
    share = 1.0

    def direction(theta: Vector) -> Vector:
        nonlocal share
        slope, here = slope_at(theta), cost(theta)
        share = min(2 * share, 1.0)
        while share > 0:
            step = rate * (share * slope)
            gain = here - cost_or_infinity(cost, theta - step)
            if abs(gain) <= COST_ROUNDING * abs(here):
                # The costs are too close to compare. On a parabola the rule says "do not pass
                # the lowest point", and the gradient can still tell that.
                if gradient(theta - step) @ slope >= 0:
                    break
            elif gain >= step @ slope / 2:
                break
            share /= 2
        return share * slope

    return direction
