"""The command that writes a Gradescope autograder."""

from argparse import ArgumentParser, Namespace, _SubParsersAction

from fromscratch._files import check_outputs, write_atomically
from fromscratch.cli._assignment import add_assignment_options, open_assignment


def register(commands: "_SubParsersAction[ArgumentParser]") -> None:
    summary = "write an autograder to upload to Gradescope"
    parser = commands.add_parser("gradescope", help=summary, description=summary)
    parser.add_argument("output", metavar="OUT.zip")
    add_assignment_options(parser)
    parser.add_argument(
        "--minutes",
        metavar="N",
        type=int,
        default=10,
        help="the time limit that you set on Gradescope (default: 10). Grading ends before it",
    )
    parser.set_defaults(run=_run)


def _run(arguments: Namespace) -> int:
    from fromscratch._extras import require
    from fromscratch.classroom.autograder import autograder
    from fromscratch.classroom.marks import as_number
    from fromscratch.display.terminal import say
    from fromscratch.formatting import counted

    require("course", "hypothesis", "mypy")
    if not arguments.output.lower().endswith(".zip"):
        raise ValueError(f"{arguments.output} is the file to write, so end its name with .zip")
    if arguments.minutes < 1:
        raise ValueError(f"--minutes must be at least 1, and not {arguments.minutes}")
    check_outputs([], {"the autograder": arguments.output})
    with open_assignment(arguments) as (assignment, catalog):
        write_atomically(arguments.output, autograder(assignment, catalog, arguments.minutes))
    counts = {"exercise": len(assignment.points)}
    counts["problem"] = len(assignment.worth) - len(assignment.points)
    work = " and ".join(counted(n, noun) for noun, n in counts.items() if n)
    say(
        f"{arguments.output} grades {work}. Upload it to a "
        f"programming assignment, and set its autograder points to {as_number(assignment.total)}.",
        f"Its time limit there must be {counted(arguments.minutes, 'minute')} or more.",
    )
    return 0
