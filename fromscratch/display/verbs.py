"""The verbs of the chapters: `show` values, `draw` a picture, and `explore` a figure to drag.

They work in a script, in a notebook and on the course's site, with nothing else installed. Only a
picture outside the site needs matplotlib.
"""

from fromscratch.display.drawing import draw
from fromscratch.display.exploring import explore
from fromscratch.display.showing import show
from fromscratch.display.things import arrows, grid, line, points, shape, span

__all__ = ["arrows", "draw", "explore", "grid", "line", "points", "shape", "show", "span"]
