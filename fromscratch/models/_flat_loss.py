"""Descent on a log loss, which can be tiny and flat long before its minimum.

That happens where the classes are far apart. The logarithm of the loss has the same minimum, and
keeps a useful slope all the way, so descent follows that.
"""

import math
from typing import Protocol

from fromscratch._floats.rounding import EPSILON
from fromscratch.descent.loop import Descent, gradient_descent
from fromscratch.matrix import Matrix
from fromscratch.models._effort import DOUBT, step_budget, warn_not_converged
from fromscratch.vector import Vector

_ADVICE = (
    "Features of large or unequal sizes make a narrow valley: scale them first, with "
    "StandardScaler. Or allow more with max_steps, or use a smaller C."
)


class Loss(Protocol):
    """A positive cost on the features X, with its first and second derivatives."""

    X: Matrix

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
    # An entry is about derivative / curvature away from its best value.
    slack = DOUBT * max(tolerance, EPSILON) * max(1, theta.norm())
    pairs = zip(loss.gradient(theta), loss.curvatures(theta))
    converged = stopped and all(abs(slope) <= slack * curvature for slope, curvature in pairs)
    if not converged:
        warn_not_converged(steps, _ADVICE, stacklevel=4)
    return Descent(theta, steps, converged, list(map(math.exp, logarithms)))
