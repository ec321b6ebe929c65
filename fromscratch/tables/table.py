"""A table of your own, read from a file as a spreadsheet or a textbook saves it."""

from __future__ import annotations

import os
import warnings
from collections.abc import Sequence
from typing import cast

from fromscratch.formatting import counted
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector

TYPE_CHECKING = False  # The reader is imported on first use, so that the package imports fast.
if TYPE_CHECKING:
    from fromscratch.tables.dataset import TableDataset
    from fromscratch.tables.reading import Column

__all__ = ["Table", "load_penguins_table", "read_table"]


def read_table(
    path: str | os.PathLike[str],
    *,
    delimiter: str | None = None,
    decimal: str | None = None,
    encoding: str = "utf-8-sig",
    header: bool | None = None,
    total: bool | None = None,
    drop_flags: bool = False,
) -> Table:
    """Read a file whose cells are separated by commas, semicolons, tabs or spaces.

    The separator, the decimal mark and the header are worked out from the file. Where it is
    ambiguous, a ValueError names the line and the option that settles it: `--decimal ,` in a
    message is `decimal=","` here, and `--no-header` is `header=False`.
    """
    from fromscratch.tables.reading import Options, read_sheet

    options = Options(delimiter, decimal, encoding, header, total, drop_flags)
    return Table(*read_sheet(path, options))


def load_penguins_table() -> Table:
    """The 344 penguins as they were published, with text and gaps. `load_penguins` has the source.

    >>> load_penguins_table().dataset("species", ["body_mass_g", "sex"])
    <Dataset penguins: species from body_mass_g, sex=female, sex=male; 333 rows, 11 left out>
    """
    from pathlib import Path

    table = read_table(Path(__file__).parents[1] / "data" / "penguins.csv")
    return Table(*table._sheet._replace(source="penguins.csv"))


class Table:
    """Named columns, as `read_table` returns them. `len` counts the rows.

    `.notes` tells what the reader skipped or assumed. Names match regardless of case,
    surrounding spaces and Unicode form.
    """

    def __init__(
        self, source: str, columns: list[Column], notes: list[str], blanks: list[int]
    ) -> None:
        from fromscratch.tables.reading import Sheet

        self.notes = notes
        self._sheet = Sheet(source, columns, notes, blanks)

    @property
    def names(self) -> list[str]:
        """The names of all the columns."""
        return self._sheet.names

    @property
    def numeric_names(self) -> list[str]:
        """The names of the columns of numbers."""
        return self._sheet.numeric_names

    def __len__(self) -> int:
        return len(self._sheet.lines)

    def __repr__(self) -> str:
        return f"<Table of {len(self)} rows: {', '.join(self.names)}>"

    def cells(self, name: str) -> list[str]:
        """A column as it is written in the file."""
        return list(self._sheet.find(name).cells)

    def numbers(self, name: str) -> list[float | None]:
        """A column's values, with None for each missing one. Any other cell is a ValueError."""
        column = self._sheet.find(name)
        if column.problem:
            raise ValueError(f"{self._sheet.source}: {column.problem}")
        return list(column.values)

    def column(self, name: str) -> Vector:
        """A column's values, without the missing ones. To keep rows together, use `matrix`."""
        return Vector.of(value for (value,) in self._complete_rows([name]))

    def matrix(self, *names: str) -> Matrix:
        """These columns (by default the numeric ones), in the rows that have them all."""
        names = names or tuple(self.numeric_names)
        complete = self._complete_rows(names)
        if not complete:
            wanted = ", ".join(map(repr, names)) or "any column"
            raise ValueError(f"{self._sheet.source}: no row has numbers throughout {wanted}.")
        return Matrix(complete)

    def dataset(
        self, target: str, features: Sequence[str] | None = None, *, categories: Sequence[str] = ()
    ) -> TableDataset:
        """The features and the target, in the rows that have them all. `.left_out` has the others.

        By default the features are the other numeric columns. A text feature becomes one-hot
        columns, and a text target gives `.labels`. `categories` names the columns whose numbers
        are only codes: they count as text.
        """
        from fromscratch.tables.dataset import dataset_of

        data = dataset_of(self._sheet, target, features, categories=categories)
        for doubt in data.notes[bool(data.left_out) :]:  # Leaving out rows is no surprise.
            warnings.warn(f"{self._sheet.source}: {doubt}", stacklevel=2)
        return data

    def _complete_rows(self, names: Sequence[str]) -> list[tuple[float, ...]]:
        """The rows with no gap in these columns. Warn if another call could leave out others."""
        rows = dict(zip(self._sheet.lines, zip(*map(self.numbers, names))))
        dropped = [line for line, row in rows.items() if None in row]
        numeric = [column.values for column in self._sheet.columns if column.kind == "numbers"]
        if dropped and sum(None in row for row in zip(*numeric)) > len(dropped):
            lines = ", ".join(map(str, dropped[:10])) + ", ..." * (len(dropped) > 10)
            warnings.warn(
                f"{self._sheet.source}: left out {counted(len(dropped), 'row')} with a missing "
                f"value in {' or '.join(map(repr, names))}: line{'s' * (len(dropped) > 1)} "
                f"{lines}. Other columns have gaps in other lines, so the results of two calls do "
                "not match row by row. To keep rows together, take all the columns in one call: "
                "rows = table.matrix('x', 'y'), and then X, y = rows[:, :-1], rows[:, -1].",
                stacklevel=3,
            )
        return cast("list[tuple[float, ...]]", [row for row in rows.values() if None not in row])
