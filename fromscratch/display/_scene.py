"""Drawing things on a canvas: first the axes, then each thing, and last the labels."""

import math
from collections.abc import Sequence
from itertools import combinations, cycle, groupby, pairwise, product
from typing import Any

from fromscratch.display._canvas import Canvas, Label, Spot, unit
from fromscratch.display._view import AXES, ORIGIN, Sheet, View, X, Y, Z, best_eye, orthonormal
from fromscratch.display.svg import round_numbers, tick_labels
from fromscratch.display.things import Thing
from fromscratch.vector import Vector

COLOURS = ("C0", "C1", "C2", "C4", "C3", "C9", "C5", "C6")
GREY = "gray"


class Scene:
    """Things in space, in such units that their largest entry is 1."""

    def __init__(self, things: Sequence[Thing], canvas: Canvas) -> None:
        self._canvas, self._dimension = canvas, things[0].dimension
        # A span looks the same whatever the length of its vectors, so they count only when alone.
        fitted = [point for thing in things for point in _extremes(thing)]
        if not any(map(any, fitted)):
            fitted += [v for thing in things for v in thing.vectors]
        self._unit = max(abs(entry) for point in fitted for entry in point)
        self._unit = self._unit if self._unit > 1e-290 else 1
        self._things = [self._in_space(thing) for thing in things]
        fitted = [ORIGIN, *map(self._scaled, fitted)]
        if self._dimension == 2:
            self._view = View(Z, fitted, margin=44)
            self._ends = [self._view.page.cut(ORIGIN, axis) for axis in (X, Y)]
            self._sheets: dict[int, Sheet] = {}
            return
        self._sheets = {
            k: Sheet.around(thing.start, basis, fitted)
            for k, thing in enumerate(self._things)
            if thing.kind in ("span", "grid") and len(basis := orthonormal(thing.vectors)) == 2
        }
        reaches = [[point @ axis for point in fitted] for axis in AXES]
        self._ends = [
            [(min(at) - 0.25) * axis, (max(*at, 0.6) + 0.25) * axis]
            for axis, at in zip(AXES, reaches)
        ]
        outline = [*fitted, *(end for ends in self._ends for end in ends)]
        outline += [corner for sheet in self._sheets.values() for corner in sheet.corners]
        ways = [way for thing in self._things for way in _ways(thing)]
        normals = [sheet.normal for sheet in self._sheets.values()]
        self._view = View(best_eye(ways, normals), outline, margin=16)

    def draw(self, axes: Sequence[str]) -> None:
        numbers, labels = self._axes() if axes else [], []
        colours = cycle(COLOURS)
        for k, thing in enumerate(self._things):
            is_background = thing.kind in ("line", "span", "grid") and not thing.groups[0][0]
            colour = GREY if is_background else next(colours)
            sheet = self._sheets.get(k, self._view.page)
            for name, vectors in thing.groups:
                spots = self._draw(thing, vectors, sheet, colour)
                labels.append(Label(name, spots, colour))
        self._meetings()
        for name, (start, end) in zip(axes, self._ends):
            way = unit(self._view(end) - self._view(start))
            labels.append(Label(name, [Spot(self._view(end), way)], "dimgray"))
        self._canvas.labels([label for label in labels if label.words.strip() and label.spots])
        for words, spot in numbers:
            self._canvas.number(words, spot)

    def _draw(self, thing: Thing, vectors: list[Vector], sheet: Sheet, colour: str) -> list[Spot]:
        """Draw one group, and return the spots for its label."""
        if not vectors and thing.kind != "span":  # A matrix without columns.
            return []
        if thing.kind == "arrows":
            return [spot for v in vectors for spot in self._arrow(thing.start, v, colour)]
        if thing.kind == "span":
            return self._span(thing.start, orthonormal(vectors), sheet, colour)
        if thing.kind == "grid":
            self._grid(vectors, sheet) if len(vectors) == 2 else self._box(vectors)
            return []
        if thing.kind == "points":
            return self._points(vectors, colour)
        places = list(map(self._view, vectors))
        if thing.kind == "line":
            self._canvas.strokes([places], 1, color=colour, linewidth=1.2, linestyle="--")
            return _along(places)
        outline = [*places, places[0]]
        is_flat = len(orthonormal([v - vectors[0] for v in vectors])) < 2
        self._canvas.fill(places, color=colour, alpha=0.25, zorder=2)
        self._canvas.strokes([outline], 1, color=colour, linewidth=6 if is_flat else 1.4)
        if _twice_the_area(outline) < 0:
            outline.reverse()  # Its outside is now on the right.
        # The name stands in the middle, if that belongs to this shape and to no other.
        middle = sum(places) / len(places)
        shapes = [each for each in self._things if each.kind == "shape"]
        owners = [each for each in shapes if _encloses(list(map(self._view, each.vectors)), middle)]
        return [Spot(middle, 0)] * (owners == [thing]) + _along(outline)

    def _points(self, points: list[Vector], colour: str) -> list[Spot]:
        size = 6 if len(points) < 20 else 3.5
        for is_hidden, run in groupby(sorted(points, key=self._is_hidden), self._is_hidden):
            places = list(map(self._view, run))
            self._canvas.dots(places, size, color=colour, alpha=0.45 if is_hidden else 1)
        self._drop(points, colour)
        places = list(map(self._view, points))
        middle = sum(places) / len(places) if len(places) > 1 else self._view(ORIGIN)
        outermost = sorted(places, key=lambda place: -abs(place - middle))[:8]
        return [Spot(place, unit(place - middle)) for place in outermost]

    def _arrow(self, start: Vector, v: Vector, colour: str) -> list[Spot]:
        tail, tip = self._view(start), self._view(start + v)
        way = unit(tip - tail)
        self._drop([start + v], colour)
        if abs(tip - tail) < 3:
            self._canvas.dots([tip], color=colour)
            return [Spot(tip, way)]
        neck = self._canvas.head(tail, tip, color=colour)
        shaft = abs(neck - tail) / abs(tip - tail) * v
        self._segment(start, start + shaft, 3, color=colour, linewidth=2, zorder=3)
        # An arrow that starts at another's tip often ends at a third's, so its label goes half way.
        middle = [Spot((tail + tip) / 2, 1j * way)]
        return middle if any(start) else [Spot(tip, way)]

    def _span(self, start: Vector, basis: list[Vector], sheet: Sheet, colour: str) -> list[Spot]:
        ends = self._view.page.cut(start, basis[0]) if len(basis) == 1 else []
        if ends:
            self._segment(ends[0], ends[1], 1, color=colour, linewidth=1.1)
            return _along([self._view(end) for end in ends[::-1]], (0.1, 0.9, 0.2, 0.8, 0.35, 0.65))
        if len(basis) < 2:
            self._canvas.dots([self._view(start)], color=colour)
            return [Spot(self._view(start), unit(0))]
        return self._sheet(sheet, colour)

    def _sheet(self, sheet: Sheet, colour: str) -> list[Spot]:
        corners = list(map(self._view, sheet.corners))
        self._canvas.fill(corners, color=colour, alpha=0.16, zorder=1)
        if sheet in self._sheets.values():  # The page itself needs no outline.
            self._canvas.strokes([[*corners, corners[0]]], 1, color=colour, linewidth=0.7)
        middle = sum(corners) / 4
        return [Spot(middle + t * (at - middle), 0) for t in (0.75, 0.6, 0.45) for at in corners]

    def _grid(self, sides: list[Vector], sheet: Sheet) -> None:
        basis = orthonormal(sides)
        if len(basis) < 2:  # The map flattens the grid.
            self._span(ORIGIN, basis, sheet, GREY)
            return
        runs = []
        for step, way in (sides, sides[::-1]):
            along, across = orthonormal([way, step])
            places = [corner @ across for corner in sheet.corners]
            if (step @ across) * self._view.scale < 2:  # The lines are so close that they merge.
                self._sheet(sheet, GREY)
                continue
            first, last = (place / (step @ across) for place in (min(places), max(places)))
            for k in range(math.ceil(first), math.floor(last) + 1):
                runs.append(list(map(self._view, sheet.cut(k * step, along))))
        self._canvas.strokes(runs, 0, color=GREY, linewidth=0.7, alpha=0.55, zorder=1)

    def _box(self, sides: list[Vector]) -> None:
        for i, j in combinations(range(3), 2):
            u, v, w = sides[i], sides[j], sides[3 - i - j]
            for start in (ORIGIN, w):
                face = [self._view(start + corner) for corner in (ORIGIN, u, u + v, v, ORIGIN)]
                self._canvas.fill(face, color=GREY, alpha=0.07, zorder=1)
                self._canvas.strokes([face], 0.5, color=GREY, linewidth=0.7)

    def _axes(self) -> list[tuple[str, Spot]]:
        """Draw the axes over a faint floor, and return their numbers."""
        view, numbers = self._view, []
        # All the axes have the same step, which is a round number of at least 44 pixels.
        step = round_numbers(0, 44 * 4 / view.scale * self._unit, 4)[1] / self._unit
        ranges = [(low @ axis, high @ axis) for axis, (low, high) in zip(AXES, self._ends)]
        floor, lines = Sheet(ORIGIN, [X, Y], ranges[:2]), []
        for axis, (low, high) in zip(AXES, ranges):
            self._segment(low * axis, high * axis, 1, color="dimgray", linewidth=0.8, zorder=1.5)
            side = 1j * unit(view(axis) - view(ORIGIN))
            side = side if side.real + side.imag < 0 else -side
            ks = [k for k in range(math.ceil(low / step), math.floor(high / step) + 1) if k]
            places = [view(k * step * axis) for k in ks]
            marks = [[place - 2 * side, place + 2 * side] for place in places]
            self._canvas.strokes(marks, 0, color="dimgray", linewidth=0.8, zorder=1.5)
            words = tick_labels([k * step * self._unit for k in ks])
            numbers += [(word, Spot(place, side)) for word, place in zip(words, places)]
            if axis != Z:
                lines += [floor.cut(k * step * axis, X + Y - axis) for k in ks]
        if all(thing.kind != "grid" for thing in self._things):
            runs = [list(map(view, ends)) for ends in lines]
            self._canvas.strokes(runs, 0, color=GREY, linewidth=0.5, alpha=0.25, zorder=0.5)
        return numbers

    def _segment(self, a: Vector, b: Vector, weight: float, **style: Any) -> None:
        """A straight line, which is pale where it passes behind a plane."""
        count = 60 if self._planes else 1
        pieces = pairwise(a + (b - a) * k / count for k in range(count + 1))
        for is_hidden, run in groupby(
            pieces, lambda ends: self._is_hidden((ends[0] + ends[1]) / 2)
        ):
            ends = [end for piece in run for end in piece]
            places = [self._view(ends[0]), self._view(ends[-1])]
            self._canvas.strokes([places], weight, alpha=0.35 if is_hidden else 1, **style)

    def _is_hidden(self, point: Vector) -> bool:
        return any(plane.hides(point, self._view.eye) for plane in self._planes)

    @property
    def _planes(self) -> list[Sheet]:
        return [sheet for k, sheet in self._sheets.items() if self._things[k].kind == "span"]

    def _meetings(self) -> None:
        """The lines in which two planes cut each other."""
        for first, second in combinations(self._planes, 2):
            ends = list(map(self._view, first.meet(second)))
            self._canvas.strokes([ends], 0.5, color=GREY, linewidth=0.7)

    def _drop(self, points: list[Vector], colour: str) -> None:
        """In space, a dotted line shows where a point is. It goes straight to the picture's plane,
        if there is just one, and otherwise down to the floor."""
        if self._dimension == 2 or len(points) >= 20:
            return
        [plane] = self._planes if len(self._planes) == 1 else [Sheet(ORIGIN, [X, Y], [])]
        for point in points:
            foot = point - ((point - plane.origin) @ plane.normal) * plane.normal
            if (point - foot).norm() > 1e-6:
                ends = [self._view(point), self._view(foot)]
                self._canvas.strokes([ends], 0.3, color=colour, linewidth=1, linestyle=":")
                self._canvas.dots(ends[1:], 1.5, color=colour)

    def _scaled(self, v: Vector) -> Vector:
        return Vector.of([*v, 0.0][:3]) / self._unit

    def _in_space(self, thing: Thing) -> Thing:
        def moved(v: Vector) -> Vector:
            return Vector.of([*v, 0.0][:3]) if thing.kind == "span" else self._scaled(v)

        groups = [(name, list(map(moved, group))) for name, group in thing.groups]
        return Thing(thing.kind, groups, self._scaled(thing.start), 3)


