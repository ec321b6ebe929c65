"""Tables and sentences on a terminal. Users' text is never markup or a control code."""

import sys
from collections.abc import Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text


def printable(text: str) -> str:
    """The text with its control characters spelled out."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def say(*lines: str) -> None:
    squared = "²".encode(sys.stdout.encoding or "utf-8", "ignore")
    for line in lines:
        print(printable(line if squared else line.replace("R²", "R^2")))


def tell(kind: str, *lines: str) -> None:
    """Say it on standard error, where it does not get into JSON or CSV."""
    for line in lines:
        print(f"{kind}: {printable(line)}", file=sys.stderr)


def show_table(rows: Sequence[Sequence[str]]) -> None:
    """The first row is the heading. A narrow window wraps lines; it never cuts a number short."""
    encoding = sys.stdout.encoding or "utf-8"
    heading, *body = (
        [
            Text(printable(cell).encode(encoding, "backslashreplace").decode(encoding))
            for cell in row
        ]
        for row in rows
    )
    table = Table(box=None, pad_edge=False)
    for j, name in enumerate(heading):
        table.add_column(name, justify="right" if j else "left")
    for row in body:
        table.add_row(*row)
    console = Console(width=10_000)
    with console.capture() as capture:
        console.print(table)
    print("\n".join(line.rstrip() for line in capture.get().splitlines()))
