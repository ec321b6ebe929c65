"""The teacher's command: from a class's work to marks, feedback and a report."""

from argparse import ArgumentParser, Namespace, _SubParsersAction
from pathlib import Path

from fromscratch.cli._assignment import add_assignment_options


def register(commands: "_SubParsersAction[ArgumentParser]") -> None:
    parser = commands.add_parser(
        "grade",
        help="grade a class's work",
        description="Grade students' work with the installed checks. Their code runs in a sandbox "
        "where bubblewrap works, and otherwise with your permissions.",
    )
    parser.add_argument(
        "paths",
        metavar="WORK",
        nargs="+",
        type=Path,
        help="a Moodle or Canvas download, zipped or not; or a folder or zip for each student",
    )
    add_assignment_options(parser)
    parser.add_argument("--csv", metavar="FILE", help="write a table of the marks")
    parser.add_argument(
        "--roster",
        metavar="FILE",
        type=Path,
        help="a Moodle grading worksheet or Canvas gradebook: --csv writes it with the marks in",
    )
    parser.add_argument("--column", metavar="NAME", help="the roster's column for the marks")
    parser.add_argument("--feedback", metavar="FILE", help="write a zip of each student's feedback")
    parser.add_argument("--report", metavar="FILE", help="write a page on the class's mistakes")
    parser.add_argument("--gradescope", metavar="FILE", help="write a results.json")
    parser.add_argument(
        "--require-sandbox", action="store_true", help="stop, and run no code, if there is none"
    )
    parser.set_defaults(run=_run)


def _run(arguments: Namespace) -> int:
    from fromscratch.cli._grade_class import grade

    return grade(arguments)
