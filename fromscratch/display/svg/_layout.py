"""Putting a panel on the page: the box, its axes, the marks inside it, the legend and the title."""

import math
import textwrap
from itertools import pairwise
from typing import NamedTuple

from fromscratch.display.svg._axis import Axis
from fromscratch.display.svg._colours import INK, PAPER
from fromscratch.display.svg._frame import Frame
from fromscratch.display.svg._marks import Image, Label, Line, Mark
from fromscratch.display.svg._markup import FONT_SIZE, element, escape, short, text, text_width
from fromscratch.display.svg._paths import Point, outline

WIDTH, BOX_HEIGHT = 440, 260
TITLE_SIZE, SMALL_SIZE, LINE_HEIGHT = 14, 12, 17
BOLD = 1.12  # How much wider a title is than plain text.
# This applies only when the SVG is a document of its own, as in an <img>.
STANDALONE = "<style>svg:root{color-scheme:light dark;font-family:system-ui,sans-serif}</style>"


class Ruler(NamedTuple):
    """An axis as it lies on the page: its span runs from `start` over `length`."""

    axis: Axis
    span: tuple[float, float]
    start: float
    length: float

    def place(self, value: float, relative: bool = False) -> float:
        low, high = self.span
        share = value if relative else (self.axis.warp(value) - low) / (high - low)
        return self.start + self.length * (max(-1e9, min(share, 1e9)) if share == share else share)

    def ticks(self) -> list[tuple[float, str]]:
        marks = self.axis.marks(self.span, abs(self.length))
        return [(self.place(tick), label) for tick, label in marks]


def render(panel: Frame, name: str) -> str:
    """The panel as an SVG document. Without a title, screen readers get the figure's name."""
    title = _wrapped(panel.title)
    top = 10 + (LINE_HEIGHT + 1) * len(title)
    x, y = _rulers(panel, top)
    placed = [
        (
            mark,
            [(x.place(a, mark.relative[0]), y.place(b, mark.relative[1])) for a, b in mark.points],
        )
        for mark in panel.marks
    ]
    axes, bottom = _axes(x, y) if panel.framed else ("", y.start + 10)
    half = max((text_width(line, BOLD * TITLE_SIZE) / 2 for line in title), default=0)
    middle = max(half, min(x.start + x.length / 2, WIDTH - half))
    heading = "".join(
        text(
            line,
            middle,
            (LINE_HEIGHT + 1) * k,
            font_size=TITLE_SIZE,
            font_weight=600,
            text_anchor="middle",
        )
        for k, line in enumerate(title, start=1)
    )
    legend = _legend(panel, placed, x, y)
    spoken = element("title", escape(panel.title or name)) + element(
        "desc", escape(_description(panel))
    )
    return element(
        "svg",
        spoken + STANDALONE + axes + heading + _contents(placed, x, y) + legend,
        xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {WIDTH} {math.ceil(bottom)}", role="img",
        font_size=FONT_SIZE, fill=INK, stroke_linejoin="round",
    )  # fmt: skip


