"""Checks on arguments, each one named call at the top of a function."""

import math
import sys
from collections.abc import Sized
from typing import TypeVar

from fromscratch._floats.rounding import AGREEMENT, ROUNDING
from fromscratch.errors import ShapeError, sized
from fromscratch.matrix import Matrix
from fromscratch.scalars import Exact, Scalar, as_scalar
from fromscratch.vector import Vector

Result = TypeVar("Result", Matrix, Vector, float)

_ADVICE = "Remove or replace missing and infinite values first."


def require_vector(x: Vector, name: str = "x", place: str = "position") -> None:
    """x must be a Vector of finite numbers, and not empty."""
    require_values(x, name)
    if (i := _first_non_finite(x.elements)) is not None:
        raise ValueError(f"{name} has {_named(x[i])} at {place} {i}. {_ADVICE}")


def require_values(x: Vector, name: str = "x") -> None:
    """x must be a Vector, and not empty."""
    if isinstance(x, Matrix):
        raise TypeError(
            f"{name} must be a Vector, not a Matrix. Take one column with X.column(j), or work on "
            "every column, as in X.reduce_columns(mean) and X.map_columns(z_score)."
        )
    if not isinstance(x, Vector):
        cure = f"Vector.of({name})" if as_scalar(x) is None else f"Vector({x})"
        raise TypeError(
            f"{name} must be a Vector, but its type is {type(x).__name__}: write {cure}."
        )
    if not x.elements:
        raise ValueError(f"{name} is empty, but it needs at least one value")


def require_matrix(A: Matrix, name: str = "A") -> None:
    """A must be a Matrix of finite numbers, and not empty."""
    if isinstance(A, Vector):
        raise TypeError(
            f"{name} must be a Matrix, not a Vector. For a single column, write "
            f"Matrix.from_columns([{name}])."
        )
    if not isinstance(A, Matrix):
        cure = f"Matrix({name})" if as_scalar(A) is None else f"Matrix([[{A}]])"
        raise TypeError(
            f"{name} must be a Matrix, but its type is {type(A).__name__}: write {cure}."
        )
    if 0 in A.shape:
        raise ShapeError(f"{name} is {sized(A)}, but it needs at least one row and one column")
    for i, row in enumerate(A):
        if (j := _first_non_finite(row.elements)) is not None:
            raise ValueError(f"{name} has {_named(row[j])} at row {i}, column {j}. {_ADVICE}")


def require_square(A: Matrix, advice: str = "", name: str = "A") -> None:
    """A must be a finite Matrix with as many rows as columns."""
    require_matrix(A, name)
    if len(A) != A.shape[1]:
        raise ShapeError(f"{name} must be square, but it is {sized(A)}. {advice}".strip())


def require_columns(A: Matrix, v: Vector | None = None, name: str = "A") -> None:
    """A must be a finite Matrix, perhaps with no columns, and v as long as its columns."""
    if isinstance(v, Matrix) and isinstance(A, Vector):
        raise TypeError(f"v and {name} are the wrong way round: the Vector v comes first.")
    if isinstance(A, list | tuple):
        raise TypeError(
            f"{name} must be a Matrix with the vectors as its columns, but its type is "
            f"{type(A).__name__}: write Matrix.from_columns([v1, v2, ...])."
        )
    if not (isinstance(A, Matrix) and len(A) > A.shape[1] == 0):
        require_matrix(A, name)
    if v is not None:
        require_vector(v, "v")
        require_one_per_row(A, v, (name, "v"))


def require_symmetric(A: Matrix) -> None:
    """A must be a finite Matrix that equals its transpose, apart from rounding."""
    require_square(A)
    largest = max(row.norm(math.inf) for row in A)
    for i, row in enumerate(A):
        for j in range(i):
            nearby = max(abs(row[j]), math.sqrt(abs(row[i])) * math.sqrt(abs(A[j, j])))
            if abs(row[j] - A[j, i]) > AGREEMENT * nearby + ROUNDING * largest:
                raise ValueError(
                    f"A must be symmetric, but A[{i}, {j}] is {row[j]} and A[{j}, {i}] is "
                    f"{A[j, i]}. For other matrices, see eigenvalues, svd and lu."
                )


