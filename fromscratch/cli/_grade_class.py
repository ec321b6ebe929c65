"""What `grade` does: check all that can be checked, grade, write, and say what needs a look."""

import glob
import os
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from fromscratch._files import check_outputs, write_together
from fromscratch._text import printable
from fromscratch.classroom import exports
from fromscratch.classroom.grading import ClassGrader, require_one_student, require_packages
from fromscratch.classroom.marks import Graded, Marks, as_number
from fromscratch.classroom.matching import Match, match
from fromscratch.classroom.paper import with_the_same_numbers
from fromscratch.classroom.report import class_report
from fromscratch.classroom.roster import Roster
from fromscratch.classroom.sandbox import find_sandbox
from fromscratch.classroom.submissions import Submission, open_class
from fromscratch.cli._assignment import open_assignment
from fromscratch.course.content.assignment import Assignment
from fromscratch.course.content.catalog import Catalog
from fromscratch.display.terminal import say, screen, tell
from fromscratch.formatting import counted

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
        found = match(roster, work) if roster else Match({}, {}, {}, [])
        if roster and not assignment.total:
            raise ValueError("the assignment is worth 0 points, so it gives no marks for a roster.")
        sandbox = _sandbox(catalog, arguments.require_sandbox) if assignment.points else []

        grader = ClassGrader(work, assignment, catalog)
        graded = _grade_and_show(grader, work, sandbox)
        if not any(row.was_graded for _, row in graded):
            grader.cache.forget()
            raise ValueError(f"no submission could be graded: {graded[0][1].problem}")
        write_together(dict(_outputs(arguments, graded, assignment, catalog, roster, found)))
        grader.cache.forget()

    _list("In the download, but not named after a student", strays)
    _say_what_needs_a_look(graded, assignment)
    if roster:
        _say_how_the_roster_fits(graded, roster, found, assignment)
    return 0


def _outputs(
    arguments: Namespace,
    graded: Graded,
    assignment: Assignment,
    catalog: Catalog,
    roster: Roster | None,
    found: Match,
) -> Iterator[tuple[str, str | bytes]]:
    if arguments.csv and roster:
        yield arguments.csv, roster.filled(exports.roster_marks(graded, found.seats))
    elif arguments.csv:
        yield arguments.csv, exports.as_table(graded, assignment)
    if arguments.gradescope:
        yield arguments.gradescope, exports.as_gradescope(graded)
    if arguments.feedback:
        yield arguments.feedback, exports.as_feedback(graded, assignment.title)
    if arguments.report:
        members = {label: [found.names[s] for s in seats] for label, seats in found.seats.items()}
        yield arguments.report, class_report(graded, assignment, catalog, members)


def _expand(path: Path) -> list[Path]:
    """Windows' shells leave `submissions/*` for the program to expand."""
    matches = [] if os.path.lexists(path) else sorted(glob.glob(str(path)))  # noqa: PTH207
    return [Path(match) for match in matches] or [path]


def _check_options(arguments: Namespace, paths: list[Path]) -> None:
    if arguments.column and not arguments.roster:
        raise ValueError("--column names a column of the roster: give --roster FILE too.")
    if arguments.roster and not arguments.csv:
        raise ValueError("--roster is left as it is: give --csv FILE for the copy with the marks.")
    given = [*paths, arguments.roster, arguments.assignment, arguments.course]
    inputs = [str(path) for path in given if path]
    check_outputs(inputs, {f"--{option}": getattr(arguments, option) for option in _OUTPUTS})


def _sandbox(catalog: Catalog, is_required: bool) -> list[str]:
    prefix, why_none = find_sandbox(catalog)
    if why_none and is_required:
        raise ValueError(
            f"there is no sandbox ({why_none}), so nothing was graded. "
            'See "The sandbox" in docs/teaching.md.'
        )
    if why_none:
        tell(
            "warning",
            f"there is no sandbox ({why_none}). The students' code runs with your "
            "permissions, and can read, change and send your files.",
        )
    return prefix


