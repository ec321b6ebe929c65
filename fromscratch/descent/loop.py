"""Gradient descent: step against the gradient, again and again.

`descend` is the whole algorithm. `gradient_descent` is the same loop for real use: it keeps the
costs and knows when to stop, and it can use momentum, mini-batches or a line search.
"""

from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from fromscratch._guards import require_count, require_number, require_vector
from fromscratch.descent._blame import guarded, require_downhill, require_finite
from fromscratch.descent._steering import Steering
from fromscratch.descent._watch import Watch, checked_slope
from fromscratch.descent.costs import Cost, Gradient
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
        require_finite(theta, step, learning_rate)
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
    steering = Steering(momentum, batch_gradient, line_search)
    watch = Watch(cost, gradient, start.copy(), learning_rate, tolerance)
    cost, gradient = guarded(cost, watch), guarded(gradient, watch)
    theta, rate, costs = watch.start, learning_rate, watch.costs

    for step in count(1):
        slope = gradient(theta)
        converged = watch.has_converged(theta, slope, rate)
        if step > max_steps or (converged and tolerance > 0):
            break
        rate, slope = steering.adjust(watch, rate, slope)
        theta = theta - rate * slope
        costs.append(cost(theta))
        require_downhill(watch, theta, momentum, batch_gradient)
        if on_step:
            on_step(step, theta.copy(), costs[-1])

    require_finite(theta, step - 1, rate)
    return Descent(theta, step - 1, converged, costs)