def _wrapped(title: str) -> list[str]:
    def lines(line: str) -> list[str]:
        count = math.ceil(text_width(line, BOLD * TITLE_SIZE) / (WIDTH - 10))
        return textwrap.wrap(line, len(line) // count + 8, max_lines=3) if count > 1 else [line]

    return [part for line in title.splitlines() for part in lines(line)]


def _rulers(panel: Frame, top: float) -> tuple[Ruler, Ruler]:
    x_span, y_span = panel.x.span(), panel.y.span()
    labels = [label for _, label in panel.y.marks(y_span, BOX_HEIGHT)]
    widest = max((text_width(label, SMALL_SIZE) for label in labels), default=0)
    left = min(widest + (34 if panel.y.label else 16), WIDTH / 2) if panel.framed else 14
    room = WIDTH - left - 14
    width, height = room, float(BOX_HEIGHT)
    if panel.box_aspect:
        height = min(room * panel.box_aspect, room)
        width = height / panel.box_aspect
    if panel.aspect:
        shape = panel.aspect * abs((y_span[1] - y_span[0]) / (x_span[1] - x_span[0]))
        excess = shape / (height / width)  # Above 1, the data is too tall for the box.
        if panel.keeps_box:
            x_span, y_span = _widened(x_span, excess), _widened(y_span, 1 / excess)
        else:
            width, height = width / max(excess, 1), height * min(excess, 1)
    x = Ruler(panel.x, x_span, left + (room - width) / 2, width)
    return x, Ruler(panel.y, y_span, top + height, -height)


def _widened(span: tuple[float, float], factor: float) -> tuple[float, float]:
    extra = (span[1] - span[0]) * max(factor - 1, 0) / 2
    return span[0] - extra, span[1] + extra


def _axes(x: Ruler, y: Ruler) -> tuple[str, float]:
    """The grid, the box, the ticks and the labels; and how far down they reach."""
    left, right, bottom, top = x.start, x.start + x.length, y.start, y.start + y.length
    across, up = x.ticks(), y.ticks()
    drawing = ""
    for ruler, lines in (
        (x, [[(at, top), (at, bottom)] for at, _ in across]),
        (y, [[(left, at), (right, at)] for at, _ in up]),
    ):
        if ruler.axis.grid:
            drawing += element(
                "path", d="".join(map(outline, lines)), stroke=INK, opacity=ruler.axis.grid
            )
    box = outline([(left, top), (right, top), (right, bottom), (left, bottom)], closed=True)
    box += "".join(f"M{short(at)} {short(bottom)}v4" for at, _ in across)
    box += "".join(f"M{short(left)} {short(at)}h-4" for at, _ in up)
    drawing += element("path", d=box, fill="none", stroke=INK, opacity=0.5)

    widest = max((text_width(label, SMALL_SIZE) for _, label in across), default=0)
    gap = min((abs(b[0] - a[0]) for a, b in pairwise(across)), default=WIDTH)
    angle = x.axis.tick_rotation or (40 if widest > gap else 0)
    below = "".join(
        text(
            label,
            at + 4,
            bottom + 14,
            transform=f"rotate({-angle:g} {short(at + 4)} {short(bottom + 10)})",
        )
        if angle
        else text(label, at, bottom + 18)
        for at, label in across
    )
    beside = "".join(text(label, left - 7, at + 4) for at, label in up)
    for labels, anchor in ((below, "end" if angle else "middle"), (beside, "end")):
        drawing += element("g", labels, font_size=SMALL_SIZE, text_anchor=anchor, opacity=0.8)

    bottom += 24 + widest * abs(math.sin(math.radians(angle)))
    if x.axis.label:
        drawing += text(x.axis.label, left + x.length / 2, bottom + 13, text_anchor="middle")
        bottom += LINE_HEIGHT + 3
    if y.axis.label:
        at = max(12, left - 17 - max((text_width(label, SMALL_SIZE) for _, label in up), default=0))
        drawing += text(
            y.axis.label, -y.start - y.length / 2, at, transform="rotate(-90)", text_anchor="middle"
        )
    return drawing, bottom


def _contents(placed: list[tuple[Mark, list[Point]]], x: Ruler, y: Ruler) -> str:
    """The marks, cut off at the box by an inner <svg>. Text may stick out."""
    inside, outside = "", ""
    for mark, places in sorted(placed, key=lambda pair: pair[0].style.zorder):
        if isinstance(mark, Label):
            outside += mark.draw(places)
        else:
            inside += mark.draw(places)
    box = [short(size) for size in (x.start, y.start + y.length, x.length, -y.length)]
    inside = element(
        "svg", inside, x=box[0], y=box[1], width=box[2], height=box[3], viewBox=" ".join(box)
    )
    if any(isinstance(mark, Image) for mark, _ in placed):  # An image is the same on a dark page.
        return element("g", inside + outside, color="#000", fill="#000", style="--plot-paper:#fff")
    return inside + outside


def _legend(panel: Frame, placed: list[tuple[Mark, list[Point]]], x: Ruler, y: Ruler) -> str:
    entries = [(mark, mark.style.label) for mark in panel.marks if _is_named(mark)]
    if not entries or not panel.legend_corners:
        return ""
    rows: list[tuple[Mark | None, str]] = [(None, panel.legend_title)] if panel.legend_title else []
    rows += entries
    width = 42 + max(text_width(label, SMALL_SIZE) for _, label in rows)
    height = 6 + LINE_HEIGHT * len(rows)
    spots = [spot for mark, places in placed for spot in _covered(mark, places)]

    def hidden(corner: Point) -> int:
        return sum(
            -4 < u - corner[0] < width + 4 and -4 < v - corner[1] < height + 4 for u, v in spots
        )

    corners = [
        (
            x.start + 6 + across * (x.length - width - 12),
            y.start + y.length + 6 + down * (-y.length - height - 12),
        )
        for across, down in panel.legend_corners
    ]
    left, top = min(corners, key=hidden)
    left = max(0, min(left, WIDTH - width))
    drawing = element(
        "rect",
        x=left,
        y=top,
        width=width,
        height=height,
        rx=4,
        fill=PAPER,
        fill_opacity=0.85,
        stroke=INK,
        stroke_opacity=0.2,
    )
    for k, (mark, label) in enumerate(rows):
        level = top + 3 + LINE_HEIGHT * (k + 0.5)
        drawing += mark.sample(left + 16, level) if mark else ""
        drawing += text(label, left + (32 if mark else 6), level + 4)
    return element("g", drawing, font_size=SMALL_SIZE)


def _covered(mark: Mark, places: list[Point]) -> list[Point]:
    """Spots that a legend had better not hide: the points, and some on the way between them."""
    if isinstance(mark, Line) and not mark.style.stroke(INK):
        return places
    parts = 1 + 40 // (len(places) or 1)
    shares = [k / parts for k in range(parts)]
    pairs = zip(places, places[1:] + places[-1:])
    return [(a + t * (c - a), b + t * (d - b)) for (a, b), (c, d) in pairs for t in shares]


def _is_named(mark: Mark) -> bool:
    return mark.style.label[:1] not in ("", "_")


def _description(panel: Frame) -> str:
    parts = [panel.description] if panel.description else []
    for way, axis in (("Across", panel.x), ("Up", panel.y)) if panel.framed else ():
        start, end = map(axis.unwarp, axis.span())
        scale = "" if axis.scale == "linear" else ", on a log scale"
        parts.append(f"{way}: {axis.label or 'values'} from {start:.3g} to {end:.3g}{scale}.")
    if names := [mark.style.label for mark in panel.marks if _is_named(mark)]:
        parts.append(f"It shows: {'; '.join(names)}.")
    return " ".join(parts)