def _grade_and_show(grader: ClassGrader, work: Sequence[Submission], sandbox: list[str]) -> Graded:
    width = max(len(printable(submission.label)) for submission in work)
    bar = Progress(
        *("Grading", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()),
        console=screen(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
        disable=not sys.stderr.isatty(),
    )
    task, graded = bar.add_task("", total=len(work)), []
    with bar, grader.running(sandbox, lambda: bar.advance(task)) as rows:
        try:
            for submission, row in rows:
                graded.append((submission, row))
                label = printable(submission.label).ljust(width)
                say(f"{label} {_score(row):>7}  {row.remark}".rstrip())
                sys.stdout.flush()
        except KeyboardInterrupt:
            tell("note", "the same command goes on from here.")
            raise
    return graded


def _score(row: Marks) -> str:
    return f"{'?' if row.is_open else as_number(row.score)}/{as_number(row.max_score)}"


def _say_what_needs_a_look(graded: Graded, assignment: Assignment) -> None:
    problems = (f"{each.label}: {row.problem}" for each, row in graded if row.problem)
    _list("Work to look at by hand", problems)
    if any(mark.outcome == "unseen" for _, row in graded for mark in row.marks):
        tell(
            "warning",
            "a problem that a student never saw earns 0. If you changed the assignment after they "
            "began, grade their work with the file that they had.",
        )
    _list(
        "The same numbers: one file was copied, perhaps with the workspace that you handed out",
        (printable(", ".join(labels)) for labels in with_the_same_numbers(graded)),
    )
    if any(row.is_open for _, row in graded):
        tell(
            "note",
            "a score of ? is not known yet. Install fromscratch in a later Python and grade again.",
        )
    done = {m.exercise for _, row in graded for m in row.marks if m.outcome not in _NOT_DONE}
    if undone := [each.name for each in assignment.exercises if each.name not in done]:
        tell(
            "warning",
            f"nobody answered {len(undone)} of the {len(assignment.points)} exercises that count, "
            f"such as {undone[0]}. --assignment or --only selects the ones that you set.",
        )


def _say_how_the_roster_fits(
    graded: Graded, roster: Roster, found: Match, assignment: Assignment
) -> None:
    seats, doubts, names, groups = found
    taken = {seat for rows in seats.values() for seat in rows}
    marks = exports.roster_marks(graded, seats)
    lists = {
        "Students with no work that is surely theirs, whose rows are unchanged": (
            names[seat] for seat in roster.seats if seat not in taken
        ),
        "Students whose work could not be graded, whose rows are unchanged": (
            names[seat] for seat in roster.seats if seat in taken and seat not in marks
        ),
        "Work whose mark was not entered": (
            f"{each.label}, {_score(row)}: {doubts.get(each.label, 'it fits no row of the roster')}"
            for each, row in graded
            if not seats[each.label]
        ),
        "Group work, and who got its mark": (
            f"{label} -> {', '.join(names[seat] for seat in seats[label])}"
            for label in groups
            if seats[label]
        ),
        "Earlier marks, now replaced": (
            f"{names[seat]}: {roster.mark_of(seat)} -> {as_number(mark)}"
            for seat, mark in marks.items()
            if roster.mark_of(seat) not in {"", "EX"}
        ),
    }
    for heading, lines in lists.items():
        _list(heading, lines)
    total, maximum = as_number(assignment.total), as_number(roster.seats[0].maximum)
    scaled = f", scaled from a maximum of {total} to {maximum}" * (maximum not in (0, total))
    say("", f"The column {roster.column!r} got {counted(len(marks), 'mark')}{scaled}.")


def _list(heading: str, names: Iterable[str]) -> None:
    if lines := [f"  {name}" for name in names]:
        say("", f"{heading} ({len(lines)}):", *lines)
