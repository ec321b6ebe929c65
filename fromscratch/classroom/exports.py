"""The marks as files: a table, Gradescope's results, and each student's feedback."""

import csv
import io
import json
import re
import zipfile
from collections import Counter

from fromscratch._text import printable
from fromscratch.classroom.marks import OUTCOMES, Graded, Mark, Marks, as_number
from fromscratch.classroom.matching import Seats
from fromscratch.classroom.roster import Seat
from fromscratch.classroom.submissions import Submission
from fromscratch.course.content.assignment import Assignment
from fromscratch.display.spreadsheet import as_text


def as_table(graded: Graded, assignment: Assignment) -> bytes:
    """One row a submission, with its points for each exercise and problem."""
    text = io.StringIO()
    writer = csv.writer(text)
    names = list(assignment.worth)
    writer.writerow(["submission", "score", "max_score", *names, "problem"])
    for submission, row in graded:
        score = "" if row.is_open else as_number(row.score)
        points = ("" if mark.is_open else as_number(mark.points) for mark in row.marks)
        label = as_text(printable(submission.label))
        writer.writerow([label, score, as_number(row.max_score), *points, as_text(row.problem)])
    # Excel needs a byte-order mark to show Åsa. Scripts are better off without, where it can go.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")


def roster_marks(graded: Graded, seats: Seats) -> dict[Seat, float]:
    """Each score, scaled to the roster's maximum. Work that could not be graded gets no mark."""
    return {
        seat: row.score * (seat.maximum / row.max_score if seat.maximum else 1)
        for submission, row in graded
        if row.has_a_score
        for seat in seats[submission.label]
    }


def as_gradescope(graded: Graded) -> str:
    """Gradescope's results.json. Test names start with the submission's if there are several."""
    tests = [
        _test(f"{printable(submission.label)}: " * (len(graded) > 1) + mark.exercise, mark)
        for submission, row in graded
        for mark in row.marks
    ]
    results: dict[str, object] = {"tests": tests}
    if any(row.is_open for _, row in graded):  # A test may lack a score only if there is a total.
        results["score"] = as_number(sum(row.score for _, row in graded))
        results["output"] = (
            "This score is not final: it leaves out an answer that needs a later Python. "
            "Change that answer and submit again, or ask your teacher to grade it."
        )
    return json.dumps(results, indent=2) + "\n"


def _test(name: str, mark: Mark) -> dict[str, object]:
    points = {
        "score": as_number(mark.points),
        "max_score": as_number(mark.max_points),
        "status": "passed" if mark.outcome == "passed" else "failed",
    }
    known = {} if mark.is_open else points
    return {"name": name, **known, "output": mark.feedback, "output_format": "text"}


def as_feedback(graded: Graded, title: str) -> bytes:
    """A zip with a text file for each submission, named as the download names that work."""
    content, seen = io.BytesIO(), Counter[str]()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for submission, row in graded:
            name = re.sub(r'[\\/:*?"<>|]', "-", printable(_prefix(submission))) + "_feedback"
            seen[name] += 1
            copy = f"-{seen[name]}" if seen[name] > 1 else ""
            archive.writestr(f"{name}{copy}.txt", _letter(row, title))
    return content.getvalue()


def _prefix(submission: Submission) -> str:
    name, platform, id_ = submission.student
    if platform == "Moodle":  # It splits the name at underscores to find the number.
        return "_".join(filter(None, [name.replace("_", " "), id_, "assignsubmission_file"]))
    return f"{name}_{id_}" if platform else submission.label


def _letter(row: Marks, title: str) -> str:
    score = f"{as_number(row.score)} of {as_number(row.max_score)} points" + " so far" * row.is_open
    parts = [f"{title}: {score}" if title else score, row.problem and f"Note: {row.problem}."]
    for mark in row.marks:
        points = f"{as_number(mark.points)}/{as_number(mark.max_points)}"
        result = "not graded" if mark.is_open else points
        heading = f"{mark.exercise}: {OUTCOMES[mark.outcome]} ({result})"
        parts += [f"{heading}\n{'-' * len(heading)}" if mark.feedback else heading, mark.feedback]
    return printable("\n\n".join(filter(None, parts)) + "\n", keep="\n")
