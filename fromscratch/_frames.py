"""The estimators' door: NumPy's arrays and pandas' frames and series become a Matrix or a Vector.

Neither package is imported. Rows are always taken by position, whatever their index says.
"""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol, TypeAlias

from fromscratch._guards import require_matrix, require_one_per_row, require_vector
from fromscratch.errors import ShapeError
from fromscratch.matrix import Matrix
from fromscratch.scalars import Scalar
from fromscratch.vector import Vector


class Array(Protocol):
    """An array, a frame or a series."""

    def __array__(self) -> Any: ...


Rows: TypeAlias = Matrix | Array
Targets: TypeAlias = Sequence[Scalar] | Array


def checked_rows(X: Rows) -> Matrix:
    """X as a Matrix of finite numbers."""
    rows: Any = X if isinstance(X, Matrix) else converted(X)
    require_matrix(rows, "X")
    return rows  # type: ignore[no-any-return]


def checked_targets(X: Matrix, y: Targets) -> Vector:
    """y as a Vector of finite numbers, one for each row of X."""
    values = y if isinstance(y, Vector) else one_column(y)
    targets = _numbers(values, "y") if isinstance(values, list | tuple) else values
    require_vector(targets, "y", "row")
    require_one_per_row(X, targets)
    return targets


def converted(X: Any) -> Any:
    """A Matrix for a 2-D array and a Vector for a 1-D one. Anything else is left to the guards."""
    if getattr(X, "ndim", 0) == 1:
        return _numbers(_as_lists(X), "X")
    if getattr(X, "ndim", 0) > 2:
        raise ShapeError(f"X must have rows and columns, but it has {X.ndim} dimensions")
    if not hasattr(X, "__array__") or len(getattr(X, "shape", ())) != 2:
        return X
    names = column_names(X) or range(X.shape[1])
    columns = zip(names, zip(*_as_lists(X)))
    return Matrix.from_columns(
        _numbers(column, f"column {name!r} of X") for name, column in columns
    )


def one_column(y: Any) -> Any:
    """A list of the values in a series, or in an array or frame of one column. Else y itself."""
    if not hasattr(y, "__array__"):
        return y
    if len(y.shape) == 2 and y.shape[1] == 1:
        return [value for (value,) in _as_lists(y)]
    if len(y.shape) != 1:
        raise ShapeError(f"y must be one column, but its shape is {y.shape}")
    return _as_lists(y)


def column_names(X: Any) -> list[str] | None:
    """The names of a frame's columns, or of one of its rows' entries, if they are all text."""
    names = list(X.keys() if hasattr(X, "iloc") else getattr(X, "columns", ()))
    return names if names and all(isinstance(name, str) for name in names) else None


def _as_lists(array: Any) -> Any:
    return (array if hasattr(array, "tolist") else array.__array__()).tolist()


def _numbers(values: Iterable[Scalar], name: str) -> Vector:
    try:
        return Vector.of(values)
    except TypeError as error:
        raise TypeError(f"{name} must hold only numbers: {error}") from None
