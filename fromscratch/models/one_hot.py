"""One-hot columns: each category gets a column, with 1 in its own rows and 0 in the others."""

from collections.abc import Sequence
from typing import Any, Self

from fromscratch._estimator import Cells, Estimator, checked_rows, column_names
from fromscratch._guards import require_count
from fromscratch.errors import ShapeError
from fromscratch.formatting import counted
from fromscratch.matrix import Matrix
from fromscratch.models._cells import as_category, as_rows, is_one_row
from fromscratch.models._labels import Label

__all__ = ["OneHotEncoder"]


class OneHotEncoder(Estimator):
    """Replaces each column of categories by one column for each category, in sorted order.

    >>> encoder = OneHotEncoder(columns=[0]).fit([["red", 2.5], ["blue", 4.0]])
    >>> encoder.categories_, encoder.transform(["red", 7.5])
    ([['blue', 'red']], Vector(0, 1, 7.5))

    `columns` are the positions of the columns of categories: by default, all. The other columns
    stay as they are. `drop="first"` leaves out each first category's column, which the intercept
    and the other columns make up. A category that `fit` did not see is a ValueError, or all
    zeros with `handle_unknown="ignore"`.
    """

    _learned = ("categories",)
    categories_: list[list[Label]]

    def __init__(
        self,
        columns: Sequence[int] | None = None,
        *,
        drop: str | None = None,
        handle_unknown: str = "error",
    ) -> None:
        if not isinstance(columns, list | tuple | range | None):
            raise TypeError(f"columns must be a list of positions, as in [0, 2], not {columns!r}")
        for j in columns or ():
            require_count(j, "a position in columns", least=0)
        if drop not in (None, "first"):
            raise ValueError(f"drop must be None or 'first', but it is {drop!r}")
        if handle_unknown not in ("error", "ignore"):
            raise ValueError(f"handle_unknown must be 'error' or 'ignore', not {handle_unknown!r}")
        self.columns = list(columns) if isinstance(columns, range) else columns
        self.drop = drop
        self.handle_unknown = handle_unknown

    def fit(self, X: Cells, y: object = None) -> Self:
        """Learn each column's categories: all strings, or all integers. y is ignored."""
        names, rows = column_names(X), as_rows(X)
        width, categories = len(rows[0]), []
        for j in self._positions(width):
            seen = {as_category(row[j], _column(j, names)) for row in rows}
            if len(set(map(type, seen))) > 1:
                raise TypeError(f"{_column(j, names)} mixes strings and numbers: use one kind")
            categories.append(sorted(seen))
        self.categories_, self.feature_names_, self.n_features_in_ = categories, names, width
        return self

    def transform(self, X: Cells | Sequence[object]) -> Any:
        """A Matrix for a list of rows, or a Vector for one row."""
        known = dict(zip(self._positions(self.n_features_in_), self.categories_))
        X = self._by_name(X)
        rows = as_rows([X] if is_one_row(X) else X)
        if len(rows[0]) != self.n_features_in_:
            raise ShapeError(
                f"this OneHotEncoder takes rows of {counted(self.n_features_in_, 'value')}, but "
                f"got {len(rows[0])}. Give the same columns in the same order."
            )
        encoded = checked_rows(Matrix(self._encode(row, known) for row in rows))
        return encoded[0] if is_one_row(X) else encoded

    def fit_transform(self, X: Cells, y: object = None) -> Matrix:
        """`fit`, then `transform`. For training data only: new rows get `transform` alone."""
        encoded: Matrix = self.fit(X).transform(X)
        return encoded

    def _encode(self, row: list[Any], known: dict[int, list[Label]]) -> list[float]:
        entries: list[float] = []
        for j, cell in enumerate(row):
            if j in known:
                category = self._checked(cell, j, known[j])
                one_hot = [int(category == each) for each in known[j]]
                entries += one_hot[1:] if self.drop else one_hot
            elif isinstance(cell, str | None):
                raise TypeError(
                    f"{_column(j, self.feature_names_)} has {cell!r:.40}, but it needs a number, "
                    f"because only the columns {list(known)} hold categories."
                )
            else:
                entries.append(cell)
        return entries

    def _checked(self, cell: object, j: int, known: list[Label]) -> Label:
        column = _column(j, self.feature_names_)
        category = as_category(cell, column)
        if category not in known and self.handle_unknown == "error":
            listed = ", ".join(map(repr, known[:10])) + ", ..." * (len(known) > 10)
            raise ValueError(
                f"{column} has {category!r:.40}, which was not in the training rows. They had "
                f"{listed}. Check the spelling, the capitals and the spaces. To give a new "
                'category all zeros, use OneHotEncoder(handle_unknown="ignore").'
            )
        return category

    def _positions(self, width: int) -> list[int]:
        positions = sorted(set(range(width) if self.columns is None else self.columns))
        if positions and positions[-1] >= width:
            raise ShapeError(
                f"there is no column {positions[-1]}: there are {width}, and counting starts at 0"
            )
        return positions

    def _width_out(self) -> int:
        lost = 2 if self.drop else 1  # Each column of categories goes, and perhaps a first one.
        return self.n_features_in_ + sum(len(known) - lost for known in self.categories_)

    def _restore(self, saved: Any, width: int) -> None:
        count = len(self._positions(width))
        columns = saved.items("categories", count) if count else []
        self.categories_ = [saved.of(categories=each).classes("categories") for each in columns]


def _column(j: int, names: list[str] | None) -> str:
    return f"column {names[j] if names else j!r}"
