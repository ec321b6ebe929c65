"""What the commands that read a table share."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fromscratch.tables.reading import Sheet


def add_reading_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("reading the file (needed only where it is ambiguous)")
    group.add_argument("--delimiter", metavar="CHAR", help="the separator, or 'tab' or 'space'")
    group.add_argument("--decimal", choices=(".", ","), metavar="MARK", help="'.' or ','")
    group.add_argument("--encoding", default="utf-8-sig", help="such as cp1252 (default: UTF-8)")
    group.add_argument("--header", action=BooleanOptionalAction, help="whether a row has names")
    group.add_argument(
        "--total", action=BooleanOptionalAction, help="whether the last row is a total"
    )
    group.add_argument("--drop-flags", action="store_true", help="read '12.5 p' as 12.5")


def read(path: str, arguments: Namespace) -> "Sheet":
    from fromscratch.tables.reading import Options, read_sheet

    return read_sheet(path, Options(*(getattr(arguments, name) for name in Options._fields)))


def show(*blocks: str | list[list[str]]) -> None:
    """Print lines and tables."""
    from fromscratch.display.terminal import say, show_table

    for block in blocks:
        if isinstance(block, str):
            say(block)
        else:
            show_table(block)
