"""Least squares: the theta that brings X @ theta as near to y as it can come.

At the best theta the residual y - X @ theta is perpendicular to every column of X:
X.T @ (y - X @ theta) = 0. Those are the normal equations.
"""

from fractions import Fraction

from fromscratch._floats.kinds import kind_of, rounded, vector_answer
from fromscratch._floats.units import is_extreme
from fromscratch._guards import finite, require_real, require_squares_in_range, require_system
from fromscratch._numerics.dependence import first_dependent, require_independent
from fromscratch._numerics.polish import polish
from fromscratch.linalg.elimination import echelon, recipe, require_pivots
from fromscratch.linalg.qr import triangular_system
from fromscratch.linalg.triangular import back_substitute
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector

__all__ = ["least_squares", "normal_equations"]

_ADVICE = "Many coefficients fit equally well: drop that column, or take pinv(X) @ y."
_IF_ROUNDED = " If it is only nearly so, least_squares can still fit it."


def normal_equations(X: Matrix, y: Vector) -> Vector:
    """The least-squares theta, by solving (X.T @ X) @ theta = X.T @ y.

    >>> normal_equations(Matrix([[1], [2], [3]]).with_intercept(), Vector(3, 5, 7))
    Vector(1.0, 2.0)

    X is used as given, so add the intercept's column yourself. Fractions give the exact answer.
    In floats X.T @ X loses twice as many digits as X itself, which `least_squares` avoids.
    """
    require_system(X, y)
    if kind_of(X) is Fraction:
        require_real(X, "X")
    XtX, Xty = X.T @ X, finite(X.T @ y, "X.T @ y")
    require_squares_in_range(X, XtX)
    XtX = XtX.map(float) if kind_of(Xty) is float else XtX  # It is no better than the other side.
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
    if kind_of(X, y) is Fraction or any(map(is_extreme, [*X.T, y])):
        return _without_rounding(X, y)
    R, Qty = triangular_system(X, y)
    if first_dependent(R):  # Or it only seems so, because rounding has hidden what it adds.
        return _without_rounding(X, y)
    theta = Vector.of(back_substitute(R, Qty))
    return polish(theta, R, X, y)


def _without_rounding(X: Matrix, y: Vector) -> Vector:
    """The normal equations in Fractions, which are slow but have no digits to lose."""
    if kind_of(X, y) is Fraction:
        return normal_equations(X, y)
    if kind_of(X) is float:  # Columns that differ only by their rounding count as dependent.
        require_independent(X, _ADVICE)
    theta = normal_equations(X.map(Fraction), y.map(Fraction))
    return finite(theta.map(rounded), "a coefficient")
