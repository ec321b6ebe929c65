"""`fromscratch verify`: check a file of somebody's own row reduction."""

from __future__ import annotations

import argparse
import json
import sys
from pathlib import Path

from fromscratch.worked.limits import LONGEST_PAGE
from fromscratch.worked.verify import verify


def register(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    """Add `verify`."""
    parser = commands.add_parser(
        "verify",
        help="check your own row reduction, and find the first wrong step",
        description="Write each matrix one row a line. Between two matrices, put a blank line or "
        "the operations, such as R2 <- R2 - 2 R1.",
        epilog="The exit status is 0 if every step is right, 1 for a wrong step, and 2 if the file "
        "cannot be read.",
    )
    parser.add_argument("file", metavar="FILE", type=Path, help="a text file")
    parser.add_argument("--json", action="store_true", help="print correct, step and feedback")
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    try:
        with arguments.file.open(encoding="utf-8-sig") as file:
            outcome = verify(file.read(LONGEST_PAGE + 1))
    except UnicodeDecodeError:
        cause = "this is not plain text in UTF-8. Save it again, and choose UTF-8 as the encoding."
    except OSError as error:
        cause = error.strerror or str(error)
    except ValueError as error:
        cause = str(error)
    else:
        print(json.dumps(outcome._asdict()) if arguments.json else outcome.feedback)
        return 0 if outcome.correct else 1
    print(f"error: {arguments.file}: {cause}", file=sys.stderr)
    return 2
