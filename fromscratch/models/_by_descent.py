"""Least squares by descent: choosing the start and the rate, and doubting the result."""

import math
from collections.abc import Callable
from typing import TypeAlias

from fromscratch._floats.rounding import EPSILON
from fromscratch.descent.costs import MeanSquaredError
from fromscratch.descent.loop import Descent, gradient_descent
from fromscratch.descent.rates import safe_rate
from fromscratch.errors import DivergenceError
from fromscratch.matrix import Matrix
from fromscratch.models._effort import DOUBT, step_budget, warn_not_converged
from fromscratch.models._settings import Settings
from fromscratch.stats import is_constant, mean
from fromscratch.vector import Vector

Progress: TypeAlias = Callable[[int, Vector, float], object]

SQUARABLE = 1e-150, 1e154  # The lengths whose squares are floats with all their digits.
UNSETTLED = 100 * EPSILON  # The share of the predictions that rounding may leave to a last theta.


class _PenalizedSquaredError(MeanSquaredError):
    """The mean squared error plus sum(penalties * theta ** 2)."""

    def __init__(self, X: Matrix, y: Vector, penalties: list[float]) -> None:
        super().__init__(X, y)
        self.penalties = Vector.of(penalties)

    def cost(self, theta: Vector) -> float:
        return super().cost(theta) + (self.penalties * theta) @ theta

    def gradient(self, theta: Vector) -> Vector:
        return super().gradient(theta) + 2 * self.penalties * theta

    def max_learning_rate(self) -> float:
        """The penalties add at most twice the largest of them to the curvature."""
        return 2 / (2 / super().max_learning_rate() + 2 * max(self.penalties))


def descend_on_squares(
    Z: Matrix, y: Vector, settings: Settings, on_step: Progress | None
) -> tuple[Descent, float]:
    """Minimise the mean squared error on the scaled features Z. Also gives the rate used."""
    # In floats, because Fractions would grow longer with every step.
    Z = (Z.with_intercept() if settings.fit_intercept else Z).map(float)
    penalties = [float(settings.ridge) / len(y)] * Z.shape[1]
    if settings.fit_intercept:
        penalties[0] = 0.0
    y, start = _take_out_level(Z, y.map(float), penalties)
    if any(y) and not SQUARABLE[0] < y.norm() < SQUARABLE[1]:
        raise OverflowError(
            "the squared errors of this target are outside the range of floats, so descent has "
            "no cost to follow. Change the target's units, or use method='qr'."
        )

    problem = _PenalizedSquaredError(Z, y, penalties) if any(penalties) else MeanSquaredError(Z, y)
    rate = float(settings.learning_rate or safe_rate(problem.max_learning_rate()))
    # With no intercept y keeps its mean, which may dwarf its spread in the first gradient.
    spread_share = max((y - mean(y)).norm() / y.norm(), EPSILON) if any(y) else 1
    try:
        theta, steps, stopped, costs = gradient_descent(
            problem.cost,
            problem.gradient,
            Vector.zeros(len(start)),
            learning_rate=rate,
            max_steps=step_budget(Z) if settings.max_steps is None else settings.max_steps,
            tolerance=settings.tolerance * spread_share,
            on_step=on_step and (lambda step, theta, cost: on_step(step, start + theta, cost)),
        )
    except DivergenceError as error:
        raise DivergenceError(
            f"descent diverged at step {error.step:,}: the learning rate {rate:g} is too large. "
            f"On these features it is stable below {problem.max_learning_rate():.5g}; with "
            "learning_rate=None a safe one is chosen.",
            error.step,
            error.costs,
        ) from None

    converged = stopped and _each_entry_has_settled(Z, y, theta, problem.gradient(theta), settings)
    if not converged:
        if settings.scaling is None:
            advice = "Unscaled features make a narrow valley: use scaling='z_score'."
        elif stopped:
            advice = "The columns differ too much in size for descent: use method='qr'."
        else:
            advice = "Check the learning rate, allow more with max_steps, or use method='qr'."
        warn_not_converged(steps, advice, stacklevel=4)
    return Descent(start + theta, steps, converged, costs), rate


def _take_out_level(X: Matrix, y: Vector, penalties: list[float]) -> tuple[Vector, Vector]:
    """Let a constant column, if there is one, account for the mean of y from the start.

    Gives the rest of y, and that start. Fitting only the rest keeps a target near 1e9 from
    drowning the slopes' part of the gradient.
    """
    start = [0.0] * X.shape[1]
    for j, (column, penalty) in enumerate(zip(X.T, penalties)):
        if is_constant(column) and column[0] != 0 and penalty == 0:
            start[j] = mean(y) / column[0]
            return y - mean(y), Vector.of(start)
    return y, Vector.of(start)


def _each_entry_has_settled(
    X: Matrix, y: Vector, theta: Vector, slope: Vector, settings: Settings
) -> bool:
    """Whether each derivative is small for its own column. A tiny feature hides in the total."""
    columns = X.T
    rounding = UNSETTLED * sum(abs(entry) * column.norm() for entry, column in zip(theta, columns))
    allowed = (DOUBT * settings.tolerance * (y - mean(y)).norm() + rounding) * 2 / len(y)
    for column, derivative in zip(columns, slope):
        if settings.fit_intercept and not is_constant(column):  # As if it had been centred.
            column, derivative = column - mean(column), derivative - mean(column) * slope[0]
        if abs(derivative) > allowed * math.hypot(column.norm(), math.sqrt(settings.ridge)):
            return False
    return True
