"""Starting a Python process that sees this package and nothing of the learner's."""

import sys
from pathlib import Path


def python_command(module: str, *arguments: str) -> list[str]:
    """Like `python -m module`, but with the current folder left off the import path."""
    home = str(Path(__file__).resolve().parents[2])
    start = (
        "import runpy, sys; sys.path.insert(0, sys.argv.pop(1)); "
        f"runpy.run_module({module!r}, run_name='__main__')"
    )
    return [sys.executable, "-P", "-X", "utf8", "-c", start, home, *arguments]
