"""Choosing a learning rate: from the stable limit if it is known, or by trying several."""

import math
from collections.abc import Iterable
from typing import Literal, NamedTuple

from fromscratch.descent.costs import Cost, Gradient
from fromscratch.descent.loop import gradient_descent
from fromscratch.errors import DivergenceError
from fromscratch.vector import Vector

__all__ = ["Trial", "sweep_learning_rates"]


def safe_rate(max_rate: float) -> float:
    """Three quarters of the largest stable rate. A flat cost has no limit, and gets 1.

    A round bowl is fastest at half the limit, and a narrow valley just under it. Between the two,
    the error in the steepest direction still halves at each step.
    """
    return 0.75 * max_rate if max_rate < math.inf else 1.0


class Trial(NamedTuple):
    """How one learning rate fared. `costs` starts with the start's cost."""

    rate: float
    costs: list[float]
    verdict: Literal["diverges", "too slow", "good"]

    def __repr__(self) -> str:
        costs = f"[{self.costs[0]!r}, ..., {self.costs[-1]!r}]"
        return f"Trial(rate={self.rate!r}, costs={costs}, verdict={self.verdict!r})"


def sweep_learning_rates(
    cost: Cost,
    gradient: Gradient,
    start: Vector,
    rates: Iterable[float] = (0.0001, 0.001, 0.01, 0.1, 1.0),
    *,
    max_steps: int = 500,
    tolerance: float = 1e-10,
) -> list[Trial]:
    """Descend briefly at each rate. It is good if it converges, and too slow if it only falls.

    >>> trials = sweep_learning_rates(lambda v: v @ v, lambda v: 2 * v, Vector(8), [0.01, 0.3, 2])
    >>> [trial.verdict for trial in trials]
    ['too slow', 'good', 'diverges']

    A rate just under the stable limit is too slow as well: it zig-zags.
    """

    def try_rate(rate: float) -> Trial:
        try:
            run = gradient_descent(
                cost, gradient, start, learning_rate=rate, max_steps=max_steps, tolerance=tolerance
            )
        except DivergenceError as error:
            return Trial(rate, list(error.costs) or [cost(start)], "diverges")
        return Trial(rate, run.costs, "good" if run.converged else "too slow")

    return [try_rate(rate) for rate in rates]
