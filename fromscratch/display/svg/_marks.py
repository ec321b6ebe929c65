"""The things that a panel shows. Each is given its points' places on the page, and draws itself."""

import math
from dataclasses import dataclass, field

from fromscratch.display.svg._colours import PAPER
from fromscratch.display.svg._markup import POINT, element, short, text, text_size
from fromscratch.display.svg._paths import Point, in_sight, outline
from fromscratch.display.svg._style import MARKERS, Style, choose

ANCHORS = {"left": ("start", 0), "center": ("middle", 0.5), "right": ("end", 1)}
RISES = {"top": 0, "center": 0.5, "center_baseline": 0.5, "baseline": 1, "bottom": 1}


@dataclass
class Mark:
    points: list[Point]
    style: Style
    relative: tuple[bool, bool] = (False, False)  # Whether x and y are fractions of the panel.

    def draw(self, places: list[Point]) -> str:
        raise NotImplementedError

    def sample(self, x: float, y: float) -> str:
        """What stands for it in a legend, around this place."""
        return self.draw([(x - 10, y), (x + 10, y)])


class Line(Mark):
    """A line through the points, a marker on each, or both."""

    def draw(self, places: list[Point]) -> str:
        return self._line(places) + self._markers(places)

    def sample(self, x: float, y: float) -> str:
        return self._line([(x - 10, y), (x + 10, y)]) + self._markers([(x, y)])

    def _line(self, places: list[Point]) -> str:
        stroke = self.style.stroke(self.style.color)
        d = outline(places) if stroke else ""
        return d and element("path", d=d, fill="none", opacity=self.style.opacity, **stroke)

    def _markers(self, places: list[Point]) -> str:
        style = self.style
        spots = dict.fromkeys(f"M{short(x)} {short(y)}" for x, y in places if in_sight((x, y)))
        if not style.marker or not spots:
            return ""
        r = style.markersize * POINT / (4 if style.marker == "." else 2)
        face, edge = style.markerfacecolor or style.color, style.markeredgecolor or style.color
        width = style.markeredgewidth * POINT
        if corners := MARKERS[style.marker]:
            moves = zip([(0.0, 0.0), *corners], corners)
            shape = (
                "m"
                + " ".join(f"{r * (x - a):.2f} {r * (y - b):.2f}" for (a, b), (x, y) in moves)
                + "z"
            )
        elif face == edge:  # A dot is a line of no length with round ends, which is short to write.
            shape, width = "h0", width + 2 * r
        else:
            shape = f"m{-r:.2f} 0" + "".join(
                f"a{r:.2f} {r:.2f} 0 1 0 {d:.2f} 0" for d in (2 * r, -2 * r)
            )
        d = "".join(spot + shape for spot in spots)
        return element(
            "path",
            d=d,
            fill=face,
            stroke=edge,
            stroke_width=width,
            stroke_linecap="round",
            opacity=style.opacity,
        )


class EndlessLine(Line):
    """The whole line through two points."""

    def draw(self, places: list[Point]) -> str:
        (x, y), (u, v) = places
        reach = (1000 + math.hypot(x, y)) / (math.hypot(u - x, v - y) or 1)
        return self._line([(x + k * (u - x), y + k * (v - y)) for k in (-reach, reach)])


class Shape(Mark):
    """Filled polygons, with a NaN between one and the next."""

    def draw(self, places: list[Point]) -> str:
        style = self.style
        face = (style.facecolor or style.color) if style.fill else "none"
        stroke = style.stroke(style.edgecolor or ("" if style.fill else style.color))
        return element(
            "path", d=outline(places, closed=True), fill=face, opacity=style.opacity, **stroke
        )

    def sample(self, x: float, y: float) -> str:
        return self.draw([(x - 10, y - 4), (x + 10, y - 4), (x + 10, y + 4), (x - 10, y + 4)])


