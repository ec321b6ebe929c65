"""Tables, sentences and progress on a terminal. Users' text is never markup or a control code."""

import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rich.console import Console
from rich.table import Table
from rich.text import Text

from fromscratch.data._study import Progress

LOG_SECONDS = 2  # Without a terminal, progress is a line this often.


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


@contextmanager
def progress() -> Iterator[Progress]:
    """Gives a function to call with the work in hand and the part of it that is done, if known.

    A thread does the showing, so that it goes on during one long calculation.
    """
    state: tuple[str, float | None] = ("Starting", None)
    started, finished = time.monotonic(), threading.Event()

    def update(work: str, done: float | None) -> None:
        nonlocal state
        state = work, done

    def status() -> str:
        work, done = state
        part = "" if done is None else f", {done:.0%} of the limit"
        return f"{work}{part} ({time.monotonic() - started:.0f} s)"

    def show() -> None:
        if not sys.stderr.isatty():
            while not finished.wait(LOG_SECONDS):
                tell("working", status())
        elif not finished.wait(0.5):
            with Console(stderr=True).status(Text(status()), spinner="line") as spinner:
                while not finished.wait(0.2):
                    spinner.update(Text(status()))

    thread = threading.Thread(target=show, daemon=True)
    thread.start()
    try:
        yield update
    finally:
        finished.set()
        thread.join()
