"""The learner's commands: init, check, watch, list, hint, solution and reset; and prove."""

from argparse import ArgumentParser, Namespace, _SubParsersAction
from functools import partial
from pathlib import Path

from fromscratch.cli._assignment import add_course_options, names

_NAMES = "exercises (z_score) or chapters (4, 04_scaling); all of them by default"


def register(commands: "_SubParsersAction[ArgumentParser]") -> None:
    def command(name: str, summary: str) -> ArgumentParser:
        parser = commands.add_parser(name, help=summary, description=summary)
        parser.set_defaults(run=partial(_run, name))
        return parser

    init = command("init", "write a course workspace, or bring one up to date")
    init.add_argument("folder", metavar="DIR", type=Path, help="files you have edited are kept")
    init.add_argument("--solved", action="store_true", help="write solutions in place of stubs")
    part = init.add_mutually_exclusive_group()
    part.add_argument(
        "--only",
        metavar="NAMES",
        action="extend",
        type=names,
        help="write just these exercises or chapters, separated by commas: 3,4,z_score",
    )
    part.add_argument("--assignment", metavar="FILE", type=Path, help="write just what it sets")
    part.add_argument(
        "--track", help="write just linear-algebra or machine-learning, and follow it"
    )
    add_course_options(init)

    check = command("check", "check your exercises")
    check.add_argument("names", metavar="NAME", nargs="*", help=_NAMES)
    check.add_argument("--json", action="store_true", help="print the results as JSON")

    watch = command("watch", "check on every save, and move on to the next exercise")
    watch.add_argument("names", metavar="NAME", nargs="*", help=_NAMES)

    listing = command("list", "list the exercises")
    listing.add_argument("names", metavar="NAME", nargs="*", help=_NAMES)
    for parser in (check, watch, listing):
        parser.add_argument("--track", help="follow linear-algebra or machine-learning, in order")

    hint = command("hint", "give one more hint")
    hint.add_argument("--all", action="store_true", help="give every hint at once")
    solution = command("solution", "print a solution, leaving your file alone")
    reset = command("reset", "start an exercise again, keeping a backup")
    for parser in (hint, solution, reset):
        parser.add_argument("name", metavar="NAME", help="an exercise, such as z_score")

    prove = command("prove", "test your own exercises and problems before you hand them out")
    prove.add_argument("folder", metavar="DIR", type=Path, help="the pack")
    prove.add_argument(
        "--copy",
        metavar="OUT",
        type=Path,
        help="if all is well, write a copy without solutions, for students to `init --pack`",
    )


def _run(name: str, arguments: Namespace) -> int:
    from fromscratch.cli import _course_commands

    return int(getattr(_course_commands, f"run_{name}")(arguments))