def require_real(A: Matrix, name: str = "A") -> None:
    """A must not hold i: lengths and right angles would need the conjugate, and not only A.T."""
    if any(isinstance(x, Exact) and getattr(x, "imag", 0) for row in A for x in row):
        raise TypeError(f"{name} must be real, but it holds i")


def require_one_per_row(X: Matrix, y: Sized, names: tuple[str, str] = ("X", "y")) -> None:
    """y must have an entry for each row of X."""
    if len(y) != len(X):
        raise ShapeError(
            f"{names[0]} is {sized(X)} and {names[1]} has length {len(y)}, but {names[1]} needs "
            f"one entry per row ({len(X)})."
        )


def require_system(
    X: Matrix, y: Vector, names: tuple[str, str] = ("X", "y"), *, if_not_square: str = ""
) -> None:
    """X must be a finite Matrix, and y a finite Vector with an entry for each of its rows.

    With advice for when it is not, X must be square too.
    """
    require_matrix(X, names[0])
    require_vector(y, names[1], "row")
    m, n = X.shape
    if len(y.elements) != m:
        require_one_per_row(X, y, names)
    if if_not_square and m != n:
        require_square(X, if_not_square, names[0])


def degrees_of_freedom(x: Vector, ddof: int) -> int:
    """N - ddof, which must be at least 1."""
    N = len(x.elements)
    if type(ddof) is not int or ddof < 0:
        require_count(ddof, "ddof", least=0)
    if ddof >= N:
        raise ValueError(f"ddof={ddof} needs more than {ddof} values, but there are {N}")
    return N - int(ddof)


def require_pair(x: Vector, y: Vector, names: tuple[str, str] = ("x", "y")) -> None:
    """x and y must be finite Vectors of the same length."""
    require_vector(x, names[0])
    require_vector(y, names[1])
    if len(x) != len(y):
        raise ShapeError(
            f"{names[0]} and {names[1]} must be equally long, but their lengths are "
            f"{len(x)} and {len(y)}"
        )


def require_number(value: object, name: str, *, zero_allowed: bool = False) -> None:
    """The value must be a finite number above zero, or at zero if that is allowed."""
    number = as_scalar(value)
    if number is None:
        raise TypeError(f"{name} must be a number, but it is {value!r}")
    if not 0 <= number < math.inf or (number == 0 and not zero_allowed):
        bound = "0 or more" if zero_allowed else "greater than 0"
        raise ValueError(f"{name} must be finite and {bound}, but it is {value}")


def require_count(value: object, name: str, least: float = 1) -> None:
    """The value must be a whole number, and not below `least`."""
    number = as_scalar(value)
    if not isinstance(number, int):
        raise TypeError(f"{name} must be a whole number (an int), but it is {value!r}")
    if number < least:
        raise ValueError(f"{name} must be at least {least}, but it is {value}")


def require_whole(value: object, name: str) -> None:
    """The value must be a whole number, of either sign."""
    require_count(value, name, least=-math.inf)


def finite(result: Result, what: str) -> Result:
    """The result, which was computed from finite numbers, and must be finite too."""
    for row in result if isinstance(result, Matrix) else [result]:
        if _first_non_finite(row.elements if isinstance(row, Vector) else [row]) is not None:
            raise OverflowError(
                f"{what} is too large for floats, which end near 1.8e308. Use larger units."
            )
    return result


def require_squares_in_range(X: Matrix, XtX: Matrix) -> None:
    """The diagonal of X.T @ X must neither have overflowed, nor have lost digits near zero."""
    for j, row in enumerate(XtX):
        in_range = sys.float_info.min <= row[j] < math.inf
        if isinstance(row[j], float) and not in_range and any(X.column(j)):
            raise OverflowError(
                f"the squares of column {j} are outside the range of floats. Rescale it, or use "
                "least_squares, which squares nothing."
            )


def _first_non_finite(values: list[float]) -> int | None:
    if values and isinstance(values[0], float) and math.isfinite(sum(values)):
        return None  # The quick way: one NaN or infinity would have spoilt the sum.
    for i, value in enumerate(values):
        if isinstance(value, float) and not math.isfinite(value):
            return i
    return None


def _named(value: Scalar) -> str:
    return "NaN" if math.isnan(value) else f"an infinity ({value})"
