"""Telling the user how to get an optional dependency."""

from importlib.util import find_spec


class MissingExtraError(ImportError):
    """An optional dependency is not installed. The message holds its install line."""


def install_line(extra: str = "") -> str:
    """What to type, and where, to install an extra (or just the package)."""
    target = f'".[{extra}]"' if extra else "."
    return f"in your clone of fromscratch, run: python -m pip install {target}"


def require(extra: str, *modules: str) -> None:
    """Raise MissingExtraError unless all the modules can be imported."""
    missing = [module for module in modules if find_spec(module) is None]
    if missing:
        raise MissingExtraError(f"this needs {', '.join(missing)}; {install_line(extra)}")
