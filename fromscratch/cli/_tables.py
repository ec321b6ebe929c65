"""What the commands that read a table share: its options, and care over where they write."""

import os
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from pathlib import Path

from fromscratch.data.table import Table, read_table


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


def check_outputs(inputs: list[str], outputs: dict[str, str | None]) -> None:
    """Refuse, before any work, an output that cannot be written or would destroy another file."""
    taken = dict.fromkeys(inputs, "the input")
    for option, name in outputs.items():
        if name is None:
            continue
        path = Path(os.path.realpath(name))
        for other, role in taken.items():
            if _is_same_file(path, Path(os.path.realpath(other))):
                raise ValueError(f"{option} {name} would overwrite {role} {other}: rename it.")
        if not path.parent.is_dir():
            raise ValueError(f"{option} {name}: the folder {Path(name).parent} does not exist.")
        if name.endswith(("/", os.sep)) or (path.exists() and not path.is_file()):
            raise ValueError(f"{option} needs the name of a file, and {name!r} is not one.")
        if not os.access(path.parent, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
            raise ValueError(f"{option} {name}: you do not have permission to write there.")
        taken[name] = option


def _is_same_file(a: Path, b: Path) -> bool:
    if a.exists() or b.exists():
        return a.exists() and b.exists() and a.samefile(b)
    return str(a).casefold() == str(b).casefold()  # Windows and macOS ignore case.
