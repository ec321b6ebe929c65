"""From rows of cells to a rectangle of data with a name for each column."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, takewhile

from fromscratch.tables.reading._cells import GAPS, SPACES, Row, split_rows
from fromscratch.tables.reading._footer import split_footer
from fromscratch.tables.reading._header import filled, find_header, is_units, numeric_columns
from fromscratch.tables.reading._lines import HEAD, MAX_CELLS, MAX_COLUMNS, require_at_most
from fromscratch.tables.reading._numbers import is_missing, is_number
from fromscratch.tables.reading._options import Options

_DECORATION = re.compile(r'"?sep=."?[,;\t]*$|```|(?=.*[-=_]{3})[-=_+:| \t]+$', re.IGNORECASE)


class Layout:
    """Where the table is in a file.

    `names` has a name ("" if none is given) for each cell of each of the `rows`. `notes` tells
    of every line that was set aside, and `blanks` lists the table's rows with no cell filled.
    """

    def __init__(self, lines: list[str], delimiter: str, options: Options) -> None:
        header = options.header
        self.notes: list[str] = []
        self.blanks: list[int] = []
        self._lines = lines
        self._is_aligned = delimiter in (SPACES, GAPS)
        self._comments: list[Row] = []

        rows = self._content(split_rows(lines, delimiter))
        head = list(islice(rows, HEAD))
        if not head:
            raise ValueError("the file is empty: it has no rows.")
        self._width = Counter(_used(cells) for _, cells in reversed(head)).most_common(1)[0][0]
        require_at_most(MAX_COLUMNS, self._width, "columns")
        require_at_most(MAX_CELLS, len(head[-1][1]) * (len(lines) - lines.count("")), "cells")
        titles = list(takewhile(self._is_title, head[:-1]))
        head = head[len(titles) :]
        self._numeric = numeric_columns(head)

        named, start = find_header(head, self._numeric, header)
        self.rows, footer = split_footer(
            head[start:] + list(rows), self._numeric, self._width, options.total
        )
        if not self.rows:
            raise ValueError(f"there are no rows of data below line {head[start - 1][0]}.")
        if named is not None and filled(head[named][1]) > 1:
            self._drop_remarks(len(head[named][1]), options.drop_flags)
        names = self._commented_names(header) if named is None else self._names(head[named])
        if names and named is not None:
            self._skip(titles + head[:named], "above the table")
            self._drop_repeats(head[named][1])
        else:
            self._skip(titles + head[:start], "above the table")
        self._skip(footer, "a total or a note, not data")
        self.has_header = bool(names)
        self.names = names or [""] * max(len(self.rows[0][1]), self._width)
        self._drop_remarks(len(self.names), options.drop_flags)
        self._square()
        top, bottom = head[start if named is None else named][0], self.rows[-1][0]
        self.blanks = [n for n in self.blanks if top < n and (n < bottom or lines[n - 1].strip())]

    def _content(self, rows: Iterator[Row]) -> Iterator[Row]:
        """The rows that are not blank, comments or decoration."""
        for line, cells in rows:
            text = self._lines[line - 1].lstrip()
            if not any(cells):
                self.blanks += [line] if len(cells) > 1 or text or self._is_aligned else []
            elif text.startswith("#") and self._is_comment(text, cells):
                self._comments.append((line, cells))
            elif not _DECORATION.match(text):
                yield line, cells

    @staticmethod
    def _is_comment(text: str, cells: list[str]) -> bool:
        """Whether a line that starts with # is no row, as `#N/A,20`, `#1,40` and `#,area` are."""
        if re.match(r"#(?:[,;\t|]\w| of \w.*[,;\t|])", text) or is_missing(cells[0]):
            return False
        return text[1:2] in " #" or not any(map(is_number, cells[1:]))

    def _is_title(self, row: Row) -> bool:
        """Whether this is a phrase such as `Flats in Rome, 2024`, set apart by an empty line."""
        line, cells = row
        is_phrase = re.match(r"[^\W\d]\w* .*, ", self._lines[line - 1])
        return bool(is_phrase) and _used(cells) < self._width and not self._lines[line].strip()

    def _commented_names(self, header: bool | None) -> list[str]:
        """The names in a comment just above the data, where NumPy writes them."""
        line, first = self.rows[0]
        for cells in (cells for at, cells in self._comments if at == line - 1):
            names = [cells[0].lstrip("# "), *cells[1:]] if cells[0].strip("#") else cells[1:]
            is_prose = len(names) == 1 or any(is_number(n) or n.endswith(":") for n in names)
            if header is not False and len(names) == len(first) and not is_prose:
                return names
        return []

    def _names(self, header: Row) -> list[str]:
        """The header's cells, lined up with the data. Empty if it proves to be a title."""
        line, names = header
        sample = [cells for _, cells in self.rows[:HEAD]]
        width = Counter(map(_used, sample)).most_common(1)[0][0]
        longest = max(map(len, sample))
        if width == len(names) + 1 and self._starts_with_row_names():
            return ["", *names]
        if filled(names) == 1 and names[0] and width > 1:
            return []
        lacks_last = _used(names) == width - 1 and width - 1 in self._numeric
        # A spreadsheet pads R's short header at its end: each name is then one column too early.
        is_shifted = lacks_last and self._starts_with_row_names()
        if width <= len(names) and _used(names) <= longest and not is_shifted:
            return names
        if self._is_aligned or filled(names) == 1:
            return []
        raise ValueError(
            f"line {line} names {_used(names)} columns, but most rows have {width} cells. Give "
            "each column one name, put quotes around cells that hold the separator, or name the "
            "right separator with --delimiter. If that line is a title, pass --no-header."
        )

    def _starts_with_row_names(self) -> bool:
        """Whether the first cells are labels or row numbers, as R writes them."""
        labels = [cells[0] for _, cells in self.rows]
        if len(set(labels)) < len(labels):
            return False
        if 0 not in self._numeric:
            return True
        if not all(label.isdecimal() for label in labels):
            return False
        numbers = [int(label) for label in labels]
        is_quoted = self._lines[self.rows[0][0] - 1].startswith('"')
        return is_quoted or max(numbers) - min(numbers) < 2 * len(labels)

    def _drop_repeats(self, names: list[str]) -> None:
        """Set aside a row of units below the names, and the names if they come again."""
        first = self.rows[0][1]
        if len(self.rows) > 1 and is_units(first) and not all(map(is_missing, first)):
            self._skip([self.rows.pop(0)], "units")
        is_wordy = any(name and not is_number(name) for name in names)  # Else data may equal them.
        others = [row for row in self.rows if row[1] != names]
        if is_wordy and others:
            self._skip([row for row in self.rows if row[1] == names], "the column names again")
            self.rows = others

    def _drop_remarks(self, width: int, is_allowed: bool) -> None:
        """Cut off words, such as `Provisional`, that follow the last column in some rows."""
        remarks = [
            (line, cells, " ".join(cells[width:]).strip())
            for line, cells in self.rows
            if any(cells[width:])
            and not any(is_number(c) or is_missing(c) for c in cells[width:] if c)
        ]
        if not remarks or not any(len(cells) == width for _, cells in self.rows):
            return
        line, cells, words = remarks[0]
        if not is_allowed:
            raise ValueError(
                f"line {line} has {words[:40]!r} after the table's last column. If that is a "
                "remark, delete it or pass --drop-flags. If it is part of a cell, put quotes "
                "around that cell."
            )
        self.notes.append(
            f"Dropped remarks after the last column: {words[:40]!r} in line {line} is the first."
        )
        for _, cells, _ in remarks:
            del cells[width:]

    def _square(self) -> None:
        """Give each row one cell for each name, unless numbers might land in the wrong column."""
        width = len(self.names)
        needed = width if self._is_aligned else min(max(self._numeric, default=0) + 1, width)
        for line, cells in self.rows:
            if len(cells) == width:
                continue
            if len(cells) < needed or any(cells[width:]):
                advice = (
                    "Write NA where a value is missing"
                    if len(cells) < needed
                    else "Put quotes around a cell that holds the separator"
                )
                raise ValueError(
                    f"line {line} has {len(cells)} cell{'s' * (len(cells) != 1)}, but the table "
                    f"has {width} column{'s' * (width != 1)}. {advice}, or name the right "
                    "separator with --delimiter."
                )
            cells[:] = (cells + [""] * width)[:width]

    def _skip(self, rows: list[Row], reason: str) -> None:
        for line, _ in rows[:3]:
            text = self._lines[line - 1].strip()
            shown = text if len(text) <= 40 else text[:37] + "..."
            self.notes.append(f"Skipped line {line} ({reason}): {shown!r}")
        if len(rows) > 3:
            self.notes.append(f"Skipped {len(rows) - 3} more, up to line {rows[-1][0]} ({reason}).")


def _used(cells: list[str]) -> int:
    """The number of cells up to the last one that is filled."""
    return next((j for j in range(len(cells), 0, -1) if cells[j - 1]), 0)
