"""The calls of matplotlib's Axes that draw. Each adds marks to the panel."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import Any

from fromscratch.display.svg._axis import listed, number
from fromscratch.display.svg._colours import css_colour, is_rgb, shades
from fromscratch.display.svg._frame import Frame
from fromscratch.display.svg._marks import Arrow, EndlessLine, Image, Label, Line, Mark, Shape
from fromscratch.display.svg._markup import POINT
from fromscratch.display.svg._paths import Point
from fromscratch.display.svg._style import Style, choose, read_format, read_style

GAP = (math.nan, math.nan)
MAX_POINTS = 100_000  # In one panel, counting an image's cells. More would stall the page.
IS_RELATIVE = {"data": (False, False), "axes fraction": (True, True)}


class Panel(Frame):
    def __init__(self) -> None:
        super().__init__()
        self._colours_used: Counter[type[Mark]] = Counter()
        self._size = 0

    def plot(self, *data: Any, scalex: bool = True, scaley: bool = True, **options: Any) -> None:
        relative = choose("transform", options.pop("transform", "data"), IS_RELATIVE)
        for points, code in self._series(data):
            style = self._style(Line, read_format(code) | options)
            self._add(Line(points, style, relative), scalex, scaley)

    def semilogx(self, *data: Any, **options: Any) -> None:
        self.set(xscale="log")
        self.plot(*data, **options)

    def semilogy(self, *data: Any, **options: Any) -> None:
        self.set(yscale="log")
        self.plot(*data, **options)

    def loglog(self, *data: Any, **options: Any) -> None:
        self.set(xscale="log", yscale="log")
        self.plot(*data, **options)

    def step(self, x: Any, y: Any, code: str = "", where: str = "pre", **options: Any) -> None:
        share, points = choose("step", where, {"pre": 0, "mid": 0.5, "post": 1}), self._points(x, y)
        stairs = [(a + share * (c - a), h) for (a, b), (c, d) in pairwise(points) for h in (b, d)]
        style = self._style(Line, read_format(code) | options)
        self._add(Line(points[:1] + stairs + points[-1:], replace(style, marker="")))
        self._add(Line(points, replace(style, linestyle="none", label="")))

    def stem(
        self,
        *data: Any,
        linefmt: str = "C0-",
        markerfmt: str = "o",
        basefmt: str = "C3-",
        label: str = "",
    ) -> None:
        [(points, _)], line = self._series(data), {"color": "C0"} | read_format(linefmt)
        xs, ys = [x for x, _ in points], [y for _, y in points]
        self.vlines(xs, 0, ys, **line)
        self.plot(xs, ys, **{"color": line["color"], **read_format(markerfmt), "label": label})
        if basefmt.strip():
            self.plot(xs, [0] * len(xs), basefmt)

    def scatter(
        self, x: Any, y: Any, s: Any = 36, c: Any = None, *,
        cmap: str = "viridis", vmin: float | None = None, vmax: float | None = None, **options: Any,
    ) -> None:  # fmt: skip
        colours = _colours(options.pop("color", c))
        if colours and not isinstance(colours[0], str | tuple | None):
            colours = shades(list(map(number, colours)), cmap, vmin, vmax)
        style = self._style(
            Shape, options | {"color": (colours or [None])[0]}, marker="o", zorder=1
        )
        style = replace(
            style,
            linestyle="none",
            markerfacecolor=style.facecolor,
            markeredgecolor=style.edgecolor,
        )
        groups: dict[tuple[Any, Any], list[Point]] = {}
        for point, size, colour in _together(self._points(x, y), listed(s), colours):
            groups.setdefault((size, colour), []).append(point)
        for (size, colour), points in (groups or {(36, None): []}).items():
            shade = style.color if colour is None else css_colour(colour)
            self._add(Line(points, replace(style, markersize=math.sqrt(size), color=shade)))
            style.label = ""

    def arrow(self, x: float, y: float, dx: float, dy: float, **options: Any) -> None:
        """The tip is always at (x + dx, y + dy), and the page decides the head's size."""
        for size in ("width", "head_width", "head_length", "length_includes_head"):
            options.pop(size, None)
        style = read_style(options, color="C0", linewidth=2, zorder=1)
        self._add(Arrow(self._points([x, x + dx], [y, y + dy]), style))

    def quiver(
        self,
        x: Any,
        y: Any,
        u: Any,
        v: Any,
        *,
        scale: float = 1,
        width: float = 0.006,
        **options: Any,
    ) -> None:
        """The arrows are always in the data's units."""
        for size in ("angles", "scale_units", "headwidth", "headlength", "headaxislength"):
            options.pop(size, None)
        columns = (list(map(number, listed(values))) for values in (x, y, u, v))
        for a, b, du, dv, colour in _together(*columns, _colours(options.pop("color", "k"))):
            look = {"color": colour, "linewidth": 270 * width}
            self.arrow(a, b, du / scale, dv / scale, **look | options)
            options.pop("label", None)

    def fill(self, *data: Any, **options: Any) -> None:
        for points, code in self._series(data):
            self._shape(points, read_format(code) | options)

    def fill_between(self, x: Any, y1: Any, y2: Any = 0, **options: Any) -> None:
        rows = _together(self.x.numbers(x), self.y.numbers(y1), self.y.numbers(y2))
        self._shape([(a, b) for a, b, _ in rows] + [(a, c) for a, _, c in rows[::-1]], options)

    def bar(self, x: Any, height: Any, width: Any = 0.8, bottom: Any = 0, **options: Any) -> None:
        self._bars(x, height, width, bottom, options, upright=True)

    def barh(self, y: Any, width: Any, height: Any = 0.8, left: Any = 0, **options: Any) -> None:
        self._bars(y, width, height, left, options, upright=False)

    def hist(self, x: Any, bins: Any = 10, density: bool = False, **options: Any) -> None:
        values = [value for value in self.x.numbers(x) if math.isfinite(value)]
        low, high = options.pop("range", None) or (min(values, default=0), max(values, default=1))
        low, high = (low - 0.5, high + 0.5) if low == high else (low, high)
        if isinstance(bins, int):
            bins = [low + (high - low) * k / bins for k in range(bins)] + [high]
        edges = self.x.numbers(bins)
        spans = list(pairwise(edges))
        counts = [sum(a <= v < b or v == b == edges[-1] for v in values) for a, b in spans]
        heights = [
            n / ((sum(counts) or 1) * (b - a)) if density else n for n, (a, b) in zip(counts, spans)
        ]
        self.bar(edges[:-1], heights, [b - a for a, b in spans], align="edge", **options)

    def hlines(self, y: Any, xmin: Any, xmax: Any, **options: Any) -> None:
        rows = _together(self.y.numbers(y), self.x.numbers(xmin), self.x.numbers(xmax))
        points = [point for at, a, b in rows for point in ((a, at), (b, at), GAP)]
        self._add(Line(points, read_style(options, color="C0")))

    def vlines(self, x: Any, ymin: Any, ymax: Any, **options: Any) -> None:
        rows = _together(self.x.numbers(x), self.y.numbers(ymin), self.y.numbers(ymax))
        points = [point for at, a, b in rows for point in ((at, a), (at, b), GAP)]
        self._add(Line(points, read_style(options, color="C0")))

    def axhline(self, y: float = 0, xmin: float = 0, xmax: float = 1, **options: Any) -> None:
        self._add(
            Line(self._points([xmin, xmax], [y, y]), read_style(options, color="C0"), (True, False))
        )

    def axvline(self, x: float = 0, ymin: float = 0, ymax: float = 1, **options: Any) -> None:
        self._add(
            Line(self._points([x, x], [ymin, ymax]), read_style(options, color="C0"), (False, True))
        )

    def axline(self, xy1: Any, xy2: Any = None, *, slope: float = 0, **options: Any) -> None:
        (x, y), style = xy1, read_style(options, color="C0")
        u, v = (x + 1, y + slope) if xy2 is None else xy2
        self._add(EndlessLine(self._points([x, u], [y, v]), style))

    def axhspan(self, ymin: float, ymax: float, **options: Any) -> None:
        self._shape(self._points([0, 1, 1, 0], [ymin, ymin, ymax, ymax]), options, (True, False))

    def axvspan(self, xmin: float, xmax: float, **options: Any) -> None:
        self._shape(self._points([xmin, xmin, xmax, xmax], [0, 1, 1, 0]), options, (False, True))

    def text(
        self,
        x: float,
        y: float,
        s: object,
        *,
        transform: str = "data",
        bbox: Any = None,
        **options: Any,
    ) -> None:
        box = None if bbox is None else read_style(bbox, edgecolor="k", linewidth=0.8)
        relative, style = choose("transform", transform, IS_RELATIVE), read_style(options, zorder=3)
        self._add(Label(self._points(x, y), style, relative, str(s), box=box), False, False)

    def annotate(
        self, text: object, xy: Any, xytext: Any = None, xycoords: str = "data",
        textcoords: str | None = None, arrowprops: Any = None, **options: Any,
    ) -> None:  # fmt: skip
        is_offset = choose(
            "textcoords", textcoords or xycoords, {xycoords: False, "offset points": True}
        )
        x, y = xy if is_offset or xytext is None else xytext
        self.text(x, y, text, transform=xycoords, **options)
        label = self.marks[-1]
        assert isinstance(label, Label)
        if is_offset and xytext is not None:
            label.offset = (POINT * xytext[0], -POINT * xytext[1])
        if arrowprops is not None:
            known = {"color", "facecolor", "lw", "linewidth", "ls", "linestyle", "alpha"}
            look = read_style(
                {key: arrowprops[key] for key in known & set(arrowprops)}, linewidth=1, zorder=3
            )
            kind = arrowprops.get("arrowstyle", "->")
            ends = label.points + self._points(*xy)
            self._add(
                Arrow(ends, look, label.relative, ">" in kind, "<" in kind, label), False, False
            )

    def imshow(
        self, X: Any, cmap: str = "viridis", *, vmin: float | None = None,
        vmax: float | None = None, aspect: float | str = "equal", origin: str = "upper",
        extent: Any = None, **options: Any,
    ) -> None:  # fmt: skip
        rows = [list(map(number, listed(row))) for row in listed(X)]
        if len(set(map(len, rows))) != 1 or not rows[0]:
            raise ValueError("imshow needs rows of numbers, all of one length")
        height, width = len(rows), len(rows[0])
        self._count(height * width)
        colours = shades([value for row in rows for value in row], cmap, vmin, vmax)
        step = choose("origin", origin, {"upper": -1, "lower": 1})
        left, right, bottom, top = extent or (-0.5, width - 0.5, *(-0.5, height - 0.5)[::step])
        cells = [colours[i * width : (i + 1) * width] for i in range(height)]
        corners = self._points([left, right], (bottom, top)[::step])
        self._add(Image(corners, read_style(options, zorder=0), rows=cells))
        self.set(xlim=(left, right), ylim=(bottom, top), aspect=aspect)
        self.locator_params(integer=extent is None)

    def _points(self, x: Any, y: Any) -> list[Point]:
        xs, ys = self.x.numbers(x), self.y.numbers(y)
        if len(xs) != len(ys):
            raise ValueError(f"x and y must have the same length, but have {len(xs)} and {len(ys)}")
        return list(zip(xs, ys))

    def _series(self, data: Iterable[Any]) -> list[tuple[list[Point], str]]:
        """Read `[x], y, [format]`, any number of times."""
        rest, series = list(data), []
        while rest:
            y = listed(rest.pop(0))
            x, y = (y, rest.pop(0)) if rest and not isinstance(rest[0], str) else (range(len(y)), y)
            code = rest.pop(0) if rest and isinstance(rest[0], str) else ""
            series.append((self._points(x, y), code))
        return series

    def _style(self, kind: type[Mark], options: dict[str, Any], **defaults: Any) -> Style:
        """Without a colour, a mark takes the next one. Lines and shapes take turns separately."""
        colour = f"C{self._colours_used[kind]}"
        self._colours_used[kind] += all(
            options.get(key) is None for key in ("color", "c", "facecolor")
        )
        return read_style(options, color=colour, **defaults)

    def _shape(
        self,
        points: list[Point],
        options: dict[str, Any],
        relative: tuple[bool, bool] = (False, False),
    ) -> None:
        self._add(Shape(points, self._style(Shape, options, linewidth=1, zorder=1), relative))

    def _bars(
        self, at: Any, length: Any, width: Any, foot: Any, options: dict[str, Any], upright: bool
    ) -> None:
        across, along = (self.x, self.y) if upright else (self.y, self.x)
        back = choose("alignment", options.pop("align", "center"), {"center": 0.5, "edge": 0})
        places = across.numbers(at)
        if "tick_label" in options:
            self._set_ticks("x" if upright else "y", places, options.pop("tick_label"))
        sizes = (list(map(number, listed(values))) for values in (length, width, foot))
        groups: dict[Any, list[Point]] = {}
        for place, h, w, base, colour in _together(
            places, *sizes, _colours(options.pop("color", None))
        ):
            a, b = place - back * w, place + (1 - back) * w
            corners = [(a, base), (b, base), (b, base + h), (a, base + h), GAP]
            groups.setdefault(colour, []).extend(
                corners if upright else [(v, u) for u, v in corners]
            )
            along.edges.add(base)
        for colour, points in groups.items():
            self._shape(points, options | {"color": colour})
            options.pop("label", None)

    def _add(self, mark: Mark, fits_x: bool = True, fits_y: bool = True) -> None:
        self._count(len(mark.points))
        self.marks.append(mark)
        for k, (axis, fits) in enumerate(((self.x, fits_x), (self.y, fits_y))):
            if fits and not mark.relative[k]:
                axis.data += [point[k] for point in mark.points]

    def _count(self, points: int) -> None:
        self._size += points
        if self._size > MAX_POINTS:
            raise ValueError(
                f"a panel in the browser holds at most {MAX_POINTS:,} points: draw fewer"
            )


def _colours(colours: Any) -> list[Any]:
    return [colours] if is_rgb(colours) else listed(colours)


def _together(*columns: list[Any]) -> list[tuple[Any, ...]]:
    """Like zip, but a single value goes with every entry of the other columns."""
    lengths = {len(column) for column in columns} - {1}
    if len(lengths) > 1:
        raise ValueError(f"these lists must have the same length, but have {sorted(lengths)}")
    length = max(lengths, default=1)
    return list(zip(*(column * length if len(column) == 1 else column for column in columns)))
