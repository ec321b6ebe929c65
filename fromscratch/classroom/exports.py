"""The marks as files: a table, Gradescope's results, and each student's feedback."""

import csv
import io
import json
import re
import zipfile
from collections.abc import Iterable, Mapping, Sequence

from fromscratch._text import printable
from fromscratch.classroom.marks import OUTCOMES, Marks, as_number
from fromscratch.classroom.roster import Seat
from fromscratch.classroom.submissions import Student, Submission
from fromscratch.course.content.assignment import Assignment
from fromscratch.display.spreadsheet import as_text

Graded = Iterable[tuple[Submission, Marks]]
Seats = Mapping[str, Sequence[Seat]]


def as_table(graded: Graded, assignment: Assignment) -> bytes:
    """One row a submission, with its points for each exercise."""
    text = io.StringIO()
    writer = csv.writer(text)
    names = [exercise.name for exercise in assignment.points]
    writer.writerow(["submission", "score", "max_score", *names, "problem"])
    for submission, row in graded:
        points = map(as_number, [row.score, row.max_score, *(mark.points for mark in row.marks)])
        writer.writerow([as_text(printable(submission.label)), *points, as_text(row.problem)])
    # Excel needs a byte-order mark to show Åsa. Scripts are better off without, where it can go.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")


def roster_marks(graded: Graded, seats: Seats) -> dict[Seat, float]:
    """Each score, scaled to the roster's maximum. Work that could not be graded gets no mark."""
    return {
        seat: row.score * (seat.maximum / row.max_score if seat.maximum else 1)
        for submission, row in graded
        if row.was_graded
        for seat in seats[submission.label]
    }


def as_gradescope(graded: Graded, is_several: bool = False) -> str:
    """Gradescope's results.json. Test names start with the submission's if there are several."""
    tests = [
        {
            "name": f"{printable(submission.label)}: " * is_several + mark.exercise,
            "score": as_number(mark.points),
            "max_score": as_number(mark.max_points),
            "status": "passed" if mark.outcome == "passed" else "failed",
            "output": mark.feedback,
            "output_format": "text",
        }
        for submission, row in graded
        for mark in row.marks
    ]
    return json.dumps({"tests": tests}, indent=2) + "\n"


def as_feedback(graded: Graded, title: str, seats: Seats) -> bytes:
    """A zip with a text file for each student. Each member of a group gets the group's."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for submission, row in graded:
            students = [seat.student for seat in seats.get(submission.label, ())]
            for student in students or [submission.student]:
                archive.writestr(_feedback_name(student, submission), _letter(row, title))
    return content.getvalue()


def _feedback_name(student: Student, submission: Submission) -> str:
    if student.platform == "Moodle":  # It splits the name at underscores to find the ID.
        prefix = "_".join(filter(None, [student.name.replace("_", " "), student.id]))
        name = f"{prefix}_assignsubmission_file_feedback.txt"
    elif student.platform == "Canvas":
        name = f"{submission.student.name}_{student.id}_feedback.txt"
    else:
        name = f"{submission.label}_feedback.txt"
    return re.sub(r'[\\/:*?"<>|]', "-", printable(name))


def _letter(row: Marks, title: str) -> str:
    score = f"{as_number(row.score)} of {as_number(row.max_score)} points"
    parts = [f"{title}: {score}" if title else score, row.problem and f"Note: {row.problem}."]
    for mark in row.marks:
        points = f"{as_number(mark.points)}/{as_number(mark.max_points)}"
        heading = f"{mark.exercise}: {OUTCOMES[mark.outcome]} ({points})"
        parts += [f"{heading}\n{'-' * len(heading)}" if mark.feedback else heading, mark.feedback]
    return printable("\n\n".join(filter(None, parts)) + "\n", keep="\n")
