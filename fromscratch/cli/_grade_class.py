"""What `grade` does: check all that can be checked, grade, write, and say what needs a look."""

import glob
import os
import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence
from pathlib import Path

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from fromscratch._files import check_outputs, write_atomically
from fromscratch._text import printable
from fromscratch.classroom import exports
from fromscratch.classroom.grading import ClassGrader, require_one_student, require_packages
from fromscratch.classroom.marks import as_number
from fromscratch.classroom.report import class_report
from fromscratch.classroom.roster import Roster, names_agree
from fromscratch.classroom.sandbox import find_sandbox
from fromscratch.classroom.submissions import Submission, open_class
from fromscratch.cli._assignment import open_assignment
from fromscratch.course.content.assignment import Assignment
from fromscratch.course.content.catalog import Catalog
from fromscratch.display.terminal import say, screen, tell

_NOT_DONE = {"missing", "not started"}
_OUTPUTS = ("csv", "gradescope", "feedback", "report")


def grade(arguments: Namespace) -> int:
    paths = list(dict.fromkeys(path for given in arguments.paths for path in _expand(given)))
    _check_options(arguments, paths)
    with open_assignment(arguments) as (assignment, catalog), open_class(paths) as (work, strays):
        require_packages(assignment)
        if len(work) == 1:
            require_one_student(work[0], assignment, catalog)
        roster = arguments.roster and Roster(arguments.roster, arguments.column, assignment.title)
        seats = roster.match(work) if roster else {}
        if roster and not assignment.total:
            raise ValueError("the assignment is worth 0 points, so it gives no marks for a roster.")

        graded = ClassGrader(work, assignment, catalog)
        _grade_and_show(graded, work, catalog)
        if not any(row.was_graded for _, row in graded):
            problem = next(row.problem for _, row in graded)
            graded.forget()
            raise ValueError(f"no submission could be graded: {problem}")

        if arguments.csv and roster:
            write_atomically(arguments.csv, roster.filled(exports.roster_marks(graded, seats)))
        elif arguments.csv:
            write_atomically(arguments.csv, exports.as_table(graded, assignment))
        if arguments.gradescope:
            write_atomically(arguments.gradescope, exports.as_gradescope(graded, len(work) > 1))
        if arguments.feedback:
            letters = exports.as_feedback(graded, assignment.title, seats)
            write_atomically(arguments.feedback, letters)
        if arguments.report:
            write_atomically(arguments.report, class_report(graded, assignment, catalog))
        _list("In the download, but not named after a student", strays)
        _say_what_needs_a_look(graded, assignment)
        if roster:
            _say_how_the_roster_fits(graded, roster, seats, assignment)
        graded.forget()
    return 0


def _expand(path: Path) -> list[Path]:
    """Windows' shells leave `submissions/*` for the program to expand."""
    matches = [] if os.path.lexists(path) else sorted(glob.glob(str(path)))  # noqa: PTH207
    return [Path(match) for match in matches] or [path]


def _check_options(arguments: Namespace, paths: list[Path]) -> None:
    if arguments.column and not arguments.roster:
        raise ValueError("--column names a column of the roster: give --roster FILE too.")
    if arguments.roster and not arguments.csv:
        raise ValueError("--roster is left as it is: give --csv FILE for the copy with the marks.")
    inputs = [str(path) for path in [*paths, arguments.roster, arguments.assignment] if path]
    check_outputs(inputs, {f"--{option}": getattr(arguments, option) for option in _OUTPUTS})


def _grade_and_show(graded: ClassGrader, work: Sequence[Submission], catalog: Catalog) -> None:
    sandbox = find_sandbox(catalog)
    if sandbox.why_none:
        tell(
            "warning",
            f"there is no sandbox ({sandbox.why_none}). The students' code runs with your "
            "permissions, and can read, change and send your files.",
        )
    width = max(len(printable(submission.label)) for submission in work)
    bar = Progress(
        *("Grading", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()),
        console=screen(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
        disable=not sys.stderr.isatty(),
    )
    task = bar.add_task("", total=len(work))
    with bar, graded.running(sandbox.prefix, lambda: bar.advance(task)) as rows:
        try:
            for submission, row in rows:
                score = f"{as_number(row.score):4}/{as_number(row.max_score)}"
                say(f"{printable(submission.label):{width}} {score}  {row.remark}".rstrip())
                sys.stdout.flush()
        except KeyboardInterrupt:
            tell("note", "the same command goes on from here.")
            raise


def _say_what_needs_a_look(graded: ClassGrader, assignment: Assignment) -> None:
    problems = (f"{each.label}: {row.problem}" for each, row in graded if row.problem)
    _list("Work to look at by hand", problems)
    done = {m.exercise for _, row in graded for m in row.marks if m.outcome not in _NOT_DONE}
    if undone := [each.name for each in assignment.exercises if each.name not in done]:
        tell(
            "warning",
            f"nobody answered {len(undone)} of the {len(assignment.points)} exercises that count, "
            f"such as {undone[0]}. --assignment or --only selects the ones that you set.",
        )


def _say_how_the_roster_fits(
    graded: ClassGrader, roster: Roster, seats: exports.Seats, assignment: Assignment
) -> None:
    owners = {seat: each.student for each, _ in graded for seat in seats[each.label]}
    marks = exports.roster_marks(graded, seats)
    lists = {
        "Students with no work, whose rows are unchanged": (
            seat.student.name for seat in roster.seats if seat not in owners
        ),
        "Students whose work could not be graded, whose rows are unchanged": (
            seat.student.name for seat in owners if seat not in marks
        ),
        "Work with no student in the roster": (label for label in seats if not seats[label]),
        "Marks that went to another name than the work's": (
            f"{owner.name} -> {seat.student.name}"
            for seat, owner in owners.items()
            if not names_agree(owner, seat)
        ),
        "Earlier marks, now replaced": (
            f"{seat.student.name}: {roster.mark_of(seat)} -> {as_number(mark)}"
            for seat, mark in marks.items()
            if roster.mark_of(seat) not in {"", "EX"}
        ),
    }
    for heading, names in lists.items():
        _list(heading, names)
    if (maximum := roster.seats[0].maximum) not in (0, assignment.total):
        total = as_number(assignment.total)
        say("", f"The marks are scaled from a maximum of {total} to {as_number(maximum)}.")


def _list(heading: str, names: Iterable[str]) -> None:
    if lines := [f"  {name}" for name in names]:
        say("", f"{heading} ({len(lines)}):", *lines)
