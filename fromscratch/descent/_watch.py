"""Watching a descent: has it arrived, and has it gone uphill?

On paper both are easy. In floats, the cost and the gradient near a minimum are mostly rounding
error, and both jitter. Rounding moves theta by about EPSILON * |theta|, and the cost's curvature
says what that does to the gradient and to the cost.
"""

import math

from fromscratch._floats.rounding import EPSILON
from fromscratch._guards import require_vector
from fromscratch.descent.costs import Cost, Gradient, checked_cost
from fromscratch.linalg.power_iteration import generic_direction
from fromscratch.scalars import Scalar
from fromscratch.vector import Vector

ROUNDING = 16 * EPSILON  # What a formula of several operations may be off by, as a share.
SAME_COST = 1e-12  # A cost sums many terms, so two that differ by this share may really be equal.
NUDGE = 1e-6  # A share of theta that is far above rounding, and still leaves a curve straight.
STEEP = 1000  # A start counts as at most this many times steeper than the present cost warrants.
EXPLOSION = 1e6  # No swing of momentum, and no unlucky batch, multiplies a cost by this.
WINDOW, RECORDS = 20, 5  # Nor do they set a new record in this many stretches of steps, running.


class UphillError(ArithmeticError):
    """What was seen. Its cause is found later, in _blame.py."""


class Watch:
    """Keeps the costs of one descent, and its best point so far."""

    def __init__(
        self,
        cost: Cost,
        gradient: Gradient,
        start: Vector,
        slope: Vector,
        learning_rate: Scalar,
        tolerance: float,
        momentum: Scalar,
        batch_gradient: Gradient | None,
    ) -> None:
        self.cost, self.gradient, self.batch_gradient = cost, gradient, batch_gradient
        self.learning_rate, self.tolerance, self.momentum = learning_rate, tolerance, momentum
        self.costs = [checked_cost(cost(start), "the start")]
        require_vector(slope, "the gradient at the start")
        self.lowest, self.best_theta, self.best_slope = self.costs[0], start, slope
        self._steepness = slope.norm()
        self._goal = tolerance * self._steepness
        self.converged = not any(slope)
        self._curvature, self._measured_at = 0.0, 0
        self._highest, self._records = self.costs[0], 0

    def record(self, theta: Vector, cost: float, slope: Vector, rate: Scalar) -> None:
        """Take note of a step, and set `converged`, or raise an UphillError."""
        steepness = slope.norm()
        if isinstance(cost, complex) or not abs(cost) + steepness + theta.norm() < math.inf:
            raise UphillError("is no longer finite or defined")
        self.costs.append(cost)
        is_stuck = self.converged or (cost >= self.lowest and steepness >= self._steepness)

        if cost < self.lowest:
            self.lowest, self.best_theta, self.best_slope = cost, theta, slope
        elif self.momentum or self.batch_gradient:  # With these, the cost rises in normal use.
            if self._keeps_growing():
                raise UphillError(f"grew {_change(self.costs[0], cost)}")
        elif self._really_rose(theta, slope):
            raise UphillError(f"rose {_change(self.lowest, cost)}")

        self._steepness = steepness
        if steepness <= self._goal and self._has_settled(rate * steepness * steepness):
            self.converged = True
        else:  # It has also arrived if the floats have no more to give.
            self.converged = bool(is_stuck and steepness <= self._slope_jitter())

    def _has_settled(self, next_gain: float) -> bool:
        """Whether the cost is all but gone, or the next step would gain next to nothing of it."""
        first, cost, share = abs(self.costs[0]), abs(self.costs[-1]), self.tolerance**2
        return cost <= share * first or next_gain <= STEEP**2 * share * cost

    def _really_rose(self, theta: Vector, slope: Vector) -> bool:
        """Whether the rise is too large for rounding, or is just what the gradients foretell."""
        rise, blur = self.costs[-1] - self.lowest, 4 * ROUNDING * self.best_theta.norm()
        if rise <= SAME_COST * abs(self.lowest) or rise <= self.curvature() * blur * blur:
            return False
        foretold = (self.best_slope + slope) / 2 @ (theta - self.best_theta)
        return rise > self.cost_jitter() or math.isclose(rise, foretold, rel_tol=0.01)

    def _keeps_growing(self) -> bool:
        """Whether the cost has exploded, or goes on setting records."""
        first, reach = self.costs[0], 1 / (1 - self.momentum)  # Momentum adds up so many slopes.
        size = max(abs(first), abs(self.costs[1] - first), self.cost_jitter())
        window = max(WINDOW, round(4 * reach))  # Longer than momentum takes to swing back.
        if (len(self.costs) - 1) % window == 0:
            peak = max(self.costs[-window:])
            self._records = self._records + 1 if peak > max(self._highest, first + size) else 0
            self._highest = max(self._highest, peak)
        return self._records >= RECORDS or self.costs[-1] - first > EXPLOSION * reach * size

    def cost_jitter(self) -> float:
        """The most that rounding can move a cost, even one written as x * x - 2 * x + 1."""
        size = max(1, self.best_theta.norm())
        terms = abs(self.costs[0]) + self.curvature() * size * size
        return ROUNDING * terms + SAME_COST * abs(self.lowest)

    def _slope_jitter(self) -> float:
        """A gradient this short is only rounding: that of theta, and that of the cost's terms."""
        curvature = self.curvature()
        terms = curvature * self.best_theta.norm() + math.sqrt(curvature * abs(self.lowest))
        return ROUNDING * terms

    def curvature(self) -> float:
        """How fast the gradient changes near the best theta. It settles, so it is seldom redone."""
        theta = self.best_theta
        if len(self.costs) >= 2 * self._measured_at:
            # At theta = 0, the length is that of a step which would use up the whole cost.
            h = NUDGE * (theta.norm() + math.sqrt(min(self.learning_rate, 1) * abs(self.lowest)))
            turn = self.gradient(theta + h * generic_direction(len(theta))) - self.best_slope
            self._curvature = turn.norm() / h if h and turn.norm() < math.inf else 0.0
            self._measured_at = len(self.costs)
        return self._curvature


def cost_or_infinity(cost: Cost, theta: Vector) -> float:
    """The cost at a trial point, which is infinitely bad if it overflows or is not defined."""
    try:
        value: float | complex = cost(theta)
    except (ArithmeticError, ValueError):
        return math.inf
    return math.inf if isinstance(value, complex) else value


def _change(before: float, after: float) -> str:
    """'from 64 to 576', with as many digits as it takes to tell the two apart."""
    a, b = float(before), float(after)
    digits = next((n for n in range(6, 17) if f"{a:.{n}g}" != f"{b:.{n}g}"), 17)
    return f"from {a:.{digits}g} to {b:.{digits}g}"
