"""The `fromscratch` command: parse, call, print.

Each module here adds its subcommands in `register`, and gives each a `run` function that takes
the parsed arguments and returns the exit status.
"""

import argparse
from collections.abc import Sequence

from fromscratch import __version__
from fromscratch._extras import require
from fromscratch.cli import (
    _course,
    _describe,
    _explain,
    _fit,
    _grade,
    _gradescope,
    _practice,
    _predict,
    _quiz,
    _site,
    _verify,
)
from fromscratch.display.console import plain_output, run_program

__all__ = ["main"]

_FOR_LEARNERS = (_course, _practice, _verify, _explain)
_FOR_TEACHERS = (_grade, _gradescope, _quiz, _site)
_FOR_TABLES = (_describe, _fit, _predict)


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command with these arguments (the process's own by default)."""
    with plain_output():
        return run_program(lambda: _dispatch(argv))


def _dispatch(argv: Sequence[str] | None) -> int:
    require("", "rich")

    parser = argparse.ArgumentParser(
        prog="fromscratch",
        description="Learn linear algebra, statistics and gradient descent from scratch.",
        epilog="New here? Run `fromscratch init my-course`, or `python -m fromscratch.demo`.",
    )
    parser.add_argument("--version", action="version", version=f"fromscratch {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (*_FOR_LEARNERS, *_FOR_TEACHERS, *_FOR_TABLES):
        module.register(commands)
    arguments = parser.parse_args(argv)
    if "run" not in arguments:
        parser.print_help()
        return 0
    return int(arguments.run(arguments))
