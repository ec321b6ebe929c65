"""Rows that may hold text as well as numbers."""

from collections.abc import Sequence
from typing import Any

from fromscratch._estimator import as_lists
from fromscratch.errors import ShapeError
from fromscratch.matrix import Matrix
from fromscratch.scalars import as_scalar


def is_one_row(X: Any) -> bool:
    """Whether X holds cells, and not rows of cells."""
    if hasattr(X, "ndim"):
        return bool(X.ndim == 1)
    return _is_row(X) and len(X) > 0 and not any(map(_is_row, X))


def as_rows(X: Any) -> list[list[Any]]:
    """New lists of the cells in a list of rows, a Matrix, an array or a frame."""
    rows = as_lists(X) if getattr(X, "ndim", 0) == 2 else X
    if not (isinstance(rows, Matrix) or _is_row(rows)) or not all(map(_is_row, rows)):
        raise TypeError(
            f"X must be a list of rows, as in [['red'], ['blue']], but it is {X!r:.40}. "
            "For one column, write [[value] for value in values]."
        )
    rows = [list(row) for row in rows]
    if not rows or not rows[0]:
        raise ShapeError("X is empty, but it needs at least one row and one column")
    for i, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise ShapeError(f"row {i} has length {len(row)}, but row 0 has length {len(rows[0])}")
    return rows


def as_category(cell: object, column: str) -> Any:
    """The cell as a plain string or integer."""
    number = as_scalar(cell)
    if isinstance(cell, str) and cell.strip():
        return str(cell)
    if number is None or number != number:
        raise ValueError(
            f"{column} has {cell!r:.40}, which is not a category. Leave out the rows with a "
            "missing cell, as Table.dataset does."
        )
    if number % 1 != 0:
        raise ValueError(
            f"{column} has {cell!r}, but a category is a string or an integer. Give the positions "
            "of the columns of categories, as in OneHotEncoder(columns=[0, 2])."
        )
    return int(number)


def _is_row(x: object) -> bool:
    return (isinstance(x, Sequence) and not isinstance(x, str)) or getattr(x, "ndim", 0) == 1
