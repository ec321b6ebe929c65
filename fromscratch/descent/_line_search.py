"""A line search: let each step find its own rate."""

from fromscratch.descent._blame import require_reason_to_stall
from fromscratch.descent._watch import Watch, cost_or_infinity
from fromscratch.scalars import Scalar
from fromscratch.vector import Vector


def backtrack(watch: Watch, theta: Vector, slope: Vector, last_rate: Scalar) -> float:
    """Halve the rate until the step wins half of what the slope promises (Armijo's rule)."""
    rate = float(min(2 * last_rate, watch.learning_rate))  # From here, one or two tries are usual.
    while rate > 0:
        step = rate * slope
        gain = watch.costs[-1] - cost_or_infinity(watch.cost, theta - step)
        if abs(gain) <= watch.cost_jitter():
            # The costs are too close to compare. On a parabola the rule says "do not pass the
            # lowest point", and the gradient can still tell that.
            if watch.gradient(theta - step) @ slope >= 0:
                require_reason_to_stall(watch, slope)
                break
        elif gain >= step @ slope / 2:
            break
        rate /= 2
    return rate
