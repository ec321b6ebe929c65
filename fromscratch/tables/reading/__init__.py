"""From a file, as a spreadsheet or a textbook saves it, to named columns of numbers.

The steps: lines, the separator, cells, the layout (header and footer), and each column's numbers.
"""

import os
from typing import NamedTuple

from fromscratch.tables.reading._columns import Column as Column
from fromscratch.tables.reading._columns import read_columns
from fromscratch.tables.reading._layout import Layout
from fromscratch.tables.reading._lines import read_lines
from fromscratch.tables.reading._names import find_name as find_name
from fromscratch.tables.reading._names import unused_name as unused_name
from fromscratch.tables.reading._numbers import is_missing as is_missing
from fromscratch.tables.reading._numbers import typed_number as typed_number
from fromscratch.tables.reading._options import Options as Options
from fromscratch.tables.reading._separator import find_delimiter


class Sheet(NamedTuple):
    """What a file holds. `notes` tells what was skipped or assumed."""

    source: str
    columns: list[Column]
    notes: list[str]
    blanks: list[int]  # The lines of the rows with no cell filled.

    @property
    def lines(self) -> list[int]:
        """The line that each row starts on."""
        return self.columns[0].lines

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    @property
    def numeric_names(self) -> list[str]:
        return [column.name for column in self.columns if column.kind == "numbers"]

    def find(self, name: str) -> Column:
        return self.columns[find_name(name, self.names)]


def read_sheet(path: str | os.PathLike[str], options: Options) -> Sheet:
    if options.decimal not in (None, ".", ","):
        raise ValueError(f"the decimal mark is '.' or ',', not {options.decimal!r}.")
    try:
        lines = read_lines(path, options.encoding)
        delimiter = find_delimiter(lines, options.delimiter, options.decimal)
        layout = Layout(lines, delimiter, options)
        columns = read_columns(layout, delimiter, options)
    except ValueError as error:
        raise ValueError(f"{os.fspath(path)}: {error}") from None
    return Sheet(os.fspath(path), columns, layout.notes, layout.blanks)
