"""The teacher's command: grade."""

import glob
import os
import tempfile
from argparse import ArgumentParser, Namespace, _SubParsersAction
from pathlib import Path

from fromscratch._files import check_outputs, write_atomically


def register(commands: "_SubParsersAction[ArgumentParser]") -> None:
    parser = commands.add_parser(
        "grade",
        help="grade students' workspaces",
        description="Grade workspaces with the installed checks. "
        "This runs the students' code with your permissions: there is no sandbox.",
    )
    parser.add_argument("folders", metavar="DIR", nargs="+", type=Path, help="one for each student")
    parser.add_argument("--csv", metavar="FILE", help="write a table of the marks")
    parser.add_argument("--gradescope", metavar="FILE", help="write a results.json")
    parser.add_argument(
        "--only",
        metavar="NAMES",
        action="extend",
        type=lambda names: [name.strip() for name in names.split(",")],
        default=[],
        help="grade just these exercises or chapters, separated by commas: 1,2,z_score",
    )
    parser.set_defaults(run=_grade)


def _grade(arguments: Namespace) -> int:
    from fromscratch.classroom import marks as _classroom
    from fromscratch.course import catalog as _catalog

    exercises = _catalog.select(arguments.only) or _catalog.all_exercises()
    folders = list(dict.fromkeys(path for given in arguments.folders for path in _expand(given)))
    check_outputs([], {"--csv": arguments.csv, "--gradescope": arguments.gradescope})
    width = max(map(len, _classroom.names_for(folders)))
    marks = []
    with tempfile.TemporaryDirectory(prefix="fromscratch-", ignore_cleanup_errors=True) as cache:
        for row in _classroom.grade_class(folders, exercises, Path(cache)):
            marks.append(row)
            print(
                f"{row.name:{width}}  {row.score:3}/{len(exercises)}  {row.remark}".rstrip(),
                flush=True,
            )
    if arguments.csv:
        write_atomically(arguments.csv, _classroom.as_csv(marks))
    if arguments.gradescope:
        write_atomically(arguments.gradescope, _classroom.as_gradescope(marks))
    if all(row.problem for row in marks):
        raise ValueError(f"no submission could be graded: {marks[0].problem}")
    return 0


def _expand(path: Path) -> list[Path]:
    """Windows' shells leave `submissions/*` for the program to expand."""
    matches = [] if os.path.lexists(path) else sorted(glob.glob(str(path)))  # noqa: PTH207
    return [Path(match) for match in matches] or [path]
