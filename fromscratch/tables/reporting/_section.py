"""What every figure of the report shares."""

from typing import Any, NamedTuple

from fromscratch._text import printable


class Section(NamedTuple):
    """A figure's panels, with sentences worked out from the numbers that it shows."""

    title: str
    panels: list[Any]
    caption: str


def axis_label(name: str, most: int = 40) -> str:
    """A column's name, short enough for an axis."""
    return printable(name if len(name) <= most else name[: most - 3] + "...")
