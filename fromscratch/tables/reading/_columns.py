"""From cells to numbers, a column at a time."""

import math
import re
from collections import Counter
from itertools import chain

from fromscratch.tables.reading._cells import GAPS, SPACES
from fromscratch.tables.reading._footer import ends_in_sums
from fromscratch.tables.reading._layout import Layout
from fromscratch.tables.reading._names import unused_name
from fromscratch.tables.reading._numbers import (
    CURRENCY,
    decimal_mark,
    is_ambiguous,
    is_missing,
    is_number,
    plain_numbers,
    read_number,
    split_flag,
)
from fromscratch.tables.reading._options import Options

_ROW_NAMES = re.compile(r"|#|unnamed: 0|row\.?names", re.IGNORECASE)
_INFINITY = re.compile(r"[+-]?(inf|infinity|∞)", re.IGNORECASE)
_FLAG_ADVICE = "If that is a footnote flag, pass --drop-flags"


class Column:
    """One column. Its `kind` is "numbers", "text", "row names" or "empty".

    `values` has None where a cell is missing. `problem` says why the values cannot be trusted;
    it is raised only when they are asked for, so a typo in an unused column stops nothing.
    """

    def __init__(self, name: str, cells: list[str], lines: list[int]) -> None:
        self.name, self.cells, self.lines = name, cells, lines
        self.bare = cells  # The cells without their footnote flags.
        self.kind = self.unit = self.problem = ""
        self.values: list[float | None] = []

    def drop_flags(self, is_allowed: bool) -> list[str]:
        """Take the flags off the numbers, and return those that were taken for footnotes.

        A star among plain numbers is one. A letter needs leave: `10 b` may be ten billion.
        """
        odd = [i for i, cell in enumerate(self.cells) if cell[-1:] not in "0123456789"]
        flagged = {i: parts for i in odd if (parts := split_flag(self.cells[i]))}
        others = (cell for i, cell in enumerate(self.cells) if i not in flagged)
        if not flagged or not any(map(is_number, others)):  # Then they may be units, or text.
            flagged = {
                i: at for i, at in flagged.items() if is_allowed and not is_number(self.cells[i])
            }
        for i, (_, flag) in flagged.items():
            if not is_allowed and flag.strip("*†‡"):
                self.complain(
                    i, f"has {flag!r} after its number. {_FLAG_ADVICE}; or else correct it."
                )
        if flagged:
            self.bare = [flagged[i][0] if i in flagged else c for i, c in enumerate(self.cells)]
        return list(dict.fromkeys(flag for _, flag in flagged.values()))

    def read(self, decimal: str) -> None:
        """Work out the values, the unit and the kind."""
        if values := plain_numbers(self.bare, decimal):
            self.values, self.kind = values, "numbers"
            return
        readings = [read_number(cell, decimal) for cell in self.bare]
        self.values = [None if reading is None else reading[0] for reading in readings]
        units = Counter(reading[1] for reading in readings if reading)
        self.unit = units.most_common(1)[0][0] if units else ""
        present = sum(not is_missing(cell) for cell in self.cells)
        numbers = units.total()
        for i, (cell, reading) in enumerate(zip(self.bare, readings)):
            if reading is None:
                if is_missing(cell):
                    continue
                numbers += is_number(cell) or bool(_INFINITY.fullmatch(cell))
                fault = "" if self.problem else _why_not_a_number(cell, decimal)
                self.complain(i, fault)
            elif math.isinf(reading[0]):
                self.complain(i, "is too large to compute with.")
            elif reading[1] != self.unit and not _is_same_money(reading[1], self.unit, units):
                usual = f"are in {self.unit}" if self.unit else "have no unit"
                self.complain(i, f"differs from the other cells, which {usual}. Write all alike.")
        self.kind = "empty" if not present else "numbers" if numbers >= present / 2 else "text"

    def holds(self) -> str:
        """The kind, with an example if it is text."""
        if self.kind != "text":
            return self.kind
        pairs = zip(self.cells, self.values)
        word = next(cell for cell, value in pairs if value is None and not is_missing(cell))
        flag = split_flag(word)
        return f"text, such as {word[:30]!r}" + (f". {_FLAG_ADVICE}" if flag else "")

    def complain(self, i: int, fault: str) -> None:
        """Remember the first fault."""
        if not self.problem:
            cell = self.cells[i][:60]
            self.problem = f"line {self.lines[i]}, column {self.name!r}: {cell!r} {fault}"


