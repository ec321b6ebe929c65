"""Figures as SVG, on the standard library alone, for where there is no matplotlib.

Inside `capture`, a chapter's `figure` hands out panels that take the common calls of matplotlib's
Axes. Each becomes an SVG of its own, so that a page can stack them. Black is drawn in the page's
text colour, and white in the CSS variable `--plot-paper`, so one picture suits light and dark.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple

from fromscratch.display.svg._axis import round_numbers as round_numbers
from fromscratch.display.svg._axis import tick_labels as tick_labels
from fromscratch.display.svg._layout import render as render
from fromscratch.display.svg._markup import text_size as text_size
from fromscratch.display.svg._panel import Panel


class Picture(NamedTuple):
    """A finished figure: the SVG text of each panel, row by row."""

    name: str
    columns: int
    panels: list[str]


receiver: ContextVar[Callable[[Picture], object] | None] = ContextVar("receiver", default=None)


@contextmanager
def capture(callback: Callable[[Picture], object]) -> Iterator[None]:
    """Within this block, every figure is drawn as SVG and given to the callback."""
    token = receiver.set(callback)
    try:
        yield
    finally:
        receiver.reset(token)


def new_panels(count: int) -> list[Any]:
    """Panels for `render`. They stand in for matplotlib's Axes, so their type is left open."""
    return [Panel() for _ in range(count)]


def draw(
    name: str, rows: int, columns: int, callback: Callable[[Picture], object]
) -> Iterator[list[Any]]:
    """Yield the panels to draw on, and then hand over the picture."""
    panels = new_panels(rows * columns)
    yield list(panels)
    callback(Picture(name, columns, [render(panel, name) for panel in panels]))