@dataclass
class Arrow(Mark):
    """From the first point to the second. The head keeps its shape whatever the axes' scales."""

    head: bool = True
    tail_head: bool = False
    source: "Label | None" = None  # The arrow starts at the edge of this text.

    def draw(self, places: list[Point]) -> str:
        tail, tip = complex(*places[0]), complex(*places[1])
        if self.source and self.source.words:
            x, y, width, height = self.source.bounds(places[0])
            tail = complex(x + width / 2, y + height / 2)
            way = tip - tail
            tail += way / max(abs(way.real) / (width / 2 + 3), abs(way.imag) / (height / 2 + 2), 1)
        length = abs(tip - tail)
        if not 0 < length < math.inf:
            return ""
        along = (tip - tail) / length
        size = min(5 + 2.6 * self.style.linewidth * POINT, 0.7 * length)
        colour, heads = self.style.facecolor or self.style.color, ""
        ends = []
        for end, way, has_head in ((tail, -along, self.tail_head), (tip, along, self.head)):
            if has_head:
                corners = (end - way * size * z for z in (0, 1 + 0.42j, 0.85, 1 - 0.42j))
                heads += outline([(z.real, z.imag) for z in corners], closed=True)
                end -= 0.8 * size * way
            ends.append((end.real, end.imag))
        shaft = element("path", d=outline(ends), **self.style.stroke(colour))
        return element(
            "g", shaft + element("path", d=heads), fill=colour, opacity=self.style.opacity
        )


@dataclass
class Label(Mark):
    words: str = ""
    offset: Point = (0, 0)  # On the page.
    box: Style | None = None

    def bounds(self, place: Point) -> tuple[float, float, float, float]:
        """Left, top, width and height."""
        style, size = self.style, self.style.fontsize * POINT
        width, height = text_size(self.words, style.fontsize)
        x = place[0] + self.offset[0] - width * choose("alignment", style.ha, ANCHORS)[1]
        y = place[1] + self.offset[1] - height * choose("alignment", style.va, RISES)
        return x, y + 0.25 * size * (style.va == "baseline"), width, height

    def draw(self, places: list[Point]) -> str:
        style, size = self.style, self.style.fontsize * POINT
        if not in_sight(places[0]):
            return ""
        x, y, width, height = self.bounds(places[0])
        anchor, share = ANCHORS[style.ha]
        content = ""
        if box := self.box or (style.backgroundcolor and Style(facecolor=style.backgroundcolor)):
            left, top, right, bottom = x - 3, y - 2, x + width + 3, y + height + 2
            box.facecolor = box.facecolor or PAPER
            content = Shape([], box).draw(
                [(left, top), (right, top), (right, bottom), (left, bottom)]
            )
        for k, line in enumerate(self.words.split("\n")):
            content += text(
                line, x + share * width, y + (1.2 * k + 0.95) * size,
                text_anchor=anchor, font_size=size,
                fill=style.color,
                font_weight=style.fontweight, font_style=style.fontstyle, opacity=style.opacity,
            )  # fmt: skip
        turn = f"rotate({-style.rotation:g} {short(x + share * width)} {short(y + height / 2)})"
        return element("g", content, transform=turn) if style.rotation else content


@dataclass
class Image(Mark):
    """Rows of colours, between the first row's outer corner and the last row's."""

    rows: list[list[str]] = field(default_factory=list)

    def draw(self, places: list[Point]) -> str:
        cells: dict[str, list[str]] = {}
        for i, row in enumerate(self.rows):
            for j, colour in enumerate(row):
                cells.setdefault(colour, []).append(f"M{j} {i}h1v1h-1")
        paths = "".join(element("path", d="".join(d), fill=colour) for colour, d in cells.items())
        (x, y), (u, v) = places
        cell = f"{(u - x) / len(self.rows[0]):.5g} 0 0 {(v - y) / len(self.rows):.5g}"
        return element(
            "g",
            paths,
            transform=f"matrix({cell} {x:.5g} {y:.5g})",
            shape_rendering="crispEdges",
            opacity=self.style.opacity,
        )
