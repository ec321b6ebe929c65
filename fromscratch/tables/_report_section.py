"""What every figure of the report shares."""

from typing import NamedTuple

from matplotlib.figure import Figure

from fromscratch.display.terminal import printable


class Section(NamedTuple):
    """A figure, with sentences worked out from the numbers that it shows."""

    title: str
    figure: Figure
    caption: str


def axis_label(name: str) -> str:
    """A column's name, short enough for an axis."""
    return printable(name if len(name) <= 40 else name[:37] + "...")
