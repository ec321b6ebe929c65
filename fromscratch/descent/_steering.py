"""Other steps than the plain one: mini-batches, momentum, and a line search."""

from fromscratch._guards import require_number
from fromscratch.descent._blame import require_reason_to_stall
from fromscratch.descent._watch import Watch, checked_slope, cost_or_infinity
from fromscratch.descent.costs import Gradient
from fromscratch.scalars import Scalar
from fromscratch.vector import Vector


class Steering:
    """Changes the rate or the slope of each step. With no option chosen, it changes neither."""

    def __init__(self, momentum: Scalar, batches: Gradient | None, line_search: bool) -> None:
        require_number(momentum, "momentum", zero_allowed=True)
        if momentum >= 1:
            raise ValueError(f"momentum must be below 1 or old steps never fade, not {momentum}")
        if line_search and (momentum or batches):
            raise ValueError(
                "line_search needs a direction that is sure to go downhill, which momentum and "
                "batches do not give: choose one or the other"
            )
        self.momentum, self.batches, self.line_search = momentum, batches, line_search
        self.velocity: Vector | float = 0

    def adjust(self, watch: Watch, rate: Scalar, slope: Vector) -> tuple[Scalar, Vector]:
        """The rate and the slope for a step from watch.theta."""
        if self.batches:
            slope = checked_slope(self.batches(watch.theta), watch.theta)
        if self.momentum:  # Zig-zags cancel in this running sum, and steady slopes add up.
            slope = self.velocity = self.momentum * self.velocity + slope
        if self.line_search:  # Starting near the last rate, most searches need one or two tries.
            rate = backtrack(watch, slope, float(min(2 * rate, watch.learning_rate)))
        return rate, slope


def backtrack(watch: Watch, slope: Vector, rate: float) -> float:
    """Halve the rate until the step wins half of what the slope promises (Armijo's rule)."""
    while rate > 0:
        step = rate * slope
        gain = watch.costs[-1] - cost_or_infinity(watch.cost, watch.theta - step)
        if abs(gain) <= watch.cost_jitter():
            # The costs are too close to compare. On a parabola the rule says "do not pass the
            # lowest point", and the gradient can still tell that.
            if watch.gradient(watch.theta - step) @ slope >= 0:
                require_reason_to_stall(watch, slope)
                break
        elif gain >= step @ slope / 2:
            break
        rate /= 2
    return rate
