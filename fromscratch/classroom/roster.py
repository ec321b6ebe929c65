"""A Moodle grading worksheet or a Canvas gradebook, and filling in one column of it.

Moodle's headers are in the teacher's language, so its columns are known by what their cells hold.
"""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from fromscratch.classroom.submissions import Platform

LARGEST_ROSTER = 20_000_000  # Bytes.

_MOODLE_ID = re.compile(r"\D*[^\d\s]\s*(\d+)")  # "Participant 12", in any language.
_CANVAS_ASSIGNMENT = re.compile(r"(.*) \(\d+\)")
# Moodle shows up to five decimals, and never groups thousands. On Canvas, 1,000 may be a thousand.
_POINTS = {"Moodle": re.compile(r"\d+([.,]\d+)?"), "Canvas": re.compile(r"\d+([.,]\d\d?)?")}


@dataclass(frozen=True)
class Seat:
    """A student's row. `cells` say who it is, and `maximum` is 0 if the roster gives none."""

    id: str
    cells: tuple[str, ...]
    row: int
    maximum: float
    decimal_mark: str


class Roster:
    """The marks go in `column`: by default Moodle's grade, or Canvas's column for `title`."""

    def __init__(self, path: Path, column: str | None = None, title: str = "") -> None:
        self.path = path
        self._read()
        self._header = [cell.strip() for cell in self._rows[0]]
        self.platform = self._find_platform()
        if self.platform == "Canvas":
            self._column = self._find_column(column or title)
            self.seats = self._canvas_seats()
        else:
            self._column = self._find_column(column) if column else self._find_moodle_grade()
            self.seats = self._moodle_seats()
        for id_, count in Counter(seat.id for seat in self.seats).items():
            if count > 1:
                raise ValueError(f"{path} has {count} rows for the ID {id_}. Keep one of them.")

    @property
    def column(self) -> str:
        """The header of the column for the marks."""
        return self._header[self._column]

    def mark_of(self, seat: Seat) -> str:
        """What the roster holds already."""
        return self._rows[seat.row][self._column].strip(" -")

    def filled(self, marks: Mapping[Seat, float]) -> bytes:
        """The file with these marks. All else stays, down to the separator and the line ends."""
        rows = [row[:] for row in self._rows]
        for seat, mark in marks.items():
            if self.mark_of(seat) != "EX":  # Canvas's word for excused.
                rows[seat.row][self._column] = f"{mark:.2f}".replace(".", seat.decimal_mark)
        text = io.StringIO()
        csv.writer(text, delimiter=self._delimiter, lineterminator=self._line_end).writerows(rows)
        return text.getvalue().encode(self._encoding)

    def _read(self) -> None:
        if self.path.stat().st_size > LARGEST_ROSTER:
            raise ValueError(f"{self.path} is too large for a roster: the limit is 20 MB")
        content = self.path.read_bytes()
        self._encoding = "utf-8-sig" if content.startswith(codecs.BOM_UTF8) else "utf-8"
        try:
            text = content.decode(self._encoding)
            first_line = text.partition("\n")[0]
            self._delimiter = max(",;\t", key=first_line.count)
            self._line_end = "\r\n" if first_line.endswith("\r") else "\n"
            self._rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=self._delimiter))
        except (UnicodeError, csv.Error):
            raise ValueError(
                f"{self.path} is not a CSV file in UTF-8. Use the roster as it was downloaded, "
                'or save it as "CSV UTF-8".'
            ) from None
        if not self._rows:
            raise ValueError(f"{self.path} is empty")
        for number, row in self._body():
            if len(row) != len(self._rows[0]):
                raise ValueError(
                    f"row {number + 1} of {self.path} has {len(row)} cells, and its first row has "
                    f"{len(self._rows[0])}. Use the roster as it was downloaded."
                )

    def _body(self) -> list[tuple[int, list[str]]]:
        rows = ([cell.strip() for cell in row] for row in self._rows)
        return [(i, row) for i, row in enumerate(rows) if i and any(row)]

    def _find_platform(self) -> Platform:
        if self._body() and all(_MOODLE_ID.fullmatch(row[0]) for _, row in self._body()):
            return "Moodle"
        if "ID" in self._header[1:3]:
            return "Canvas"
        raise ValueError(
            f"{self.path} is neither a Moodle grading worksheet, whose rows start like "
            '"Participant 12", nor a Canvas gradebook, which starts with Student and ID.'
        )

    def _find_moodle_grade(self) -> int:
        """The grades are empty or numbers, and the next column has one number: their maximum."""
        if "Grade" in self._header:
            return self._find_column("Grade")
        columns = [set(column) for column in zip(*(row for _, row in self._body()))]
        numeric = [all(map(_POINTS["Moodle"].fullmatch, cells - {""})) for cells in columns]
        constant = [len(cells) == 1 and "" not in cells for cells in columns]
        pairs = range(1, len(columns) - 1)
        found = [j for j in pairs if numeric[j] and numeric[j + 1] and constant[j + 1]]
        if len(found) != 1:
            raise self._no_column("no single column of grades with their maximum beside it", found)
        return found[0]

    def _find_column(self, name: str) -> int:
        titles = [_CANVAS_ASSIGNMENT.fullmatch(cell) for cell in self._header]
        assignments = [j for j, title in enumerate(titles) if title]
        found = [
            j
            for j, title in enumerate(titles)
            if name.casefold() in {self._header[j].casefold(), title and title[1].casefold()}
        ]
        if len(found := found if name else assignments) == 1:
            return found[0]
        lack = f"{len(found) or 'no'} column{'s' * (len(found) > 1)} called {name!r}"
        lack = lack if name else "no single column for the marks"
        raise self._no_column(lack, found or assignments)

    def _no_column(self, lack: str, choices: list[int]) -> ValueError:
        names = ", ".join([self._header[j] for j in choices] or self._header)
        return ValueError(f"{self.path} has {lack}. Give --column NAME, with one of: {names}")

    def _moodle_seats(self) -> list[Seat]:
        j, seats = self._column, []
        if j == 0:
            raise ValueError(f"{self._header[0]!r} is the column of the IDs, and not of the grades")
        for i, row in self._body():
            maximum = "".join(row[j + 1 : j + 2]).strip("-")  # It follows the grade.
            seats.append(self._seat(re.findall(r"\d+", row[0])[0], row[:j], i, maximum))
        return seats

    def _canvas_seats(self) -> list[Seat]:
        j = self._header.index("ID")
        # Of the rows without an ID, "Points Possible" is the one that has a label.
        maximum = next((row[self._column] for _, row in self._body() if row[0] and not row[j]), "")
        return [self._seat(row[j], row[:j], i, maximum) for i, row in self._body() if row[j]]

    def _seat(self, id_: str, cells: list[str], row: int, maximum: str) -> Seat:
        if maximum and not _POINTS[self.platform].fullmatch(maximum):
            raise ValueError(
                f"{self.path} gives the maximum of {self.column!r} as "
                f"{maximum!r:.40}, and not as a number of points. Is that the right column?"
            )
        decimal_mark = "," if "," in maximum else "."
        return Seat(id_, tuple(cells), row, float(maximum.replace(",", ".") or 0), decimal_mark)
