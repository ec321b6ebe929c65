"""Hearing single keys, without Enter and without waiting for them."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def _keys_of_terminal() -> Iterator[Callable[[], str]]:
        def pressed() -> str:
            key = msvcrt.getwch() if msvcrt.kbhit() else ""
            return key + msvcrt.getwch() if key in ("\0", "\xe0") else key  # An arrow comes as two.

        yield pressed

else:
    import select
    import termios
    import tty

    @contextmanager
    def _keys_of_terminal() -> Iterator[Callable[[], str]]:
        terminal = sys.stdin.fileno()

        def pressed() -> str:
            tty.setcbreak(terminal, termios.TCSANOW)  # Each time, since Ctrl-Z and `fg` undo it.
            is_ready = select.select([terminal], [], [], 0)[0]
            typed = os.read(terminal, 64).decode(errors="replace") if is_ready else ""
            return typed if typed.startswith("\x1b") else typed[-1:]  # An arrow comes as several.

        before = termios.tcgetattr(terminal)
        try:
            yield pressed
        finally:
            termios.tcsetattr(terminal, termios.TCSAFLUSH, before)


@contextmanager
def keyboard() -> Iterator[Callable[[], str] | None]:
    """A function that gives the key that was pressed, or "". None if there is no terminal."""
    if sys.stdin is None or not sys.stdin.isatty():
        yield None
    else:
        with _keys_of_terminal() as pressed:
            yield pressed
