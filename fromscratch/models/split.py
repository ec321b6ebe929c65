"""Keeping some rows aside, to test a model on data that it has never seen."""

import math
import random
from collections.abc import Sequence
from typing import Any, TypeVar, overload

from fromscratch._estimator import Array, Cells, checked_rows
from fromscratch._guards import require_number, require_one_per_row
from fromscratch.matrix import Matrix
from fromscratch.models._cells import as_rows
from fromscratch.scalars import exact
from fromscratch.vector import Vector

__all__ = ["train_test_split"]

T = TypeVar("T")


@overload
def train_test_split(  # type: ignore[overload-overlap]
    X: Matrix, y: Vector, test_size: float = 0.25, seed: int = 0
) -> tuple[Matrix, Matrix, Vector, Vector]: ...
@overload
def train_test_split(
    X: Matrix, y: Sequence[T], test_size: float = 0.25, seed: int = 0
) -> tuple[Matrix, Matrix, list[T], list[T]]: ...
@overload
def train_test_split(
    X: Cells, y: Sequence[object] | Array, test_size: float = 0.25, seed: int = 0
) -> tuple[Any, Any, Any, Any]: ...
def train_test_split(
    X: Any, y: Any, test_size: float = 0.25, seed: int = 0
) -> tuple[Any, Any, Any, Any]:
    """Shuffle the rows and split them: X_train, X_test, y_train, y_test.

    >>> X, y = Matrix([[1], [2], [3], [4]]), Vector(10, 20, 30, 40)
    >>> X_train, X_test, y_train, y_test = train_test_split(X, y)
    >>> X_test, y_test
    (Matrix([[3]]), Vector(30))

    `test_size` is the test rows' share, rounded up, or their number if it is an int. y may also
    be a list of labels. The same seed gives the same split.

    Rows and targets are paired by position. A pandas frame is split into frames, names and all,
    and a list of rows, which may hold text, into lists.
    """
    X = splittable(X)
    require_one_per_row(X, y)
    count = _test_count(test_size, len(X))
    order = list(range(len(X)))
    random.Random(seed).shuffle(order)
    test, train = order[:count], order[count:]

    return take(X, train), take(X, test), take(y, train), take(y, test)


def splittable(X: Any) -> Any:
    """A frame as it is, lists for a list of rows or an array of text, and otherwise a Matrix."""
    if hasattr(X, "iloc"):
        return X
    may_hold_text = isinstance(X, list | tuple) or str(getattr(X, "dtype", "")).startswith("<U")
    return as_rows(X) if may_hold_text else checked_rows(X)


def take(data: Any, rows: list[int]) -> Any:
    """Those rows of the data, in that order."""
    if hasattr(data, "iloc"):  # In pandas, data[i] goes by the index and data.iloc[i] by position.
        return data.iloc[rows] if data.ndim == 2 else data.iloc[rows].tolist()
    taken = [data[i] for i in rows]
    if isinstance(data, Matrix):
        return Matrix(taken)
    return Vector.of(taken) if isinstance(data, Vector) else taken


def _test_count(test_size: float, n: int) -> int:
    require_number(test_size, "test_size")
    count = test_size if isinstance(test_size, int) else math.ceil(exact(test_size) * n)
    if count >= n:
        raise ValueError(
            f"test_size={test_size} leaves none of the {n} rows to train on. It is a share "
            "between 0 and 1, such as 0.25, or a whole number of rows."
        )
    return count
