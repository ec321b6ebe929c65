"""A flat page to draw on. It remembers where its ink is, so that each label finds a free place.

A place is a complex number, x + yi, in the pixels of the site's SVG, with y pointing up. All goes
through a few calls of matplotlib's Axes, which the site's panels take too.
"""

from __future__ import annotations

import cmath
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import TYPE_CHECKING, Any, NamedTuple

from fromscratch.display.svg import text_size

if TYPE_CHECKING:
    from matplotlib.axes import Axes

WIDTH, HEIGHT = 412, 309
NAME_SIZE, NUMBER_SIZE = 11.5, 8.5  # In points.
CELL = 3  # Ink is remembered in squares of this many pixels.
GAPS = (5, 11, 26, 45, 70)  # Between a label and its object. From 26, a thin line joins them.
WAYS = [cmath.rect(1, k * math.tau / 16) for k in range(16)]


class Box(NamedTuple):
    centre: complex
    width: float
    height: float

    def covers(self, other: Box) -> bool:
        gap = self.centre - other.centre
        return (
            2 * abs(gap.real) < self.width + other.width + 4
            and 2 * abs(gap.imag) < self.height + other.height
        )

    @property
    def is_on_page(self) -> bool:
        x, y = self.centre.real, self.centre.imag
        return self.width <= 2 * min(x, WIDTH - x) and self.height <= 2 * min(y, HEIGHT - y)

    def distance(self, place: complex) -> float:
        gap = place - self.centre
        return math.hypot(
            max(abs(gap.real) - self.width / 2, 0), max(abs(gap.imag) - self.height / 2, 0)
        )

    def cells(self) -> Iterator[tuple[int, int]]:
        half = complex(self.width + 3, self.height) / 2
        (left, bottom), (right, top) = _cell(self.centre - half), _cell(self.centre + half)
        return product(range(left, right + 1), range(bottom, top + 1))


class Spot(NamedTuple):
    """A label may stand beside this place, and best in this direction. With the direction 0, it
    stands on the place itself."""

    place: complex
    way: complex


class Label(NamedTuple):
    words: str
    spots: list[Spot]  # The best one first.
    colour: str


class Canvas:
    def __init__(self, ax: Axes) -> None:
        self._ax = ax
        self._ink: Counter[tuple[int, int]] = Counter()
        self._boxes: list[Box] = []
        ax.set(xlim=(0, WIDTH), ylim=(0, HEIGHT), box_aspect=HEIGHT / WIDTH)
        ax.set_axis_off()

    def strokes(self, runs: Sequence[Sequence[complex]], weight: float, **style: Any) -> None:
        """Lines through each run of places. `weight` says how much a label should avoid them."""
        gap = complex(math.nan, math.nan)
        self._ax.plot(*_split([place for run in runs for place in (*run, gap)]), **style)
        for run in runs if weight else ():
            self._remember(run, weight)

    def fill(self, corners: Sequence[complex], **style: Any) -> None:
        self._ax.fill(*_split(corners), linewidth=0, **style)

    def dots(self, places: Sequence[complex], size: float = 6, **style: Any) -> None:
        self._ax.plot(*_split(places), "o", markersize=size, zorder=5, **style)
        for place in places:
            self._ink.update(dict.fromkeys(Box(place, 6, 6).cells(), 3))

    def head(self, tail: complex, tip: complex, **style: Any) -> complex:
        """Draw an arrow's head, and return the place where its shaft ends."""
        back = unit(tail - tip) * min(12, 0.7 * abs(tail - tip))
        corners = [tip + back * z for z in (0, 1 + 0.38j, 0.85, 1 - 0.38j)]
        self.fill(corners, zorder=4, **style)
        self._remember([*corners, tip], 3)
        return tip + 0.75 * back

    def labels(self, labels: Sequence[Label]) -> None:
        """Write each one beside its object. Those with the least choice go first."""
        taken = [label.spots[0].place for label in labels if len(label.spots) == 1]
        for label in sorted(labels, key=lambda label: len(label.spots)):
            self._label(*label, taken)

    def _label(self, words: str, spots: list[Spot], colour: str, taken: list[complex]) -> None:
        """Choose the place that covers no other label, the least ink, and is near its object."""
        size = text_size(words, NAME_SIZE)
        choices = [
            (rank + gap + 3 * abs(way - spot.way), _beside(spot.place, way, gap, size), spot, gap)
            for rank, spot in enumerate(spots)
            for way, gap in [(0j, 0)] * (spot.way == 0) + list(product(WAYS, GAPS))
        ]
        best, least = None, math.inf
        for cost, box, spot, gap in sorted(choices, key=lambda choice: choice[0]):
            if cost >= least or not self._is_free(box):
                continue
            nearest = min(map(box.distance, taken), default=math.inf)
            misleads = gap < GAPS[2] and nearest < box.distance(spot.place) - 1
            if (total := cost + 2 * self._under(box) + 100 * misleads) < least:
                best, least = (box, spot, gap), total
        if best is None:
            raise ValueError(f"there is no room for the label {words!r}: use fewer or shorter ones")
        box, spot, gap = best
        if gap >= GAPS[2]:
            way = unit(box.centre - spot.place)
            ends = [spot.place + 4 * way, spot.place + (gap - 2) * way]
            self.strokes([ends], 1, color=colour, linewidth=0.6)
        self._write(words, box, color=colour, fontsize=NAME_SIZE)

    def number(self, words: str, spot: Spot) -> None:
        """Write a number on an axis, unless something is in the way."""
        box = _beside(spot.place, spot.way, 5, text_size(words, NUMBER_SIZE))
        if self._is_free(box) and self._under(box) < 4:
            self._write(words, box, color="dimgray", fontsize=NUMBER_SIZE)

    def _write(self, words: str, box: Box, **style: Any) -> None:
        self._boxes.append(box)
        x, y = box.centre.real, box.centre.imag
        self._ax.text(x, y, words, ha="center", va="center", parse_math=False, zorder=6, **style)

    def _is_free(self, box: Box) -> bool:
        return box.is_on_page and not any(map(box.covers, self._boxes))

    def _under(self, box: Box) -> float:
        return sum(self._ink.get(cell, 0) for cell in box.cells())

    def _remember(self, run: Sequence[complex], weight: float) -> None:
        for a, b in pairwise(run):
            steps = math.ceil(abs(b - a) / CELL) or 1
            cells = (_cell(a + (b - a) * k / steps) for k in range(steps + 1))
            self._ink.update(dict.fromkeys(cells, weight))


def unit(z: complex) -> complex:
    """The direction of z, with length 1. Zero points up and to the right."""
    return z / abs(z) if z else WAYS[2]


def _beside(place: complex, way: complex, gap: float, size: tuple[float, float]) -> Box:
    """The box of this size whose nearest corner or side is `gap` away from the place."""
    width, height = size
    across, up = (max(-1, min(3 * part, 1)) for part in (way.real, way.imag))
    return Box(place + gap * way + complex(across * width, up * height) / 2, width, height)


def _cell(place: complex) -> tuple[int, int]:
    return int(place.real // CELL), int(place.imag // CELL)


def _split(places: Sequence[complex]) -> tuple[list[float], list[float]]:
    return [place.real for place in places], [place.imag for place in places]
