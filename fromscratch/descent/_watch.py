"""Watching a descent: has it gone uphill, and has it reached the limit of the floats?

Near a minimum the cost and the gradient are mostly rounding error, and both jitter. Rounding
moves theta by about EPSILON * |theta|, and the curvature says what that does to the gradient and
the cost, so it is measured. The whole numbers beside EPSILON below are safety margins.
"""

import math

from fromscratch._guards import require_vector
from fromscratch.descent._blame import Cost, Gradient, change, diverged, matches_cost, one_cost
from fromscratch.errors import DivergenceError
from fromscratch.scalars import EPSILON, Scalar
from fromscratch.vector import Vector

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
        self.costs = [one_cost(cost, start, "the start")]
        require_vector(slope, "the gradient at the start")
        self.lowest, self.best_theta, self.best_slope = self.costs[0], start, slope
        self._curvature, self._measured_at = 0.0, 0
        self._highest, self._record_windows = self.costs[0], 0

    def look(self, theta: Vector) -> tuple[Vector, float, bool]:
        """The gradient at theta, its length, and whether that is only rounding error."""
        step = len(self.costs)
        try:
            cost, slope = self.cost(theta), self.gradient(theta)
            steepness = math.hypot(*slope.elements)
        except (ArithmeticError, ValueError) as error:
            raise self._diverged(step, f"is no longer finite or defined ({error})") from error
        if isinstance(cost, complex) or not abs(cost) + steepness < math.inf:
            raise self._diverged(step, "is no longer finite or defined")
        self.costs.append(cost)
        if cost < self.lowest:
            self.lowest, self.best_theta, self.best_slope = cost, theta, slope
            return slope, steepness, False

        if self.momentum is None:
            if self._really_rose(theta, slope):
                raise self._diverged(step, f"rose {change(self.lowest, cost)}")
        elif self._keeps_growing(float(self.momentum)):
            raise self._diverged(step, f"grew {change(self.costs[0], cost)}")
        curvature = self.curvature()
        terms = curvature * self.best_theta.norm() + math.sqrt(curvature * abs(self.lowest))
        return slope, steepness, steepness <= 4 * EPSILON * terms

    def curvature(self) -> float:
        """How fast the gradient changes near the best theta, in about the worst direction."""
        if len(self.costs) >= 2 * self._measured_at:  # Ever more rarely, since it settles too.
            self._curvature, self._measured_at = self._measure_curvature(), len(self.costs)
        return self._curvature

    def jitter(self) -> float:
        """The most that rounding can move a cost, even one written as x * x - 2 * x + 1."""
        size = max(1, self.best_theta.norm())
        terms = abs(self.costs[0]) + self.curvature() * size * size
        return 16 * EPSILON * terms + _COST_ROUNDING * abs(self.lowest)

    def require_reason_to_stall(self, slope: Vector) -> None:
        """A line search that gains nothing must be near a minimum, or have a tiny rate."""
        promises_more = slope @ slope > 1e4 * self.jitter() * self.curvature() > 0
        if promises_more and not matches_cost(self.gradient, self.cost, self.best_theta, self.rate):
            raise self._diverged(len(self.costs), "stopped falling on a steep slope")

    def _really_rose(self, theta: Vector, slope: Vector) -> bool:
        """Whether the rise is too large for rounding, or is just what the gradients foretell."""
        rise, blur = self.costs[-1] - self.lowest, 64 * EPSILON * self.best_theta.norm()
        if rise <= _COST_ROUNDING * abs(self.lowest) + self.curvature() * blur * blur:
            return False
        foretold = (self.best_slope + slope) @ (theta - self.best_theta) / 2
        return rise > self.jitter() or abs(rise - foretold) < rise / 100

    def _keeps_growing(self, momentum: float) -> bool:
        """Whether the cost has exploded, or has set a new record in five windows running."""
        first, step = self.costs[0], len(self.costs) - 1
        scale = max(abs(first), abs(self.costs[1] - first), self.jitter())
        window = max(20, round(4 / (1 - momentum)))  # Longer than momentum takes to swing back.
        if step % window == 0:
            peak = max(self.costs[-window:])
            is_record = peak > max(self._highest, first + scale)
            self._record_windows = self._record_windows + 1 if is_record else 0
            self._highest = max(self._highest, peak)
        return self._record_windows >= 5 or self.costs[-1] - first > 1e6 * scale / (1 - momentum)

    def _measure_curvature(self) -> float:
        theta, turn = self.best_theta, self.best_slope
        nudge = 1e-6 * (theta.norm() + math.sqrt(min(self.rate, 1) * abs(self.lowest)))
        for _ in range(3):  # A few rounds of power iteration.
            if not (nudge and 0 < turn.norm() < math.inf):
                return 0.0
            turn = self.gradient(theta + nudge * (turn / turn.norm())) - self.best_slope
        return turn.norm() / nudge if turn.norm() < math.inf else 0.0

    def _diverged(self, step: int, symptom: str) -> DivergenceError:
        honest = matches_cost(self.gradient, self.cost, self.best_theta, self.rate)
        return diverged(step, f"the cost {symptom}", self.rate, honest, self.costs)
