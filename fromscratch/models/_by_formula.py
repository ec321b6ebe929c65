"""Least squares by a formula: one system of equations, with the ridge if there is one."""

import math
from collections.abc import Callable
from fractions import Fraction

from fromscratch._floats.kinds import kind_of
from fromscratch.errors import SingularMatrixError
from fromscratch.formatting import counted
from fromscratch.linalg.systems import solve
from fromscratch.matrix import Matrix
from fromscratch.scalars import Scalar, exact
from fromscratch.vector import Vector

Solver = Callable[[Matrix, Vector], Vector]


def solve_with_ridge(solver: Solver, X: Matrix, y: Vector, ridge: Scalar, scale: Vector) -> Vector:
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


def dependent_feature(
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
