"""Reading Python source without warnings, and in one thread at a time.

A class is graded in several threads. Two things go wrong if they parse together: `catch_warnings`
changes filters that all threads share, and before Python 3.11.8 `ast.parse` raises a SystemError.
"""

import ast
import threading
import warnings

_TURN = threading.RLock()  # A thread that was interrupted while it held the lock can go on.


def parse(source: str | bytes) -> ast.Module:
    with _TURN, warnings.catch_warnings(action="ignore"):
        return ast.parse(source)


def require_compiles(source: str, filename: str = "<answer>") -> None:
    """Raise what Python raises for this source. Parsing alone misses some errors."""
    with _TURN, warnings.catch_warnings(action="ignore"):
        compile(source, filename, "exec", dont_inherit=True)