def _extremes(thing: Thing) -> list[Vector]:
    """The points that must be in sight."""
    if thing.kind == "grid":
        choices = product(*([thing.start, v] for v in thing.vectors))
        return [sum(choice, thing.start) for choice in choices]
    return [thing.start, *(thing.start + v for v in thing.vectors if thing.kind != "span")]


def _ways(thing: Thing) -> list[Vector]:
    """The directions that the viewer should be able to tell apart."""
    if thing.kind in ("line", "shape"):
        return [b - a for a, b in pairwise(thing.vectors[:3])]
    if thing.kind == "span" and len(orthonormal(thing.vectors)) != 1:
        return []
    return thing.vectors[:4]


def _along(places: list[complex], shares: Sequence[float] = (0.5,)) -> list[Spot]:
    """Spots beside some parts of a path, on their right. The longest part comes first."""
    parts = list(pairwise(places))[:: 1 + len(places) // 12]
    parts.sort(key=lambda ends: -abs(ends[1] - ends[0]))
    return [Spot(a + t * (b - a), -1j * unit(b - a)) for a, b in parts for t in shares]


def _twice_the_area(outline: list[complex]) -> float:
    """It is positive if the outline runs against the clock."""
    return sum((a.conjugate() * b).imag for a, b in pairwise(outline))


def _encloses(corners: list[complex], place: complex) -> bool:
    """Whether a ray from the place to the right crosses the outline an odd number of times."""
    edges = pairwise(corner - place for corner in [*corners, corners[0]])
    crossing = ((a, b) for a, b in edges if (a.imag > 0) != (b.imag > 0))
    return sum((a.conjugate() * b).imag * (b - a).imag > 0 for a, b in crossing) % 2 == 1
