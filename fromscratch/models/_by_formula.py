"""Least squares by a formula: one system of equations, with the ridge if there is one."""

import math
from collections.abc import Callable
from fractions import Fraction

from fromscratch._floats.kinds import kind_of
from fromscratch.errors import SingularMatrixError
from fromscratch.formatting import counted
from fromscratch.linalg.least_squares import least_squares, normal_equations
from fromscratch.linalg.systems import solve
from fromscratch.matrix import Matrix
from fromscratch.models._settings import Settings, split
from fromscratch.scalars import Scalar, exact
from fromscratch.scaling import unscale
from fromscratch.stats import mean
from fromscratch.vector import Vector

Solver = Callable[[Matrix, Vector], Vector]


def fit_by_formula(
    X: Matrix, y: Vector, shift: Vector, scale: Vector, settings: Settings, names: list[str] | None
) -> tuple[Vector, float, Vector]:
    """theta for the scaled features, and the intercept and the slopes in the user's units."""
    if settings.method == "normal_equations" and kind_of(X, y) is not Fraction:
        # They lose fewer digits on scaled features, and if y is centred too.
        Z, level = (X - shift) / scale, mean(y) if settings.fit_intercept else 0
        theta = _solve(normal_equations, Z, y - level, Vector.ones(len(scale)), settings, names)
        theta[0] += level
        return theta, *unscale(*split(theta, settings), shift, scale)
    # QR and Fractions gain nothing from scaling, which would round the data once more.
    intercept, coef = split(_solve(least_squares, X, y, scale, settings, names), settings)
    theta = coef * scale
    if settings.fit_intercept:  # The best line leaves residuals whose mean is zero.
        theta = Vector(mean(y - (X - shift) @ coef), *theta)
    return theta, intercept, coef


def _solve(
    solver: Solver, X: Matrix, y: Vector, scale: Vector, settings: Settings, names: list[str] | None
) -> Vector:
    """The intercept, if there is one, and the slopes. The ridge acts on scale * slopes."""
    has_ones = settings.fit_intercept
    design, scale = (X.with_intercept(), Vector(0, *scale)) if has_ones else (X, scale)
    try:
        return _with_ridge(solver, design, y, settings.ridge, scale)
    except SingularMatrixError as error:
        raise _dependent_feature(error, X, names, has_ones, solver is normal_equations) from None


def _with_ridge(solver: Solver, X: Matrix, y: Vector, ridge: Scalar, scale: Vector) -> Vector:
    """The theta with the least sum of squared errors plus ridge * sum((scale * theta) ** 2)."""
    if ridge == 0:
        return solver(X, y)
    identity = Matrix.identity(len(scale))
    if kind_of(X, y) is Fraction:
        penalty = identity * exact(ridge) * scale.map(Fraction) ** 2
        theta = solve(X.T @ X + penalty, X.T @ y)
        return theta.map(float) if kind_of(scale) is float else theta
    # Made-up rows with the target 0 have just those squared errors, and spare us X.T @ X.
    made_up = identity * scale * math.sqrt(ridge)
    return solver(Matrix([*X, *made_up]), y.concat(Vector.zeros(len(made_up))))


def _dependent_feature(
    error: SingularMatrixError,
    X: Matrix,
    names: list[str] | None,
    intercept: bool,
    suggest_qr: bool,
) -> SingularMatrixError:
    """The solver's error, told in terms of the user's own columns."""
    ones = 1 if intercept else 0  # The solver counted the column of ones too.
    column = error.column - ones
    others = tuple(j - ones for j in error.depends_on if j >= ones)

    def name(j: int) -> str:
        return f"column {j}" + (f" ({names[j]!r})" if names else "")

    advice = "drop that column (counting from 0), or use a larger ridge."
    if len(X) < X.shape[1] + ones:
        cause = (
            f"cannot be told apart from the others: {counted(len(X), 'row')} cannot settle "
            f"{X.shape[1] + ones} coefficients"
        )
    elif others:
        cause = f"is, within rounding, a linear function of {', '.join(map(name, others))}"
        if suggest_qr:
            advice += " If it is only nearly so, method='qr' can still fit it."
    else:
        cause = "is constant, within rounding"
    return SingularMatrixError(
        f"{name(column)} of X {cause}. Many coefficients fit equally well: {advice}",
        column,
        others,
    )
