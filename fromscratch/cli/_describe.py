"""The command that describes a table's columns."""

from argparse import ArgumentParser, Namespace, _SubParsersAction

from fromscratch.cli._tables import add_reading_options, read


def register(commands: "_SubParsersAction[ArgumentParser]") -> None:
    parser = commands.add_parser(
        "describe",
        help="summarize the columns of your own table",
        description="Count, mean, standard deviation (dividing by N) and quartiles of each column.",
    )
    parser.add_argument("file", metavar="FILE", help="a CSV file, or columns lined up with spaces")
    add_reading_options(parser)
    parser.set_defaults(run=_describe)


def _describe(arguments: Namespace) -> int:
    from fromscratch.display.progress import progress
    from fromscratch.display.terminal import say, show_table, tell
    from fromscratch.formatting import counted
    from fromscratch.tables._selection import require_numbers, why_not_numbers
    from fromscratch.tables._summary import scale_note, six_digits, summarize

    with progress() as update:
        update("Reading", None)
        table = read(arguments.file, arguments)
        require_numbers(table)
        update("Describing", None)
        summaries = list(map(summarize, table._columns))

    say(f"{counted(len(table), 'row')}, {counted(len(summaries), 'column')}", *table.notes, "")
    statistics = max((list(summary.statistics) for summary in summaries), key=len)
    rows = [
        [s.name, str(s.present), str(s.missing), *map(six_digits, s.statistics.values())]
        for s in summaries
    ]
    show_table([["column", "count", "missing", *statistics], *rows])
    remarks = [f"{c.name}: {why}" for c in table._columns if (why := why_not_numbers(c))]
    if remarks := [*remarks, *filter(None, [scale_note(summaries)])]:
        say("", *remarks)
    problems = [c.problem for c in table._columns if c.problem and c.kind == "numbers"]
    tell("error", *(f"{arguments.file}: {problem}" for problem in problems))
    return 1 if problems else 0
