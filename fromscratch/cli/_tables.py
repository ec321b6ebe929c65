"""The options of the commands that read a table."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace

from fromscratch.tables.table import Table, read_table


def add_reading_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("reading the file (needed only where it is ambiguous)")
    group.add_argument("--delimiter", metavar="CHAR", help="the separator, or 'tab' or 'space'")
    group.add_argument("--decimal", choices=(".", ","), metavar="MARK", help="'.' or ','")
    group.add_argument("--encoding", default="utf-8-sig", help="such as cp1252 (default: UTF-8)")
    group.add_argument("--header", action=BooleanOptionalAction, help="whether a row has names")


def read(path: str, arguments: Namespace) -> Table:
    return read_table(
        path,
        delimiter=arguments.delimiter,
        decimal=arguments.decimal,
        encoding=arguments.encoding,
        header=arguments.header,
    )
