"""`draw`: a picture of vectors in one line."""

import sys
import textwrap
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from fromscratch.display import figures
from fromscratch.display._canvas import Canvas
from fromscratch.display._scene import Scene
from fromscratch.display.things import Thing
from fromscratch.errors import ShapeError

_drawn: Counter[str] = Counter()


def draw(title: str, *things: Thing, axes: Sequence[str] | None = None) -> None:
    """Draw arrows, points, lines, shapes, spans and grids, in the plane or in space.

        draw("A keeps v on its line", span(v), arrows(v=v, Av=A @ v))

    The view fits the things, with the same scale on all axes. `axes` are the axes' names, and with
    [] there are no axes. A notebook and the course's site show the picture. A script that is run
    with `--plot DIR` saves its pictures there, as SCRIPT_1.png, SCRIPT_2.png and so on.
    """
    dimension = _dimension(title, things)
    names = "xyz"[:dimension] if axes is None else [str(name) for name in axes]
    if len(names) not in (0, dimension):
        raise ShapeError(f"the picture has {dimension} axes, but got {len(names)} names for them")
    script = Path(sys.argv[0]).stem
    _drawn[script] += 1
    for (ax,) in figures.figure(f"{script}_{_drawn[script]}"):
        ax.set_title(textwrap.fill(title, 46), parse_math=False)
        ax.set_label(" ".join(map(str, things)))  # The site gives this to screen readers.
        Scene(things, Canvas(ax)).draw(names)


def _dimension(title: object, things: Sequence[object]) -> int:
    example = 'draw("A title", arrows(v=v), points(b=b))'
    if not isinstance(title, str) or not things:
        raise TypeError(f"draw needs a title and then something to draw, as in {example}")
    dimensions = set()
    for thing in things:
        if not isinstance(thing, Thing):
            raise TypeError(
                f"draw does not know how to draw {thing!r:.60}. Put it in arrows, points, line, "
                f"shape, span or grid, as in {example}"
            )
        dimensions.add(thing.dimension)
    if len(dimensions) > 1:
        raise ShapeError(
            "a picture is in the plane or in space, but some of these vectors have 2 entries "
            "and others have 3"
        )
    return dimensions.pop()
