"""Other directions than the plain gradient. Each wraps one direction function in another."""

from fromscratch.descent._blame import Gradient, try_cost
from fromscratch.descent._watch import Watch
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


def backtracking(slope_at: Gradient, watch: Watch, rate: Scalar) -> Gradient:
    """The gradient, halved until the step wins half of what the slope promises (Armijo's rule).

    Each search starts from twice the last accepted share, so most need one or two tries.
    """
    share = 1.0

    def direction(theta: Vector) -> Vector:
        nonlocal share
        slope, jitter = slope_at(theta), watch.jitter()
        share = min(2 * share, 1.0)
        while share > 0:
            step = rate * (share * slope)
            gain = watch.costs[-1] - try_cost(watch.cost, theta - step)
            if abs(gain) <= jitter:
                # The costs are too close to compare. On a parabola the rule says "do not pass
                # the lowest point", and the gradient can still tell that.
                if watch.gradient(theta - step) @ slope >= 0:
                    watch.require_reason_to_stall(slope)
                    break
            elif gain >= step @ slope / 2:
                break
            share /= 2
        return share * slope

    return direction
