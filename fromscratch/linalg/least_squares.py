"""Least squares: the theta that brings X @ theta as near to y as it can come.

At the best theta the residual y - X @ theta is perpendicular to every column of X:
X.T @ (y - X @ theta) = 0. Those are the normal equations.
"""

import math
from fractions import Fraction
from itertools import chain

from fromscratch._guards import require_no_overflow, require_system
from fromscratch._sums import careful_dot
from fromscratch.errors import SingularMatrixError
from fromscratch.linalg._dependence import ROUNDING, dependent_column, recipe
from fromscratch.linalg._refinement import refine
from fromscratch.linalg._substitution import back_substitute
from fromscratch.linalg.elimination import Elimination
from fromscratch.linalg.qr import triangularize
from fromscratch.matrix import Matrix
from fromscratch.scalars import is_exact, unit_of
from fromscratch.vector import Vector, near_one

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
    XtX, Xty = _products(X, y)
    advice = f"{_ADVICE} If it is only nearly so, least_squares can still fit it."
    work = Elimination(XtX, Matrix.from_columns([Xty])).forward()  # solve(XtX, Xty), step by step,
    work.require_independent(X, _ADVICE if work.exact else advice)  # to name a column of X itself.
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
    Xy, units = _near_one([*X.T, y])
    _, R = triangularize(Xy)  # The reflections turn y, as the last column, into Q.T @ y.
    if (k := _first_dependent(R, n)) is not None:
        if _hidden_by_large_rows(X):
            return normal_equations(X.map(Fraction), y.map(Fraction)).map(float)
        raise _no_single_fit(X, k, _weights(R, k) * units[k] / units[:k])
    theta = Vector.of(back_substitute(R[:n, :n], R[:n, n]))
    theta = refine(Xy, R[:n, :n], theta) * units[n] / units[:n]
    require_no_overflow(theta, "a coefficient")
    return theta


def _products(X: Matrix, y: Vector) -> tuple[Matrix, Vector]:
    """X.T @ X and X.T @ y, summed carefully, and refused if they leave the range of floats."""
    columns = [column.elements for column in X.T]
    XtX = Matrix([careful_dot(a, b) for b in columns] for a in columns)
    Xty = Vector.of(careful_dot(a, y.elements) for a in columns)
    for j, column in enumerate(columns):
        if isinstance(XtX[j, j], float) and any(column) and not 1e-300 < XtX[j, j] < math.inf:
            raise OverflowError(
                f"the squares of column {j} are outside the range of floats. Rescale it, or use "
                "least_squares, which squares nothing."
            )
    require_no_overflow(Xty, "X.T @ y")
    return XtX, Xty


def _near_one(columns: list[Vector]) -> tuple[Matrix, Vector]:
    """The columns in units where nothing can overflow or vanish, and those units."""
    units = Vector.of(map(unit_of, columns))
    return Matrix.from_columns(column / unit for column, unit in zip(columns, units)), units


def _weights(R: Matrix, k: int) -> Vector:
    """The combination of the earlier columns that comes nearest to column k."""
    return Vector.of(recipe([row.elements for row in R], range(k), k))


def _first_dependent(R: Matrix, n: int) -> int | None:
    """R[k, k] is what column k has that the earlier ones lack. It must be more than rounding."""
    lengths = R.reduce_columns(Vector.norm)
    for k in range(n):
        cancelled = lengths[k] + abs(_weights(R, k)) @ lengths[:k]
        if k >= len(R) or abs(R[k, k]) <= ROUNDING * cancelled:
            return k
    return None


def _hidden_by_large_rows(X: Matrix) -> bool:
    """Whether the columns are independent after all, once every row is of the same size."""
    columns, _ = _near_one(list(X.T))
    _, R = triangularize(Matrix(map(near_one, columns)))
    return _first_dependent(R, X.shape[1]) is None


def _no_single_fit(X: Matrix, column: int, weights: Vector) -> SingularMatrixError:
    m, n = X.shape
    advice = f"With {m} rows, at most {m} of {n} columns can be independent. " if m < n else ""
    return dependent_column(X, column, dict(enumerate(weights)), advice + _ADVICE)
