"""The command that writes a Gradescope autograder."""

from argparse import ArgumentParser, Namespace, _SubParsersAction

from fromscratch._files import check_outputs, write_atomically
from fromscratch.cli._assignment import add_assignment_options, open_assignment


def register(commands: "_SubParsersAction[ArgumentParser]") -> None:
    summary = "write an autograder to upload to Gradescope"
    parser = commands.add_parser("gradescope", help=summary, description=summary)
    parser.add_argument("output", metavar="OUT.zip")
    add_assignment_options(parser)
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
    check_outputs([], {"the autograder": arguments.output})
    with open_assignment(arguments) as (assignment, catalog):
        write_atomically(arguments.output, autograder(assignment, catalog))
    say(
        f"{arguments.output} grades {counted(len(assignment.points), 'exercise')}. Upload it to a "
        f"programming assignment, and set its autograder points to {as_number(assignment.total)}."
    )
    return 0
