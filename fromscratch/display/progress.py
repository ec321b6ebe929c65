"""Showing that long work is going on: a spinner on a terminal, and lines in a log."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.text import Text

from fromscratch.display.terminal import screen, tell


@contextmanager
def progress(log_seconds: float = 2) -> Iterator[Callable[[str, float | None], None]]:
    """Gives a function to call with the work in hand and the part of it that is done, if known.

    A thread does the showing, so that it goes on during one long calculation. Without a terminal
    it writes a line every `log_seconds`.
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
            while not finished.wait(log_seconds):
                tell("working", status())
        elif not finished.wait(0.5):
            with screen(stderr=True).status(Text(status()), spinner="line") as spinner:
                while not finished.wait(0.2):
                    spinner.update(Text(status()))

    thread = threading.Thread(target=show, daemon=True)
    thread.start()
    try:
        yield update
    finally:
        finished.set()
        thread.join()
