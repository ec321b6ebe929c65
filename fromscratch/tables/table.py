"""A table of your own, read from a file as a spreadsheet or a textbook saves it."""

from __future__ import annotations

import os

from fromscratch.matrix import Matrix
from fromscratch.vector import Vector

TYPE_CHECKING = False  # The reader is imported on first use, so that the package imports fast.
if TYPE_CHECKING:
    from fromscratch.tables._columns import Column

__all__ = ["Table", "read_table"]


def read_table(
    path: str | os.PathLike[str],
    *,
    delimiter: str | None = None,
    decimal: str | None = None,
    encoding: str = "utf-8-sig",
    header: bool | None = None,
) -> Table:
    """Read a file whose cells are separated by commas, semicolons, tabs or spaces.

    The separator, the decimal mark and the header are worked out from the file. Where it is
    ambiguous, a ValueError names the line and the option that settles it: `--decimal ,` in a
    message is `decimal=","` here, and `--no-header` is `header=False`.
    """
    from fromscratch.tables._columns import read_columns
    from fromscratch.tables._layout import Layout
    from fromscratch.tables._lines import read_lines
    from fromscratch.tables._separator import find_delimiter

    if decimal not in (None, ".", ","):
        raise ValueError(f"the decimal mark is '.' or ',', not {decimal!r}.")
    source = os.fspath(path)
    try:
        lines = read_lines(path, encoding)
        delimiter = find_delimiter(lines, delimiter, decimal)
        layout = Layout(lines, delimiter, header)
    except ValueError as error:
        raise ValueError(f"{source}: {error}") from None
    columns = read_columns(layout, delimiter, decimal)
    return Table(source, columns, layout.notes, layout.blanks)


class Table:
    """Named columns, as `read_table` returns them. `len` counts the rows.

    `.notes` tells what the reader skipped or assumed. Names match regardless of case,
    surrounding spaces and Unicode form.
    """

    def __init__(
        self, source: str, columns: list[Column], notes: list[str], blanks: list[int]
    ) -> None:
        self.notes = notes
        self._source, self._columns, self._blanks = source, columns, blanks

    @property
    def names(self) -> list[str]:
        """The names of all the columns."""
        return [column.name for column in self._columns]

    @property
    def numeric_names(self) -> list[str]:
        """The names of the columns of numbers."""
        return [column.name for column in self._columns if column.kind == "numbers"]

    def __len__(self) -> int:
        return len(self._columns[0].cells)

    def __repr__(self) -> str:
        return f"<Table of {len(self)} rows: {', '.join(self.names)}>"

    def cells(self, name: str) -> list[str]:
        """A column as it is written in the file."""
        return list(self._find(name).cells)

    def numbers(self, name: str) -> list[float | None]:
        """A column's values, with None for each missing one. Any other cell is a ValueError."""
        column = self._find(name)
        if column.problem:
            raise ValueError(f"{self._source}: {column.problem}")
        return list(column.values)

    def column(self, name: str) -> Vector:
        """A column's values, without the missing ones. To keep rows together, use `matrix`."""
        return Vector.of(value for value in self.numbers(name) if value is not None)

    def matrix(self, *names: str) -> Matrix:
        """These columns (by default the numeric ones), in the rows that have them all."""
        names = names or tuple(self.numeric_names)
        rows = zip(*map(self.numbers, names))
        complete = [row for row in rows if None not in row]
        if not complete:
            wanted = ", ".join(map(repr, names)) or "any column"
            raise ValueError(f"{self._source}: no row has numbers throughout {wanted}.")
        return Matrix(complete)

    def _find(self, name: str) -> Column:
        from fromscratch.tables._names import find_name

        return self._columns[find_name(name, self.names)]