def read_columns(layout: Layout, delimiter: str, options: Options) -> list[Column]:
    """The layout's columns, named and read. What was assumed is added to its notes."""
    columns = _named_columns(layout)
    flags = [column.drop_flags(options.drop_flags) for column in columns]
    marks = [options.decimal or decimal_mark(column.bare) for column in columns]
    shown = {mark for mark, column in zip(marks, columns) if mark and _is_mostly_numbers(column)}
    for column, mark, dropped in zip(columns, marks, flags):
        kind = column.kind
        if mark:
            column.read(mark)
        else:
            _read_unmarked(column, shown, delimiter, layout.notes)
        column.kind = kind or column.kind
        if column.kind == "numbers" and not column.problem:
            if column.unit:
                layout.notes.append(f"Column {column.name!r} is in {column.unit}.")
            if dropped:
                listed = ", ".join(map(repr, dropped[:5]))
                layout.notes.append(f"Read column {column.name!r} without its flags: {listed}.")
    numbers = [column.values for column in columns if column.kind == "numbers"]
    lines = columns[0].lines  # The columns share this list.
    if options.total is None and ends_in_sums(numbers, lines[-1]):
        layout.notes.append(
            f"Skipped line {lines.pop()}: it is the sum of the rows above it. --no-total keeps it."
        )
        for column in columns:
            del column.cells[-1], column.values[-1]
    return columns


def _named_columns(layout: Layout) -> list[Column]:
    """The columns that have a name or a cell, not yet read."""
    lines = [line for line, _ in layout.rows]
    columns: list[Column] = []
    for j, given in enumerate(layout.names):
        cells = [cells[j] for _, cells in layout.rows]
        if given or any(cells):
            name = " ".join(given.split()) or str(len(columns) + 1)
            new = unused_name(name, {column.name for column in columns})
            if new != name:
                layout.notes.append(f"The name {name!r} comes again: that column is now {new!r}.")
            columns.append(Column(new, cells, lines))
            if layout.has_header and j == 0 and _ROW_NAMES.fullmatch(given):
                columns[0].name, columns[0].kind = given or "(row names)", "row names"
    if not layout.has_header:
        layout.notes.append("There is no header, so the columns are called 1, 2, 3 ...")
    return columns


def _read_unmarked(column: Column, shown: set[str], delimiter: str, notes: list[str]) -> None:
    """Read a column that does not show its own decimal mark: the others may, or the separator."""
    mark = next(iter(shown)) if len(shown) == 1 else "."
    doubts = (i for i, cell in enumerate(column.bare) if is_ambiguous(cell))
    with_commas = (i for i, cell in enumerate(column.bare) if "," in cell and is_ambiguous(cell))
    i = next(chain(with_commas, doubts), None)
    if i is not None:
        cell = column.bare[i]
        # Whoever separates cells with commas or lines them up with spaces writes decimal points.
        is_plain = delimiter in (",", SPACES, GAPS) and "," not in cell
        point, comma = (f"{(read_number(cell, m) or (0,))[0]:g}" for m in ".,")
        if len(shown) != 1 and not is_plain:
            column.complain(
                i, f"could be {point} (pass --decimal .) or {comma} (pass --decimal ,)."
            )
        elif mark == "," or "," in cell or (not shown and delimiter != ","):
            notes.append(
                f"Read {cell!r} in column {column.name!r} as {point if mark == '.' else comma}; "
                "--decimal changes that."
            )
    column.read(mark)


def _is_mostly_numbers(column: Column) -> bool:
    sample = [cell for cell in column.bare[:100] if not is_missing(cell)]
    return sum(map(is_number, sample)) >= len(sample) / 2


def _is_same_money(unit: str, usual: str, units: Counter[str]) -> bool:
    """Whether this is $5 beside 5: people often leave out the sign of the one currency."""
    return len(units) == 2 and "" in units and bool(re.fullmatch(CURRENCY, unit + usual))


def _why_not_a_number(cell: str, decimal: str) -> str:
    if is_number(cell):
        return f"does not fit the decimal mark {decimal!r}. Correct it, or choose with --decimal."
    kind = "a finite number" if _INFINITY.fullmatch(cell) else "a number"
    return f"is not {kind}. Correct it, or empty the cell to leave the row out."
