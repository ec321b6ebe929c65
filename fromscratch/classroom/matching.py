"""Which rows of a roster each submission earns marks for.

A number alone proves nothing, because groups are numbered too. So the name must fit as well.
Where there is doubt, no row gets the mark.
"""

import html
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from fromscratch.classroom.roster import Roster, Seat
from fromscratch.classroom.submissions import Student, Submission

Seats = dict[str, list[Seat]]  # By the submission's label.

_ANOTHER_NAME = "it has the number of {}, but another name"


class Match(NamedTuple):
    """`doubts` says why a submission has no seats, and `groups` lists those that are a group's."""

    seats: Seats
    doubts: dict[str, str]
    names: dict[Seat, str]
    groups: list[str]


def match(roster: Roster, submissions: Sequence[Submission]) -> Match:
    ours = [each for each in submissions if each.student.platform == roster.platform]
    found = (_on_moodle if roster.platform == "Moodle" else _on_canvas)(roster.seats, ours)
    claims = Counter(seat for seats in found.seats.values() for seat in seats)
    for label, rows in found.seats.items():
        if shared := [found.names[seat] for seat in rows if claims[seat] > 1]:
            found.doubts[label] = f"{shared[0]} has another submission too"
    seats = {each.label: found.seats.get(each.label, []) for each in submissions}
    seats |= {label: [] for label in found.doubts}
    if not any(seats.values()):
        example = next((f" For {label}, {why}." for label, why in found.doubts.items()), "")
        raise ValueError(
            f"no submission belongs to a student in {roster.path}.{example} Students are matched "
            f"by the file names in {roster.platform}'s download. Keep those names, and give one "
            "download and the roster of the same assignment."
        )
    return found._replace(seats=seats)


def _on_moodle(seats: list[Seat], submissions: list[Submission]) -> Match:
    """A download holds either students' work or groups' work. The reading that fits most counts.

    A row is: the identifier; the name and other details, unless marking is anonymous; the status;
    perhaps the group; perhaps the marker; and then the grade.
    """
    width, by_id = len(seats[0].cells), {seat.id: seat for seat in seats}
    readings = {0: _by_number(by_id, submissions)}  # Each under the column that it relies on.
    readings |= {j: _by_group(seats, submissions, j) for j in range(max(2, width - 2), width)}
    column = max(readings, key=lambda j: len(readings[j]))
    found, is_group_work = readings[column], column > 0
    rivals = [reading for reading in readings.values() if len(reading) == len(found)]

    numbered = {each.label: by_id.get(each.student.id) for each in submissions}
    has_names = column > 2 or any(
        _bears(1, each.student, seat) for each in submissions if (seat := numbered[each.label])
    )
    names = {seat: seat.cells[1 if has_names else 0] for seat in seats}

    doubts = {}
    for label, seat in numbered.items():
        rows = found.get(label, [])
        is_mixed = len({row.cells[column] for row in rows}) > 1  # As for the groups A/1 and A1.
        if is_mixed or any(rival.get(label, []) != rows for rival in rivals):
            doubts[label] = "it could belong to different rows"
        elif seat and not rows and not is_group_work:
            doubts[label] = _ANOTHER_NAME.format(names[seat])
    return Match(found, doubts, names, list(found) if is_group_work else [])


def _by_number(by_id: dict[str, Seat], submissions: list[Submission]) -> Seats:
    """Anonymous work is all called "Participant", or what that is in the teacher's language."""
    students = {each.student for each in submissions}
    is_anonymous = len(students) > 1 and len({student.name for student in students}) == 1
    return {
        each.label: [seat]
        for each in submissions
        if (seat := by_id.get(each.student.id))
        and (is_anonymous or _bears(0, each.student, seat) or _bears(1, each.student, seat))
    }


def _bears(column: int, student: Student, seat: Seat) -> bool:
    """Whether the work has the name in this cell. Older Moodles put the group's name in front."""
    cells = [_words(cell) for cell in [seat.cells[0].removesuffix(seat.id), *seat.cells[1:]]]
    name = set().union(*cells[column : column + 1])
    return bool(name) and name <= _words(student.name) <= set().union(*cells)


def _by_group(seats: list[Seat], submissions: list[Submission], column: int) -> Seats:
    members: Seats = {}
    for seat in seats:
        members.setdefault(_in_file_name(seat.cells[column]), []).append(seat)
    names = {each.label: _in_file_name(each.student.name) for each in submissions}
    return {label: members[name] for label, name in names.items() if name and name in members}


def _in_file_name(name: str) -> str:
    """What is left of a name in a download. Moodle escapes it as HTML, and then drops the &.

    >>> _in_file_name("Ada & Bo"), _in_file_name("Ada amp; Bo")
    ('Ada Bo', 'Ada Bo')
    """
    name = unicodedata.normalize("NFC", html.unescape(name))
    name = re.sub(r"""(amp|lt|gt|quot|#0?39|#x27);|[&<>"`|':\\/]""", "", name)
    return " ".join(re.sub(r"[_*?]", " ", name).split())


def _words(name: str) -> set[str]:
    return set(re.findall(r"[^\s,-]+", _in_file_name(name).casefold()))


def _on_canvas(seats: list[Seat], submissions: list[Submission]) -> Match:
    """A group's work has the group's name, which the gradebook lacks, and one member's ID."""
    names = {seat: ", ".join(seat.cells) for seat in seats}
    by_id, everyone = {seat.id: seat for seat in seats}, set(map(_letters, names.values()))
    students = sum(_letters(each.student.name) in everyone for each in submissions)
    is_group_work = 2 * students < len(submissions)
    found, doubts, groups = {}, {}, []
    for each in submissions:
        seat, name = by_id.get(each.student.id), _letters(each.student.name)
        if seat and name == _letters(names[seat]):
            found[each.label] = [seat]
        elif seat and is_group_work and name not in everyone and _has_a_clear_id(each):
            found[each.label] = [seat]
            groups.append(each.label)
        elif each.student.name == "anon":
            doubts[each.label] = "anonymous work on Canvas has no student's ID"
        elif seat:
            doubts[each.label] = _ANOTHER_NAME.format(names[seat])
    return Match(found, doubts, names, groups)


def _has_a_clear_id(submission: Submission) -> bool:
    """In team_1_14_9014_mean.py, the ID may be 1 or 14."""
    is_unclear = any(re.match(r"\d{3,}_", file.parts[0]) for file in submission.files())
    return submission.student.name != "anon" and not is_unclear


def _letters(name: str) -> str:
    """Canvas runs the parts of a name together, in an order that the gradebook may not have.

    >>> _letters("Lovelace, Ada") == _letters("adalovelace")
    True
    """
    letters = unicodedata.normalize("NFD", name.casefold())
    return "".join(sorted(c for c in letters if unicodedata.category(c)[0] in "LMN"))
