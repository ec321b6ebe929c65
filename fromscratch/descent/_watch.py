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

COST_ROUNDING = 1e-12  # Costs that differ by less than this share may differ only by rounding.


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

        step, size = len(self.costs) - 1, self.best_theta.norm()
        if step >= 2 * self.measured_at:
            self.curvature, self.measured_at = self._measure_curvature(), step
        stiffness = self.curvature * size
        jitter = 16 * EPSILON * (abs(self.costs[0]) + stiffness * size)
        jitter += COST_ROUNDING * abs(self.lowest)
        if self.momentum is None and cost > self.lowest + jitter:
            raise self._diverged(step, f"rose from {float(self.lowest):.6g} to {float(cost):.6g}")
        if self.momentum is not None and self._keeps_growing(float(self.momentum), jitter):
            raise self._diverged(step, f"grew from {float(self.costs[0]):.6g} to {float(cost):.6g}")
        rounding = 4 * EPSILON * (stiffness + math.sqrt(self.curvature * abs(self.lowest)))
        return slope, steepness, steepness <= rounding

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

    def _diverged(self, step: int, symptom: str) -> DivergenceError:
        if _gradient_matches_cost(self.cost, self.gradient, self.best_theta, self.rate):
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


def cost_or_infinity(cost: Cost, theta: Vector) -> float:
    """The cost at a trial point, which is infinitely bad if it overflows or has no cost."""
    try:
        return cost(theta)
    except (OverflowError, ValueError):
        return math.inf


def _too_large(rate: float) -> str:
    return f"The learning rate {rate:g} is too large: try {rate / 10:g}, or scale the features."


def _gradient_matches_cost(cost: Cost, gradient: Gradient, theta: Vector, rate: float) -> bool:
    """Whether the cost climbs along the gradient as steeply as the gradient says."""
    slope = gradient(theta)
    steepness = slope.norm()
    if not steepness:
        return True
    for distance in (theta.norm() or 1, rate * steepness):
        for h in (1e-3 * distance, 1e-6 * distance, 1e-9 * distance):
            nudge = h * (slope / steepness)
            climb = cost_or_infinity(cost, theta + nudge) - cost_or_infinity(cost, theta - nudge)
            if abs(climb - 2 * h * steepness) < h * steepness / 2:
                return True
    return False


def _first_cost(cost: Cost, start: Vector) -> float:
    value = cost(start)
    if as_scalar(value) is None:
        raise TypeError(f"the cost must return one number, not a {type(value).__name__}")
    if not is_finite(value):
        raise ValueError(f"the cost at the start is {value}, but it must be finite")
    return value
