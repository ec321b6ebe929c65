"""Gradient descent: step against the gradient, again and again.

`descend` is the whole algorithm. `gradient_descent` is the same loop for real use: it keeps the
costs and knows when to stop, and it can use momentum, mini-batches or a line search.
"""

import math
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from fromscratch._guards import require_count, require_number, require_vector
from fromscratch.descent._blame import overflowed, undefined, went_uphill
from fromscratch.descent._line_search import backtrack
from fromscratch.descent._watch import Watch
from fromscratch.descent.costs import Cost, Gradient, checked_slope
from fromscratch.scalars import Scalar
from fromscratch.vector import Vector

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
    theta = start
    for step in count(1):
        slope = checked_slope(gradient(theta), theta)
        theta = theta - learning_rate * slope  # Every entry moves at once, from the same old theta.
        if not theta.norm() < math.inf:
            raise overflowed(step, learning_rate)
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

    After a very steep start, even a valley's floor is flat by comparison. So the descent also goes
    on while its steps still lower the cost, unless only `tolerance ** 2` of the first cost is left.

    A cost that rises is a DivergenceError; with momentum or batches, only one that goes on rising.
    """
    require_vector(start, "start")
    require_number(learning_rate, "learning_rate")
    require_count(max_steps, "max_steps", least=0)
    require_number(tolerance, "tolerance", zero_allowed=True)
    _require_options(momentum, batch_gradient, line_search)
    watch = Watch(cost, gradient, start.copy(), learning_rate, tolerance)
    theta, slope, rate, costs = watch.best_theta, watch.best_slope, learning_rate, watch.costs
    velocity: Vector | float = 0

    for step in count(1):
        converged = watch.has_converged(theta, slope, rate)
        if step > max_steps or (converged and tolerance > 0):
            break
        if batch_gradient:
            slope = checked_slope(batch_gradient(theta), theta)
        if momentum:  # Zig-zags cancel in this running sum, and steady slopes add up.
            slope = velocity = momentum * velocity + slope
        if line_search:
            rate = backtrack(watch, theta, slope, rate)
        theta = theta - rate * slope
        try:
            height, slope = cost(theta), gradient(theta)
        except (ArithmeticError, ValueError) as error:
            raise undefined(watch, theta, f" ({error})") from error
        if isinstance(height, complex) or not abs(height) < math.inf:
            raise undefined(watch, theta)
        costs.append(height)
        if height >= watch.lowest and watch.has_diverged(theta, slope, momentum, batch_gradient):
            raise went_uphill(watch, theta, slope, momentum, batch_gradient)
        if on_step:
            on_step(step, theta.copy(), height)

    if not theta.norm() < math.inf:
        raise overflowed(step - 1, rate)
    return Descent(theta, step - 1, converged, costs)


def _require_options(momentum: Scalar, batches: Gradient | None, line_search: bool) -> None:
    require_number(momentum, "momentum", zero_allowed=True)
    if momentum >= 1:
        raise ValueError(f"momentum must be below 1 or old steps never fade, not {momentum}")
    if line_search and (momentum or batches):
        raise ValueError(
            "line_search needs a direction that is sure to go downhill, which momentum and "
            "batches do not give: choose one or the other"
        )
