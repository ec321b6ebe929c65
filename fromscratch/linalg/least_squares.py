"""Least squares: the theta that brings X @ theta as near to y as it can come.

At the best theta the residual y - X @ theta is perpendicular to every column of X:
X.T @ (y - X @ theta) = 0. Those are the normal equations.
"""

from fractions import Fraction

from fromscratch._floats.kinds import kind_of, vector_answer
from fromscratch._floats.rounding import is_rounding
from fromscratch._floats.squares import corrected_sum, exact_imbalance, products
from fromscratch._floats.units import near_one, unit_of
from fromscratch._guards import require_no_overflow, require_system
from fromscratch.linalg._dependence import dependent_column
from fromscratch.linalg.elimination import echelon, recipe, require_pivots
from fromscratch.linalg.qr import triangularize
from fromscratch.linalg.triangular import back_substitute, forward_substitute
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector

__all__ = ["least_squares", "normal_equations"]

_ADVICE = "Many coefficients fit equally well: drop that column, or take pinv(X) @ y."
_IF_ROUNDED = " If it is only nearly so, least_squares can still fit it."
_MOST_CORRECTIONS = 8  # Each gains about as many digits as the first answer had right.


def normal_equations(X: Matrix, y: Vector) -> Vector:
    """The least-squares theta, by solving (X.T @ X) @ theta = X.T @ y.

    >>> normal_equations(Matrix([[1], [2], [3]]).with_intercept(), Vector(3, 5, 7))
    Vector(1.0, 2.0)

    X is used as given, so add the intercept's column yourself. Fractions give the exact answer.
    In floats X.T @ X loses twice as many digits as X itself, which `least_squares` avoids.
    """
    require_system(X, y)
    XtX, Xty = products(X, y)
    rows = echelon(XtX, Xty)  # solve(XtX, Xty), except that an error names a column of X.
    require_pivots(rows, X, _ADVICE + (_IF_ROUNDED if isinstance(rows[0][0], float) else ""))
    return vector_answer(recipe(rows, len(rows)).values(), kind_of(X, y))


def least_squares(X: Matrix, y: Vector) -> Vector:
    """The least-squares theta, by QR: with X = Q @ R it solves R @ theta = Q.T @ y.

    >>> least_squares(Matrix([[1.0], [2.0], [3.0]]).with_intercept(), Vector(3, 5, 7))
    Vector(1.0, 2.0)

    X is used as given. Fractions give the exact answer. A SingularMatrixError names a column
    that depends on the others.
    """
    require_system(X, y)
    if kind_of(X, y) is Fraction:
        return normal_equations(X, y)  # Without rounding they have no digits to lose.
    n, units = X.shape[1], Vector.of(map(unit_of, [*X.T, y]))
    Xy = Matrix.from_columns([*X.T, y]) / units
    _, triangle = triangularize(Xy)  # The mirrors that turn X into R turn y into Q.T @ y.
    R, Qty = triangle[:n, :n], triangle[:n, n]
    if _first_dependent(R) is not None:
        _require_independent(X, Xy[:, :n], units)  # If it is, a huge row hid the rest from QR.
        return normal_equations(X.map(Fraction), y.map(Fraction)).map(float)
    theta = _corrected(Vector.of(back_substitute(R, Qty)), R, Xy) * units[n] / units[:n]
    require_no_overflow(theta, "a coefficient")
    return theta


def _corrected(theta: Vector, R: Matrix, Xy: Matrix) -> Vector:
    """Theta, improved until the digits of the data [X | y] are the only limit.

    If theta is off by e, then X.T @ (y - X @ theta) = X.T @ X @ e = R.T @ R @ e, which gives e.
    """
    imbalance, last = exact_imbalance(Xy), float("inf")
    for _ in range(_MOST_CORRECTIONS):
        error = Vector.of(back_substitute(R, forward_substitute(R.T, imbalance(theta))))
        if theta + error == theta or not error.norm() < last:
            break
        theta, last = corrected_sum(theta, error), error.norm()
    return theta


def _first_dependent(R: Matrix) -> tuple[int, Vector] | None:
    """The first column that the earlier ones make up, with their weights.

    R[k, k] is what column k has that they lack, so it must be more than rounding.
    """
    lengths = R.reduce_columns(Vector.norm)
    for k, column in enumerate(R.T):
        weights = Vector.of(back_substitute((row.elements[:k] for row in R[:k]), column))
        if k == len(R) or is_rounding(R[k, k], lengths[k] + abs(weights) @ lengths[:k]):
            return k, weights
    return None


def _require_independent(X: Matrix, scaled: Matrix, units: Vector) -> None:
    """X's columns, which are `scaled * units`, must be independent when all rows count alike."""
    if found := _first_dependent(triangularize(Matrix(map(near_one, scaled)))[1]):
        (k, weights), (m, n) = found, X.shape
        few = f"With {m} rows, at most {m} of {n} columns can be independent. " if m < n else ""
        raise dependent_column(X, k, dict(enumerate(weights * units[k] / units[:k])), few + _ADVICE)
