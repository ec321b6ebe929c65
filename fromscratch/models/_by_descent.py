"""LinearRegression by descent: choosing the start and the rate, and doubting the result."""

import math
from collections.abc import Callable
from typing import Protocol, TypeAlias

from fromscratch.descent._curvature import largest_eigenvalue
from fromscratch.descent._penalty import penalized
from fromscratch.descent.costs import MeanSquaredError
from fromscratch.descent.loop import Descent, gradient_descent
from fromscratch.errors import DivergenceError
from fromscratch.matrix import Matrix
from fromscratch.models._effort import step_budget, warn_not_converged
from fromscratch.scalars import EPSILON, Scalar
from fromscratch.scaling import center
from fromscratch.stats import is_constant, mean
from fromscratch.vector import Vector

Progress: TypeAlias = Callable[[int, Vector, float], object]


class Settings(Protocol):
    """What a descent needs to know of LinearRegression's settings."""

    scaling: str | None
    learning_rate: Scalar | None
    max_steps: int | None
    tolerance: float
    fit_intercept: bool
    ridge: Scalar


def descend_on_squares(
    Z: Matrix, y: Vector, settings: Settings, on_step: Progress | None
) -> tuple[Descent, float]:
    """Minimise the mean squared error on the scaled features Z. Also gives the rate used."""
    weights = Vector.ones(Z.shape[1]) * float(settings.ridge) / len(y)
    if settings.fit_intercept:
        Z, weights = Z.with_intercept(), Vector(0, *weights)
    design = Z.map(float)  # Fractions would grow longer with every step.
    y, offset = _take_out_level(design, y.map(float), weights)
    _require_squares_in_range(y)
    problem = MeanSquaredError(design, y)

    def stable_rate() -> float:
        curvature = largest_eigenvalue(problem._hessian_times, len(offset), rounds=1)
        return 2 / (curvature + 2 * max(weights) or 1)

    rate = float(settings.learning_rate or 0.75 * stable_rate())
    # If y's mean is still in it, it may dwarf its spread and swell the first gradient. Go further.
    spread_share = max(center(y).norm() / y.norm(), EPSILON) if any(y) else 1
    try:
        descent = gradient_descent(
            *penalized(problem.cost, problem.gradient, weights),
            Vector.zeros(len(offset)),
            learning_rate=rate,
            max_steps=step_budget(design) if settings.max_steps is None else settings.max_steps,
            tolerance=settings.tolerance * spread_share,
            on_step=on_step and (lambda step, theta, cost: on_step(step, theta + offset, cost)),
        )
    except DivergenceError as error:
        raise DivergenceError(
            f"descent diverged at step {error.step:,}: the learning rate {rate:g} is too "
            f"large. On these features it is stable below {stable_rate():.5g}; with "
            "learning_rate=None a safe one is chosen.",
            error.step,
            error.costs,
        ) from None

    slope = problem.gradient(descent.theta) + 2 * weights * descent.theta
    converged = descent.converged and _settled_in_any_units(
        design, y, slope, descent.theta, settings
    )
    if not converged:
        if settings.scaling is None:
            advice = "Unscaled features make a narrow valley: use scaling='z_score'."
        elif descent.converged:
            advice = "The columns differ too much in size for descent: use method='qr'."
        else:
            advice = "Check the learning rate, allow more with max_steps, or use method='qr'."
        warn_not_converged(descent.steps, advice, stacklevel=4)
    return Descent(descent.theta + offset, descent.steps, converged, descent.costs), rate


def _take_out_level(X: Matrix, y: Vector, weights: Vector) -> tuple[Vector, Vector]:
    """Let a constant column, if there is one, account for the mean of y from the start.

    Gives the rest of y, and that start. Fitting only the rest keeps a target near 1e9 from
    drowning the slopes' part of the gradient.
    """
    start = Vector.zeros(X.shape[1])
    for j, column in enumerate(X.T):
        if is_constant(column) and column[0] != 0 and weights[j] == 0:
            start[j] = mean(y) / column[0]
            return y - mean(y), start
    return y, start


def _settled_in_any_units(
    X: Matrix, y: Vector, slope: Vector, theta: Vector, settings: Settings
) -> bool:
    """Whether each derivative is small for its own column. A tiny feature hides in the total."""
    rounding = 100 * EPSILON * (abs(X) @ abs(theta)).norm()
    allowed = (1000 * settings.tolerance * center(y).norm() + rounding) * 2 / len(y)
    for j, column in enumerate(X.T):
        derivative = slope[j]
        if settings.fit_intercept and not is_constant(column):  # As if it had been centred.
            column, derivative = center(column), derivative - mean(column) * slope[0]
        if abs(derivative) > allowed * math.hypot(column.norm(), math.sqrt(settings.ridge)):
            return False
    return True


def _require_squares_in_range(y: Vector) -> None:
    if any(y) and not 1e-150 < y.norm() < 1e154:
        raise OverflowError(
            "the squared errors of this target are outside the range of floats, so descent has "
            "no cost to follow. Change the target's units, or use method='qr'."
        )
