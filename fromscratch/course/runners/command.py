"""Starting a Python process that sees this package and nothing of the learner's."""

import sys
from pathlib import Path


def python_command(module: str, *arguments: str) -> list[str]:
    """Like `python -m module`, but with the current folder left off the import path.

    This package's folder goes after the standard library, which nothing in it may hide, and
    before the installed packages, which may hold another copy.
    """
    home = Path(__file__).resolve().parents[3]
    start = (
        "import runpy, site, sys; sys.path.append(sys.argv.pop(1)); site.main(); "
        f"runpy.run_module({module!r}, run_name='__main__')"
    )
    return [sys.executable, "-P", "-S", "-X", "utf8", "-c", start, str(home), *arguments]
