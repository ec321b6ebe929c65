"""Running a program on whatever console it is given."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO

from fromscratch._extras import MissingExtraError
from fromscratch._text import printable

_ENDINGS = [each for each in signal.Signals if each.name in {"SIGTERM", "SIGHUP"}]


def run_program(program: Callable[[], int]) -> int:
    """Return the program's exit status. A failure is one message on standard error."""
    for stream in (sys.stdout, sys.stderr):
        _reconfigure(stream, errors="backslashreplace")
    try:
        with _ending_like_ctrl_c():
            status = program()
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has gone. Python flushes again on exit, so give it somewhere to write.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt as interrupt:
        print("\ninterrupted", file=sys.stderr)
        return 128 + int(interrupt.args[0] if interrupt.args else signal.SIGINT)  # As shells do.
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}" if error.filename else error
        print(f"error: {cause}", file=sys.stderr)
        return 1
    except (ValueError, ArithmeticError, MissingExtraError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return status


@contextmanager
def plain_output() -> Iterator[None]:
    """Whatever is printed in this block has its control codes spelled out."""
    with redirect_stdout(_Plain(sys.stdout)), redirect_stderr(_Plain(sys.stderr)):
        yield


def print_in_utf8() -> None:
    _reconfigure(sys.stdout, encoding="utf-8")


class _Plain:
    def __init__(self, stream: TextIO) -> None:
        self.unguarded = stream  # For `terminal.screen`, which has colours and its own guard.

    def write(self, text: str) -> int:
        self.unguarded.write(printable(text, keep="\n\t"))
        return len(text)

    def flush(self) -> None:
        self.unguarded.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self.unguarded, name)


def _reconfigure(stream: Any, **settings: Any) -> None:
    if hasattr(stream, "reconfigure"):
        stream.reconfigure(**settings)


@contextmanager
def _ending_like_ctrl_c() -> Iterator[None]:
    """So `kill`, or closing the window, also removes temporary files and ends the workers."""

    def interrupt(number: int, _: object) -> None:
        raise KeyboardInterrupt(number)

    is_main = threading.current_thread() is threading.main_thread()  # No other hears signals.
    with ExitStack() as restore:
        for ending in _ENDINGS:
            if is_main and signal.getsignal(ending) == signal.SIG_DFL:  # Not under `nohup`.
                restore.callback(signal.signal, ending, signal.signal(ending, interrupt))
        yield
