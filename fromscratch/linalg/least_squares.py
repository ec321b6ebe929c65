"""Least squares: the theta that brings X @ theta as near to y as it can come.

At the best theta the residual y - X @ theta is perpendicular to every column of X:
X.T @ (y - X @ theta) = 0. Those are the normal equations.
"""

from itertools import chain

from fromscratch._checks import require_no_overflow, require_system
from fromscratch._sums import careful_dot
from fromscratch.errors import SingularMatrixError
from fromscratch.linalg._dependence import ROUNDING, dependent_column, recipe
from fromscratch.linalg._elimination import Elimination
from fromscratch.linalg._refinement import refine
from fromscratch.linalg.qr import triangularize
from fromscratch.matrix import Matrix
from fromscratch.scalars import is_exact, unit_of
from fromscratch.vector import Vector

__all__ = ["least_squares", "normal_equations"]

_ADVICE = "Many coefficients fit equally well: drop that column, or take pinv(X) @ y."


def normal_equations(X: Matrix, y: Vector) -> Vector:
    """The least-squares theta, by solving (X.T @ X) @ theta = X.T @ y.

    >>> normal_equations(Matrix([[1], [2], [3]]).with_intercept(), Vector(3, 5, 7))
    Vector(1.0, 2.0)

    X is used as given, so add the intercept's column yourself. Fractions give the exact answer.
    In floats X.T @ X loses twice as many digits as X itself, which `least_squares` avoids.
    """
    require_system(X, y)
    columns = [column.elements for column in X.T]
    XtX = Matrix([careful_dot(a, b) for b in columns] for a in columns)
    Xty = Vector.of(careful_dot(a, y.elements) for a in columns)
    _require_in_range(X, XtX, Xty)
    work = Elimination(XtX, Matrix.from_columns([Xty])).forward()
    if free := work.free_columns():
        nearly = "" if work.exact else " If that is only nearly so, least_squares can still fit it."
        raise dependent_column(X, free[0], work.recipe(free[0]), _ADVICE + nearly)
    return work.result(work.backward().rows)[:, -1]


def least_squares(X: Matrix, y: Vector) -> Vector:
    """The least-squares theta, by QR: with X = Q @ R it solves R @ theta = Q.T @ y.

    >>> least_squares(Matrix([[1.0], [2.0], [3.0]]).with_intercept(), Vector(3, 5, 7))
    Vector(1.0, 2.0)

    X is used as given. Fractions give the exact answer. A SingularMatrixError names a column
    that depends on the others.
    """
    require_system(X, y)
    if is_exact(chain(y, *X)):
        return normal_equations(X, y)  # Without rounding they have no digits to lose.
    n = X.shape[1]
    columns = [*X.T, y]
    units = Vector.of(map(unit_of, columns))  # Near 1, nothing below can overflow or vanish.
    Xy = Matrix.from_columns(column / unit for column, unit in zip(columns, units))
    _, R = triangularize(Xy)  # The reflections turn y, as the last column, into Q.T @ y.
    _require_independent(X, R, units)
    theta = Vector.of(recipe([row.elements for row in R], range(n), n))
    theta = refine(Xy, R[:n, :n], theta) * units[n] / units[:n]
    require_no_overflow(theta, "a coefficient")
    return theta


def _require_independent(X: Matrix, R: Matrix, units: Vector) -> None:
    """R[k, k] is what column k has that the earlier ones lack. It must be more than rounding."""
    rows = [row.elements for row in R]
    lengths = R.reduce_columns(Vector.norm)
    for k in range(X.shape[1]):
        weights = Vector.of(recipe(rows, range(k), k))
        if k >= len(R) or abs(R[k, k]) <= ROUNDING * (lengths[k] + abs(weights) @ lengths[:k]):
            raise _no_single_fit(X, k, weights * units[k] / units[:k])


def _no_single_fit(X: Matrix, column: int, weights: Vector) -> SingularMatrixError:
    m, n = X.shape
    advice = f"With {m} rows, at most {m} of {n} columns can be independent. " if m < n else ""
    return dependent_column(X, column, dict(enumerate(weights)), advice + _ADVICE)


def _require_in_range(X: Matrix, XtX: Matrix, Xty: Vector) -> None:
    for j, square in enumerate(XtX[i, i] for i in range(len(XtX))):
        lost = isinstance(square, float) and not 1e-300 < square < float("inf")
        if lost and any(X.column(j)):
            raise OverflowError(
                f"the squares of column {j} are outside the range of floats. Rescale it, or use "
                "least_squares, which squares nothing."
            )
    require_no_overflow(Xty, "X.T @ y")
