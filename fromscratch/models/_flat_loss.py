"""Descent on a log loss, which can be tiny and flat long before its minimum.

That happens where the classes are far apart. The logarithm of the loss has the same minimum, and
keeps a useful slope all the way, so descent follows that. With three or more classes even this
is too slow, and `_lbfgs` chooses the steps.
"""

import math
from typing import Protocol

from fromscratch._floats.rounding import EPSILON
from fromscratch.descent.loop import Descent, gradient_descent
from fromscratch.matrix import Matrix
from fromscratch.models._effort import DOUBT, step_budget, warn_not_converged
from fromscratch.models._lbfgs import lbfgs
from fromscratch.vector import Vector

_ADVICE = (
    "Features of large or unequal sizes make a narrow valley: scale them first, with "
    "StandardScaler. Or allow more with max_steps, or use a smaller C."
)


class Loss(Protocol):
    """A positive cost on the features X, with its first and second derivatives."""

    X: Matrix
    penalties: Vector  # One for each entry of theta.

    def cost(self, theta: Vector) -> float: ...
    def gradient(self, theta: Vector) -> Vector: ...
    def curvatures(self, theta: Vector) -> Vector: ...


def descend_to_minimum(loss: Loss, max_steps: int | None, tolerance: float) -> Descent:
    """Descend from theta = 0, and give a warning unless every entry has reached its best value."""
    budget = step_budget(loss.X) // 20 + 100  # A line search computes several costs for each step.
    theta, steps, stopped, logarithms = gradient_descent(
        lambda theta: math.log(loss.cost(theta)),
        lambda theta: loss.gradient(theta) / loss.cost(theta),
        Vector.zeros(loss.X.shape[1]),
        learning_rate=1e9,  # Only a ceiling: the line search finds each step's length.
        line_search=True,
        max_steps=budget if max_steps is None else max_steps,
        tolerance=tolerance,
    )
    return _checked(loss, Descent(theta, steps, stopped, [*map(math.exp, logarithms)]), tolerance)


def descend_quickly(loss: Loss, max_steps: int | None, tolerance: float) -> Descent:
    """Likewise, for a theta with a part for each class."""
    start = Vector.zeros(len(loss.penalties))
    if max_steps is None:
        classes = len(start) // loss.X.shape[1]
        max_steps = min(step_budget(loss.X) // (10 * classes) + 300, 5000)
    return _checked(loss, lbfgs(loss.cost, loss.gradient, start, max_steps, tolerance), tolerance)


def _checked(loss: Loss, descent: Descent, tolerance: float) -> Descent:
    theta, steps, stopped, costs = descent
    # An entry is about derivative / curvature away from its best value.
    slack = DOUBT * max(tolerance, EPSILON) * max(1, theta.norm())
    pairs = zip(loss.gradient(theta), loss.curvatures(theta))
    converged = stopped and all(abs(slope) <= slack * curvature for slope, curvature in pairs)
    if not converged:
        warn_not_converged(steps, _ADVICE, stacklevel=5)
    return Descent(theta, steps, converged, costs)
