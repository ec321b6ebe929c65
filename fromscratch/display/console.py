"""Running a program on whatever console it is given."""

import io
import os
import sys
from collections.abc import Callable

from fromscratch._extras import MissingExtraError


def run_program(program: Callable[[], int]) -> int:
    """Return the program's exit status. A failure is one message on standard error."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = program()
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has gone. Python flushes again on exit, so give it somewhere to write.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        print("\ninterrupted", file=sys.stderr)
        return 130
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}" if error.filename else error
        print(f"error: {cause}", file=sys.stderr)
        return 1
    except (ValueError, ArithmeticError, MissingExtraError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return status
