"""A Moodle grading worksheet or a Canvas gradebook, and filling in one column of it."""

import codecs
import csv
import io
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from fromscratch.classroom.submissions import Platform, Student, Submission

LARGEST_ROSTER = 20_000_000  # Bytes.

_MOODLE_ID = re.compile(r"\D*[^\d\s]\s*(\d+)\s*")  # "Participant 12", in any language.
_CANVAS_ASSIGNMENT = re.compile(r"(.*) \(\d+\)")


@dataclass(frozen=True)
class Seat:
    """A student's row, and the most that the platform lets them score: 0 if it does not say."""

    student: Student
    row: int
    maximum: float
    decimal_mark: str


class Roster:
    """The marks go in `column`: by default Moodle's Grade, or Canvas's column for `title`."""

    def __init__(self, path: Path, column: str | None = None, title: str = "") -> None:
        self._path = path
        self._read()
        header = self._header = [cell.strip() for cell in self._rows[0]]
        self.platform: Platform = "Canvas" if "ID" in header[:3] else "Moodle"
        if self.platform == "Canvas":
            self._column = self._find_column(column or title)
            self.seats = self._canvas_seats()
        else:
            self._require_moodle_ids()
            self._column = self._find_column(column or "Grade")
            self.seats = self._moodle_seats()

    def match(self, submissions: Sequence[Submission]) -> dict[str, list[Seat]]:
        """The seats that each submission earns marks for, by its label."""
        seats = {each.label: self._seats_of(each.student) for each in submissions}
        owners: dict[Seat, str] = {}
        for label, earned in seats.items():
            for seat in earned:
                if owners.setdefault(seat, label) != label:
                    raise ValueError(
                        f"{seat.student.name} has two submissions, {owners[seat]} and {label}. "
                        "Grade one download at a time."
                    )
        if not owners:
            raise ValueError(
                f"no submission belongs to a student in {self._path}. Students are matched by the "
                f"IDs in the file names of {self.platform}'s download, so keep those names, and "
                "take the download and the roster from the same assignment."
            )
        return seats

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
        if self._path.stat().st_size > LARGEST_ROSTER:
            raise ValueError(f"{self._path} is too large for a roster: the limit is 20 MB")
        content = self._path.read_bytes()
        self._encoding = "utf-8-sig" if content.startswith(codecs.BOM_UTF8) else "utf-8"
        try:
            text = content.decode(self._encoding)
            first_line = text.partition("\n")[0]
            self._delimiter = max(",;\t", key=first_line.count)
            self._line_end = "\r\n" if first_line.endswith("\r") else "\n"
            self._rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=self._delimiter))
        except (UnicodeError, csv.Error):
            raise ValueError(
                f"{self._path} is not a CSV file in UTF-8. Use the roster as it was downloaded, "
                'or save it as "CSV UTF-8".'
            ) from None
        if not self._rows:
            raise ValueError(f"{self._path} is empty")
        for number, row in self._body():
            if len(row) != len(self._rows[0]):
                raise ValueError(
                    f"row {number + 1} of {self._path} has {len(row)} cells, and its first row has "
                    f"{len(self._rows[0])}. Use the roster as it was downloaded."
                )

    def _body(self) -> list[tuple[int, list[str]]]:
        return [(i, row) for i, row in enumerate(self._rows) if i and "".join(row).strip()]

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
        choices = [self._header[j] for j in found or assignments] or self._header
        lack = f"{len(found) or 'no'} column{'s' * (len(found) > 1)} called {name!r}"
        raise ValueError(
            f"{self._path} has {lack if name else 'no single column for the marks'}. "
            f"Give --column NAME, with one of: {', '.join(choices)}"
        )

    def _require_moodle_ids(self) -> None:
        if not self._body() or not all(_MOODLE_ID.fullmatch(row[0]) for _, row in self._body()):
            raise ValueError(
                f"{self._path} is neither a Moodle grading worksheet, whose rows start like "
                '"Participant 12", nor a Canvas gradebook, which starts with Student and ID.'
            )

    def _moodle_seats(self) -> list[Seat]:
        seats = []
        for i, row in self._body():
            id_ = re.findall(r"\d+", row[0])[0]
            name = row[0] if self._header[1] in {"Status", "Grade"} else row[1]  # Anonymous or not.
            maximum = "".join(row[self._column + 1 : self._column + 2])  # It follows the grade.
            seats.append(self._seat(Student(name, "Moodle", id_), i, maximum.strip("-")))
        return seats

    def _canvas_seats(self) -> list[Seat]:
        j = self._header.index("ID")
        # Of the rows without an ID, "Points Possible" is the one that has a label.
        possible = (row[self._column] for _, row in self._body() if row[0] and not row[j].strip())
        maximum = next(possible, "")
        return [
            self._seat(Student(", ".join(row[:j]), "Canvas", row[j].strip()), i, maximum)
            for i, row in self._body()
            if row[j].strip()
        ]

    def _seat(self, student: Student, row: int, maximum: str) -> Seat:
        if not re.fullmatch(r"\s*(\d+([.,]\d{1,2})?)?\s*", maximum):
            raise ValueError(
                f"{self._path} gives the maximum of {self._header[self._column]!r} as "
                f"{maximum!r:.40}, and not as a number of points. Is that the right column?"
            )
        decimal_mark = "," if "," in maximum else "."
        return Seat(student, row, float(maximum.replace(",", ".").strip() or 0), decimal_mark)

    def _seats_of(self, student: Student) -> list[Seat]:
        """Moodle names a group's work after the group, and the number there is no student's."""
        if student.platform != self.platform:
            return []
        by_id = [seat for seat in self.seats if seat.student.id == student.id]
        if self.platform == "Canvas":
            return by_id
        members = [
            seat
            for seat in self.seats
            if _in_file_name(student.name)
            in map(_in_file_name, self._rows[seat.row][2 : self._column])
        ]
        may_be_a_group = "Group" in self._header
        return members or [s for s in by_id if not may_be_a_group or names_agree(student, s)]


def names_agree(student: Student, seat: Seat) -> bool:
    """Whether a word of the roster's name is in the download's, however that is run together."""
    words = re.findall(r"[^\W\d_]+", seat.student.name.casefold())
    return any(word in re.sub(r"\W", "", student.name.casefold()) for word in words)


def _in_file_name(name: str) -> str:
    """The name as Moodle writes it there."""
    return re.sub(r"""[&<>"`|':\\/]""", "", name.replace("_", " ")).strip()
