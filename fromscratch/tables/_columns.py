"""From cells to numbers, a column at a time."""

import math
import re
from collections import Counter
from itertools import chain

from fromscratch.tables._cells import GAPS, SPACES
from fromscratch.tables._footer import ends_in_sums
from fromscratch.tables._layout import Layout
from fromscratch.tables._numbers import (
    CURRENCY,
    decimal_mark,
    is_ambiguous,
    is_missing,
    is_number,
    plain_numbers,
    read_number,
)

_ROW_NAMES = re.compile(r"|#|unnamed: 0|row\.?names", re.IGNORECASE)
_INFINITY = re.compile(r"[+-]?(inf|infinity|∞)", re.IGNORECASE)


class Column:
    """One column. Its `kind` is "numbers", "text", "row names" or "empty".

    `values` has None where a cell is missing. `problem` says why the values cannot be trusted;
    it is raised only when they are asked for, so a typo in an unused column stops nothing.
    """

    def __init__(self, name: str, cells: list[str], lines: list[int]) -> None:
        self.name, self.cells, self.lines = name, cells, lines
        self.kind = self.unit = self.problem = ""
        self.values: list[float | None] = []

    def read(self, decimal: str) -> None:
        """Work out the values, the unit and the kind."""
        if values := plain_numbers(self.cells, decimal):
            self.values, self.kind = values, "numbers"
            return
        readings = [read_number(cell, decimal) for cell in self.cells]
        self.values = [None if reading is None else reading[0] for reading in readings]
        units = Counter(reading[1] for reading in readings if reading)
        self.unit = units.most_common(1)[0][0] if units else ""
        present = sum(not is_missing(cell) for cell in self.cells)
        numbers = units.total()
        for i, (cell, reading) in enumerate(zip(self.cells, readings)):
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

    def complain(self, i: int, fault: str) -> None:
        """Remember the first fault."""
        if not self.problem:
            cell = self.cells[i][:60]
            self.problem = f"line {self.lines[i]}, column {self.name!r}: {cell!r} {fault}"


def read_columns(layout: Layout, delimiter: str, decimal: str | None) -> list[Column]:
    """The layout's columns, named and read. What was assumed is added to its notes."""
    columns = _named_columns(layout)
    marks = [decimal or decimal_mark(column.cells) for column in columns]
    shown = {mark for mark, column in zip(marks, columns) if mark and _is_mostly_numbers(column)}
    for column, mark in zip(columns, marks):
        kind = column.kind
        if mark:
            column.read(mark)
        else:
            _read_unmarked(column, shown, delimiter, layout.notes)
        column.kind = kind or column.kind
        if column.unit and column.kind == "numbers" and not column.problem:
            layout.notes.append(f"Column {column.name!r} is in {column.unit}.")
    if ends_in_sums([column.values for column in columns if column.kind == "numbers"]):
        line = columns[0].lines.pop()  # The columns share this list.
        layout.notes.append(f"Skipped line {line}: it is the sum of the rows above it.")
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
    doubts = (i for i, cell in enumerate(column.cells) if is_ambiguous(cell))
    with_commas = (i for i, cell in enumerate(column.cells) if "," in cell and is_ambiguous(cell))
    i = next(chain(with_commas, doubts), None)
    if i is not None:
        cell = column.cells[i]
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
    sample = [cell for cell in column.cells[:100] if not is_missing(cell)]
    return sum(map(is_number, sample)) >= len(sample) / 2


def _is_same_money(unit: str, usual: str, units: Counter[str]) -> bool:
    """Whether this is $5 beside 5: people often leave out the sign of the one currency."""
    return len(units) == 2 and "" in units and bool(re.fullmatch(CURRENCY, unit + usual))


def _why_not_a_number(cell: str, decimal: str) -> str:
    if is_number(cell):
        return f"does not fit the decimal mark {decimal!r}. Correct it, or choose with --decimal."
    kind = "a finite number" if _INFINITY.fullmatch(cell) else "a number"
    return f"is not {kind}. Correct it, or empty the cell to leave the row out."


def unused_name(name: str, taken: set[str]) -> str:
    """The name, with a count after it if an earlier column has it too."""
    if name not in taken:
        return name
    return next(f"{name} ({k})" for k in range(2, len(taken) + 2) if f"{name} ({k})" not in taken)
