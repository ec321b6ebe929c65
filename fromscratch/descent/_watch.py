"""Watching a descent: has it gone uphill, and has it reached the limit of the floats?

Near a minimum the cost and the gradient are mostly rounding error, and both jitter. How much
depends on the size of theta and on how sharply the cost curves, so the curvature is measured.
"""

import math
from collections.abc import Callable
from typing import TypeAlias

from fromscratch._checks import require_vector
from fromscratch.errors import DivergenceError
from fromscratch.scalars import EPSILON, Scalar, as_scalar, is_finite
from fromscratch.vector import Vector

Cost: TypeAlias = Callable[[Vector], float]
Gradient: TypeAlias = Callable[[Vector], Vector]

_COST_ROUNDING = 1e-12  # Costs that differ by less than this share may differ only by rounding.


class Watch:
    """Evaluates each new theta, keeps the costs, and raises if the descent diverges.

    `momentum` is None for plain descent, where no real rise is allowed.
    """

    def __init__(
        self,
        cost: Cost,
        gradient: Gradient,
        start: Vector,
        slope: Vector,
        rate: Scalar,
        momentum: Scalar | None,
    ) -> None:
        self.cost, self.gradient, self.rate, self.momentum = cost, gradient, float(rate), momentum
        self.costs = [_first_cost(cost, start)]
        require_vector(slope, "the gradient at the start")
        self.lowest, self.best_theta = self.costs[0], start
        self.curvature, self.measured_at = 0.0, 0
        self.highest, self.record_windows = self.costs[0], 0

    def look(self, theta: Vector) -> tuple[Vector, float, bool]:
        """The gradient at theta, its length, and whether that is only rounding error."""
        try:
            cost, slope = self.cost(theta), self.gradient(theta)
            steepness = math.hypot(*slope.elements)
        except OverflowError:
            cost = steepness = math.inf
        if not abs(cost) + steepness < math.inf:
            raise self._diverged(len(self.costs), "is no longer finite")
        self.costs.append(cost)
        if cost < self.lowest:
            self.lowest, self.best_theta = cost, theta
            return slope, steepness, False

        step, jitter = len(self.costs) - 1, self.jitter()
        if self.momentum is None and cost > self.lowest + jitter:
            raise self._diverged(step, f"rose from {float(self.lowest):.6g} to {float(cost):.6g}")
        if self.momentum is not None and self._keeps_growing(float(self.momentum), jitter):
            raise self._diverged(step, f"grew from {float(self.costs[0]):.6g} to {float(cost):.6g}")
        felt = self.curvature * self.best_theta.norm()
        rounding = 4 * EPSILON * (felt + math.sqrt(self.curvature * abs(self.lowest)))
        return slope, steepness, steepness <= rounding

    def jitter(self) -> float:
        """How far rounding alone can move the cost around the best theta."""
        if len(self.costs) >= 2 * self.measured_at:  # Ever more rarely, since it settles too.
            self.curvature, self.measured_at = self._measure_curvature(), len(self.costs)
        size = self.best_theta.norm()
        cancelled = abs(self.costs[0]) + self.curvature * size * size
        return 16 * EPSILON * cancelled + _COST_ROUNDING * abs(self.lowest)

    def require_reason_to_stall(self, slope: Vector) -> None:
        """A line search that gains nothing must be near a minimum, or have a tiny rate."""
        promises_more = slope @ slope > 1e4 * self.jitter() * self.curvature > 0
        if promises_more and not self._gradient_matches_cost():
            raise self._diverged(len(self.costs), "stopped falling on a steep slope")

    def _measure_curvature(self) -> float:
        """How fast the gradient changes near the best theta, in about the worst direction."""
        theta = self.best_theta
        nudge = 1e-6 * (theta.norm() + math.sqrt(min(self.rate, 1) * abs(self.lowest)))
        slope = change = self.gradient(theta)
        for _ in range(3):  # A few rounds of power iteration.
            if not (nudge and 0 < change.norm() < math.inf):
                return 0.0
            change = self.gradient(theta + nudge * (change / change.norm())) - slope
        return change.norm() / nudge if change.norm() < math.inf else 0.0

    def _keeps_growing(self, momentum: float, jitter: float) -> bool:
        """Whether the cost has exploded, or has set a new record in five windows running."""
        first, step = self.costs[0], len(self.costs) - 1
        scale = max(abs(first), abs(self.costs[1] - first), jitter)
        window = max(20, round(4 / (1 - momentum)))  # Longer than momentum takes to swing back.
        if step % window == 0:
            peak = max(self.costs[-window:])
            is_record = peak > max(self.highest, first + scale)
            self.record_windows = self.record_windows + 1 if is_record else 0
            self.highest = max(self.highest, peak)
        return self.record_windows >= 5 or self.costs[-1] - first > 1e6 * scale / (1 - momentum)

    def _gradient_matches_cost(self) -> bool:
        """Whether the cost climbs along the gradient as steeply as the gradient says."""
        theta, slope = self.best_theta, self.gradient(self.best_theta)
        steepness = slope.norm()

        def matches(h: float) -> bool:
            nudge = h * (slope / steepness)
            climb = self.try_cost(theta + nudge) - self.try_cost(theta - nudge)
            return abs(climb - 2 * h * steepness) < h * steepness / 2

        lengths = (theta.norm() or 1, self.rate * steepness)
        return not steepness or any(matches(x / 1000**k) for x in lengths for k in (1, 2, 3))

    def try_cost(self, theta: Vector) -> float:
        """The cost at a trial point, which is infinitely bad if it overflows or has no cost."""
        try:
            return self.cost(theta)
        except (OverflowError, ValueError):
            return math.inf

    def _diverged(self, step: int, symptom: str) -> DivergenceError:
        if self._gradient_matches_cost():
            cause = _too_large(self.rate)
        else:
            cause = (
                "The gradient disagrees with the cost: check its sign and its factors against "
                "numeric_gradient(cost, theta)."
            )
        message = f"descent diverged at step {step:,}: the cost {symptom}. {cause}"
        return DivergenceError(message, step, tuple(self.costs))


def overflowed(step: int, rate: Scalar) -> DivergenceError:
    """The error for a theta that has left the floats."""
    return DivergenceError(
        f"descent diverged at step {step:,}: theta is no longer finite. {_too_large(float(rate))} "
        "If that does not help, check the gradient against numeric_gradient(cost, theta).",
        step,
    )


def _too_large(rate: float) -> str:
    return f"The learning rate {rate:g} is too large: try {rate / 10:g}, or scale the features."


def _first_cost(cost: Cost, start: Vector) -> float:
    value = cost(start)
    if as_scalar(value) is None:
        raise TypeError(f"the cost must return one number, not a {type(value).__name__}")
    if not is_finite(value):
        raise ValueError(f"the cost at the start is {value}, but it must be finite")
    return value
