"""The command that describes a table's columns."""

from argparse import ArgumentParser, Namespace, _SubParsersAction

from fromscratch.cli._tables import add_reading_options, read, show


def register(commands: "_SubParsersAction[ArgumentParser]") -> None:
    parser = commands.add_parser(
        "describe",
        help="summarize the columns of your own table",
        description="Count, mean, standard deviation (dividing by N) and quartiles of each column.",
    )
    parser.add_argument("file", metavar="FILE", help="a CSV file, or columns lined up with spaces")
    parser.add_argument(
        "--target",
        metavar="NAME",
        help="the column that is no feature (default: the last numeric one)",
    )
    add_reading_options(parser)
    parser.set_defaults(run=_describe)


def _describe(arguments: Namespace) -> int:
    from fromscratch.display.progress import progress
    from fromscratch.display.terminal import tell
    from fromscratch.tables import reporting, studying

    with progress() as update:
        update("Reading", None)
        sheet = read(arguments.file, arguments)
        target = studying.target_of(sheet, arguments.target)
        update("Describing", None)
        summaries = list(map(studying.summarize, sheet.columns))

    show(*reporting.description(sheet, summaries, target.name))
    problems = [c.problem for c in sheet.columns if c.problem and c.kind == "numbers"]
    tell("error", *(f"{arguments.file}: {problem}" for problem in problems))
    return 1 if problems else 0
