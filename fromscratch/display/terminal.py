"""Tables and sentences on a terminal. Users' text is never markup or a control code."""

import sys
from collections.abc import Iterator, Sequence
from typing import Any

from rich.console import Console
from rich.segment import Segment
from rich.table import Table
from rich.text import Text

from fromscratch._text import printable


def screen(stderr: bool = False, **options: Any) -> Console:
    """A console for colours and progress bars. Only its own control codes reach the terminal."""
    stream = sys.stderr if stderr else sys.stdout
    file = getattr(stream, "unguarded", stream)
    return _Screen(file=file, markup=False, highlight=False, emoji=False, **options)


class _Screen(Console):
    def render(self, *arguments: Any, **options: Any) -> Iterator[Segment]:
        for text, style, control in super().render(*arguments, **options):
            yield Segment(text if control else printable(text, keep="\n"), style, control)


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
