"""Gradient descent: step against the gradient, again and again.

`descend` is the whole algorithm. `gradient_descent` runs it, keeps the costs, and knows when to
stop. Momentum, mini-batches and line search only change the direction that `descend` is given.
"""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from fromscratch._guards import require_count, require_number, require_vector
from fromscratch._shapes import sized
from fromscratch.descent._blame import Cost, Gradient, diverged
from fromscratch.descent._directions import backtracking, with_momentum
from fromscratch.descent._watch import Watch
from fromscratch.errors import ShapeError
from fromscratch.scalars import Scalar, as_entries
from fromscratch.vector import Vector, wrap

__all__ = ["Descent", "descend", "gradient_descent"]


class Descent(NamedTuple):
    """Where a descent ended. `costs` holds the start's cost, and then one for each step."""

    theta: Vector
    steps: int
    converged: bool
    costs: list[float]

    def __repr__(self) -> str:
        return (
            f"Descent(theta={self.theta!r}, steps={self.steps}, converged={self.converged}, "
            f"costs=[{self.costs[0]!r}, ..., {self.costs[-1]!r}])"
        )


def descend(gradient: Gradient, start: Vector, learning_rate: Scalar) -> Iterator[Vector]:
    """Yield theta after each update, for ever: theta <- theta - learning_rate * gradient(theta).

    >>> path = descend(lambda theta: 2 * theta, Vector(8), learning_rate=0.25)
    >>> next(path), next(path), next(path)
    (Vector(4.0), Vector(2.0), Vector(1.0))

    It does not look at the cost. Only a theta that is no longer finite is a DivergenceError.
    """
    require_vector(start, "start")
    require_number(learning_rate, "learning_rate")
    (rate,) = as_entries([learning_rate])  # A plain number, even if NumPy made it.
    theta, step = start, 0
    while True:
        slope, step = gradient(theta), step + 1
        _require_slope(slope, theta)
        # Every entry moves at once, by a gradient taken at the same old theta.
        theta = wrap([t - rate * g for t, g in zip(theta.elements, slope.elements)])
        if not math.hypot(*theta.elements) < math.inf:
            raise diverged(step, "theta is no longer finite", rate, honest_gradient=True)
        yield theta


def gradient_descent(
    cost: Cost,
    gradient: Gradient,
    start: Vector,
    *,
    learning_rate: Scalar,
    max_steps: int = 100_000,
    tolerance: float = 1e-10,
    on_step: Callable[[int, Vector, float], object] | None = None,
    momentum: Scalar = 0,
    batch_gradient: Gradient | None = None,
    line_search: bool = False,
) -> Descent:
    """Descend until the gradient has shrunk to `tolerance` times the start's, or to rounding.

    >>> run = gradient_descent(lambda v: v @ v, lambda v: 2 * v, Vector(8), learning_rate=0.25)
    >>> run.converged, run.steps, run.costs[:3]
    (True, 34, [64, 16.0, 4.0])

    `tolerance=0` runs all the steps, and `on_step(step, theta, cost)` is called after each.
    `momentum` is the share of the last step that is added to the next. `batch_gradient` steers
    in place of the whole gradient. `line_search` halves each step until the cost falls enough.

    `converged` is about the gradient. From a start on very steep walls, a flat floor can pass
    for the minimum, so scale the features. A cost that rises is a DivergenceError; with momentum
    or batches, only one that goes on rising.
    """
    _require_settings(max_steps, tolerance, momentum, batch_gradient, line_search)
    require_vector(start, "start")
    require_number(learning_rate, "learning_rate")
    theta = start[:]
    slope = gradient(theta)
    _require_slope(slope, theta)
    may_rise = bool(momentum or batch_gradient)
    watch = Watch(cost, gradient, theta, slope, learning_rate, momentum if may_rise else None)
    goal = tolerance * slope.norm()

    def latest_slope(_: Vector) -> Vector:
        return slope  # The loop below keeps it fresh for its stopping test, so reuse it.

    direction = batch_gradient or latest_slope
    if momentum:
        direction = with_momentum(direction, momentum)
    if line_search:
        direction = backtracking(direction, watch, learning_rate)
    path = descend(direction, theta, learning_rate)

    step, converged = 0, not any(slope)
    while step < max_steps and (not converged or tolerance == 0):
        theta, step = next(path), step + 1
        slope, steepness, only_rounding = watch.look(theta)
        converged = steepness <= goal or only_rounding
        if on_step:
            on_step(step, theta[:], watch.costs[-1])
    return Descent(theta, step, converged, watch.costs)


def _require_slope(slope: Vector, theta: Vector) -> None:
    if not isinstance(slope, Vector):
        raise TypeError(
            f"the gradient must return a Vector, not a {type(slope).__name__}. With one "
            "parameter, return Vector(derivative)."
        )
    if len(slope.elements) != len(theta.elements):
        raise ShapeError(
            f"the gradient returned {sized(slope)}, but it needs one derivative for each entry "
            f"of theta ({len(theta)})"
        )


def _require_settings(
    max_steps: int, tolerance: float, momentum: Scalar, batches: Gradient | None, line_search: bool
) -> None:
    require_count(max_steps, "max_steps", least=0)
    require_number(tolerance, "tolerance", zero_allowed=True)
    require_number(momentum, "momentum", zero_allowed=True)
    if momentum >= 1:
        raise ValueError(f"momentum must be below 1 or old steps never fade, but it is {momentum}")
    if line_search and (momentum or batches):
        raise ValueError(
            "line_search needs a direction that is sure to go downhill, which momentum and "
            "batches do not give: choose one or the other"
        )
