"""The parts of fitting a regression that are not its formula: effort, warnings and wording."""

import math
import warnings
from collections.abc import Callable
from typing import Protocol, TypeAlias

from fromscratch.descent._curvature import largest_eigenvalue
from fromscratch.descent._penalty import penalized
from fromscratch.descent.costs import MeanSquaredError
from fromscratch.descent.loop import Descent, gradient_descent
from fromscratch.errors import ConvergenceWarning, DivergenceError, SingularMatrixError
from fromscratch.formatting import counted
from fromscratch.matrix import Matrix
from fromscratch.scalars import EPSILON
from fromscratch.scaling import center
from fromscratch.stats import is_constant, mean
from fromscratch.vector import Vector

Progress: TypeAlias = Callable[[int, Vector, float], object]


class Settings(Protocol):
    """What a descent needs to know of LinearRegression's settings."""

    scaling: str | None
    learning_rate: float | None
    max_steps: int | None
    tolerance: float
    fit_intercept: bool
    ridge: float


def step_budget(design: Matrix) -> int:
    """As many steps as keep steps x rows x columns near 2e8: some seconds of work."""
    return max(100, min(200_000_000 // math.prod(design.shape), 2_000_000))


def descend_on_squares(
    Z: Matrix, y: Vector, settings: Settings, on_step: Progress | None
) -> tuple[Descent, float]:
    """Minimise the mean squared error on the scaled features Z. Also gives the rate used."""
    Z, y = Z.map(float), y.map(float)  # Fractions would grow longer with every step.
    design, offset = Z, Vector.zeros(Z.shape[1])
    weights = Vector.ones(Z.shape[1]) * float(settings.ridge) / len(y)
    if settings.fit_intercept:
        # The intercept starts at the mean of y. Fitting only the rest keeps a target near 1e9
        # from drowning the slopes' part of the gradient.
        design, offset = Z.with_intercept().map(float), Vector(mean(y), *offset)
        y, weights = y - offset[0], Vector(0, *weights)
    _require_squares_in_range(y)
    problem = MeanSquaredError(design, y)

    def stable_rate() -> float:
        curvature = largest_eigenvalue(problem._hessian_times, len(offset), rounds=1)
        return 2 / (curvature + 2 * max(weights) or 1)

    rate = settings.learning_rate or 0.75 * stable_rate()
    try:
        descent = gradient_descent(
            *penalized(problem.cost, problem.gradient, weights),
            Vector.zeros(len(offset)),
            learning_rate=rate,
            max_steps=step_budget(design) if settings.max_steps is None else settings.max_steps,
            tolerance=settings.tolerance,
            on_step=on_step and (lambda step, theta, cost: on_step(step, theta + offset, cost)),
        )
    except DivergenceError as error:
        raise DivergenceError(
            f"descent diverged at step {error.step:,}: the learning rate {float(rate):g} is too "
            f"large. On these features it is stable below {stable_rate():.5g}; with "
            "learning_rate=None a safe one is chosen.",
            error.step,
            error.costs,
        ) from None

    converged = descent.converged
    if converged and settings.scaling is None:
        slope = problem.gradient(descent.theta) + 2 * weights * descent.theta
        converged = _settled_in_any_units(design, y, slope, descent.theta, settings)
    if not converged:
        advice = (
            "Unscaled features make a narrow valley: use scaling='z_score'."
            if settings.scaling is None
            else "Check the learning rate, allow more with max_steps, or use method='qr'."
        )
        warn_not_converged(descent.steps, advice, stacklevel=4)
    return Descent(descent.theta + offset, descent.steps, converged, descent.costs), rate


def _settled_in_any_units(
    X: Matrix, y: Vector, slope: Vector, theta: Vector, settings: Settings
) -> bool:
    """Whether each derivative is small for its own column. A tiny feature hides in the total."""
    rounding = 100 * EPSILON * (abs(X) @ abs(theta)).norm()
    allowed = (1000 * settings.tolerance * y.norm() + rounding) * 2 / len(y)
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


def warn_not_converged(steps: int, advice: str, stacklevel: int) -> None:
    """Warn, at the line that called `fit`, that the coefficients are not the best ones."""
    warnings.warn(
        f"descent had not converged after {counted(steps, 'step')}, so the coefficients may be "
        f"far from the best ones. {advice}",
        ConvergenceWarning,
        stacklevel=stacklevel,
    )


def ridge_rows(ridge: float, scale: Vector, intercept: bool) -> list[Vector]:
    """Made-up rows with the target 0, whose squared errors are ridge * (scale * slope) ** 2."""
    rows = Matrix.identity(len(scale)) * scale * math.sqrt(ridge)
    return [Vector(0, *row) if intercept else row for row in rows]


def dependent_feature(
    error: SingularMatrixError, X: Matrix, names: list[str] | None, intercept: bool
) -> SingularMatrixError:
    """The solver's error, told in terms of the user's own columns."""
    column = error.column - intercept
    others = tuple(j - intercept for j in error.depends_on if j >= intercept)

    def name(j: int) -> str:
        return f"column {j}" + (f" ({names[j]!r})" if names else "")

    if len(X) < X.shape[1] + intercept:
        cause = (
            f"cannot be told apart from the others: {counted(len(X), 'row')} cannot settle "
            f"{X.shape[1] + intercept} coefficients"
        )
    elif others:
        cause = f"is, within rounding, a linear function of {', '.join(map(name, others))}"
    else:
        cause = "is constant, within rounding"
    return SingularMatrixError(
        f"{name(column)} of X {cause}. Many coefficients fit equally well: drop that column "
        "(counting from 0), or use ridge > 0.",
        column,
        others,
    )
