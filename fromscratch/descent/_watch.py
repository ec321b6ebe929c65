"""Watching a descent: has it arrived, and has it gone uphill?

On paper both are easy. In floats, the cost and the gradient near a minimum are mostly rounding
error, and both jitter. Rounding moves theta by about EPSILON * |theta|, and the cost's curvature
says what that does to the gradient and to the cost.
"""

import math

from fromscratch._floats.rounding import EPSILON
from fromscratch._floats.units import generic_direction
from fromscratch._guards import require_vector
from fromscratch.descent.costs import Cost, Gradient, checked_cost, checked_slope
from fromscratch.scalars import Scalar
from fromscratch.vector import Vector

JITTER = 16 * EPSILON  # What a formula of several operations may be off by, as a share.
SAME_COST = 1e-12  # A cost sums many terms, so two that differ by this share may really be equal.
FORETOLD = 0.01  # A rise this near to what the gradients foretell is no accident of rounding.
NUDGE = 1e-6  # A share of theta that is far above rounding, and still leaves a curve straight.
STEEP = 1000  # A start counts as at most this many times steeper than the present cost warrants.
EXPLOSION = 1e6  # No swing of momentum, and no unlucky batch, multiplies a cost by this.
WINDOW, RECORDS = 20, 5  # Nor do they set a new record in this many stretches of steps, running.


class Watch:
    """Keeps the costs of one descent, and its best theta."""

    def __init__(
        self, cost: Cost, gradient: Gradient, start: Vector, learning_rate: Scalar, tolerance: float
    ) -> None:
        self.cost, self.gradient, self.learning_rate = cost, gradient, learning_rate
        self.costs = [checked_cost(cost(start), "the start")]
        self.best_theta, self.best_slope = start, checked_slope(gradient(start), start)
        require_vector(self.best_slope, "the gradient at the start")
        self._goal, self._share = tolerance * self.best_slope.norm(), tolerance**2
        self.lowest = self._steepness = math.inf
        self._converged, self._curvature, self._measured_at = False, 0.0, 0
        self._highest, self._records = self.costs[0], 0

    def has_converged(self, theta: Vector, slope: Vector, rate: Scalar) -> bool:
        """Take note of the gradient at the latest theta, and say whether that is a minimum."""
        cost, steepness = self.costs[-1], slope.norm()
        if has_fallen := cost < self.lowest:
            self.lowest, self.best_theta, self.best_slope = cost, theta, slope
        if steepness <= self._goal and (
            abs(cost) <= self._share * abs(self.costs[0])  # The cost is all but gone,
            or rate * steepness * steepness <= STEEP**2 * self._share * abs(cost)  # or the gain is.
        ):
            self._converged = True
        elif self._converged or (not has_fallen and steepness >= self._steepness):
            self._converged = bool(steepness <= self._slope_jitter())  # The floats have no more.
        self._steepness = steepness
        return self._converged

    def has_diverged(
        self, theta: Vector, slope: Vector, momentum: Scalar, batches: Gradient | None
    ) -> bool:
        """Whether the rise is too large for rounding, or is just what the gradients foretell."""
        if momentum or batches:  # These rise in normal use.
            return self._keeps_growing(momentum)
        rise, blur = self.costs[-1] - self.lowest, 4 * JITTER * self.best_theta.norm()
        if rise <= SAME_COST * abs(self.lowest) or rise <= self.curvature() * blur * blur:
            return False
        if rise > self.cost_jitter():
            return True
        foretold = (self.best_slope + slope) / 2 @ (theta - self.best_theta)
        return math.isclose(rise, foretold, rel_tol=FORETOLD)

    def _keeps_growing(self, momentum: Scalar) -> bool:
        """Whether the cost has exploded, or goes on setting records."""
        first, reach = self.costs[0], 1 / (1 - momentum)  # Momentum adds up so many slopes.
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
        return JITTER * terms + SAME_COST * abs(self.lowest)

    def _slope_jitter(self) -> float:
        """A gradient this short is only rounding: that of theta, and that of the cost's terms."""
        curvature = self.curvature()
        terms = curvature * self.best_theta.norm() + math.sqrt(curvature * abs(self.lowest))
        return JITTER * terms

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
