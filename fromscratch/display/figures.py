"""How a chapter draws. Chapters in learners' workspaces import these names, so they are public."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from fromscratch._extras import install_line
from fromscratch.display import svg
from fromscratch.display.outlet import in_notebook
from fromscratch.display.plots import (
    draw_cost_curves,
    draw_histogram,
    draw_valley,
    image_bytes,
    new_figure,
    save_figure,
)

if TYPE_CHECKING:
    from matplotlib.axes import Axes

__all__ = ["draw_cost_curves", "draw_histogram", "draw_valley", "figure"]


def figure(name: str, rows: int = 1, columns: int = 1) -> Iterator[list[Axes]]:
    """Yield a figure's panels once if the figure is wanted, and otherwise not at all.

        for left, right in figure("04_histograms", columns=2):
            left.plot(...)

    With `--plot DIR` on the command line it is then saved as DIR/NAME.png. A notebook shows it,
    and so does the course's site.
    """
    if (callback := svg.receiver.get()) is not None:
        yield from svg.draw(name, rows, columns, callback)
        return
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("--plot", metavar="DIR", type=Path, help="save the figures in this folder")
    folder = parser.parse_known_args()[0].plot  # A notebook's kernel has arguments of its own.
    if find_spec("matplotlib") is None:
        _say_once(f"(Figures need matplotlib and --plot DIR; {install_line('plot')})")
        return
    if folder is None and not in_notebook():
        _say_once("(To save this chapter's figures, run it with --plot DIR.)")
        return

    drawing, panels = new_figure(rows, columns)
    yield panels
    if folder is None:
        notebook = sys.modules["IPython.display"]
        notebook.display(notebook.Image(image_bytes(drawing)))
        return
    path = folder / f"{name}.png"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        save_figure(drawing, path)
    except OSError as error:
        raise SystemExit(f"error: cannot save {path}: {error.strerror}") from None
    print(f"(Saved {path})")


@cache
def _say_once(line: str) -> None:
    print(line)
