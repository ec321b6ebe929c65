"""One axis: its scale, its limits and its ticks."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

MINUS = "\N{MINUS SIGN}"
SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
FARTHEST = 1e300  # Beyond this, the length of an axis could overflow.


@dataclass
class Axis:
    label: str = ""
    scale: str = "linear"
    linear_until: float = 2  # On a symlog scale, the part around zero is linear,
    linear_width: float = 1  # and each half of that part is as wide as this many decades.
    start: float | None = None
    end: float | None = None
    inverted: bool = False
    margin: float = 0.05
    ticks: list[float] | None = None
    tick_labels: list[str] | None = None
    tick_rotation: float = 0
    intervals: int = 7
    whole_ticks: bool = False
    grid: float = 0  # The opacity of the grid's lines.
    data: list[float] = field(default_factory=list)
    edges: set[float] = field(default_factory=set)  # No margin passes these: the foot of a bar.

    def numbers(self, values: Any) -> list[float]:
        """One value or many, as floats. Each new word gets the next tick."""
        return [self._place_of(v) if isinstance(v, str) else number(v) for v in listed(values)]

    def _place_of(self, word: str) -> float:
        self.tick_labels = self.tick_labels or []
        if word not in self.tick_labels:
            self.tick_labels.append(word)
        self.ticks = list(map(float, range(len(self.tick_labels))))
        return float(self.tick_labels.index(word))

    def warp(self, value: float) -> float:
        """The value on a scale that is drawn evenly. NaN is what cannot be drawn."""
        if not abs(value) <= FARTHEST:
            return math.nan
        if self.scale == "log":
            return math.log10(value) if value > 0 else -math.inf
        if self.scale == "symlog":
            size = abs(value) / self.linear_until
            return math.copysign(self.linear_width * min(size, 1) + math.log10(max(size, 1)), value)
        return value

    def unwarp(self, place: float) -> float:
        if self.scale == "linear":
            return place
        if self.scale == "log":
            return math.pow(10, min(place, 308))
        size = min(abs(place) / self.linear_width, 1)
        decades = min(max(abs(place) - self.linear_width, 0), 300)
        return math.copysign(self.linear_until * size * 10**decades, place)

    def span(self) -> tuple[float, float]:
        """The two ends, warped: as they were set, or else around the data."""
        places = [place for place in map(self.warp, self.data) if math.isfinite(place)]
        low, high = min(places, default=0.0), max(places, default=1.0)
        margin = self.margin * (high - low)
        edges = set(map(self.warp, self.edges))
        ends = [low - margin * (low not in edges), high + margin * (high not in edges)]
        for k, limit in enumerate((self.start, self.end)):
            if limit is not None and math.isfinite(self.warp(limit)):
                ends[k] = self.warp(limit)
        low, high = ends
        if math.isclose(low, high, rel_tol=1e-13, abs_tol=1 / FARTHEST):
            room = abs(low) / 20 if abs(low) > 1 / FARTHEST else 0.05
            low, high = low - room, high + room
        return (high, low) if self.inverted else (low, high)

    def marks(self, span: tuple[float, float], length: float) -> list[tuple[float, str]]:
        """The ticks within the span, with their labels, for an axis of this length."""
        low, high = sorted(map(self.unwarp, span))
        slack = 1e-9 * (high - low) if self.scale == "linear" else 0
        intervals = max(2, min(self.intervals, int(length / 36)))
        if self.ticks is not None:
            ticks, labels = self.ticks, tick_labels(self.ticks)
        elif self.scale != "linear" and len(ticks := self._decades(low, high, intervals)) > 1:
            labels = [power_of_ten(tick) for tick in ticks]
        else:
            ticks = round_numbers(low - slack, high + slack, intervals, self.whole_ticks)
            labels = tick_labels(ticks)
        pairs = zip(
            ticks, labels if self.tick_labels is None else self.tick_labels + [""] * len(ticks)
        )
        return [(tick, label) for tick, label in pairs if low - slack <= tick <= high + slack]

    def _decades(self, low: float, high: float, intervals: int) -> list[float]:
        least = self.linear_until if self.scale == "symlog" else max(low, 1 / FARTHEST)
        first = math.ceil(math.log10(least))
        last = math.floor(math.log10(max(abs(low), abs(high), least)))
        stride = 1 + (last - first) * (2 if low < 0 else 1) // (intervals + 1)
        powers = [10.0**k for k in range(first, last + 1) if k % stride == 0]
        return [tick for tick in (*(-p for p in powers), 0, *powers) if low <= tick <= high]


def listed(values: Any) -> list[Any]:
    values = values.tolist() if hasattr(values, "ndim") and hasattr(values, "tolist") else values
    return (
        list(values) if isinstance(values, Iterable) and not isinstance(values, str) else [values]
    )


def number(value: Any) -> float:
    try:
        return math.nan if value is None else float(value)
    except TypeError:
        kind = type(value).__name__
        raise TypeError(f"a figure needs a flat list of real numbers, not of {kind}s") from None


def round_numbers(low: float, high: float, intervals: int, whole: bool = False) -> list[float]:
    """The multiples of a round step that cut the range into at most so many intervals.

    >>> round_numbers(-1, 11, 7)
    [0.0, 2.0, 4.0, 6.0, 8.0, 10.0]
    """
    least = max((high - low) / intervals * (1 - 1e-6), 1 if whole else 1 / FARTHEST)
    unit = math.pow(10, math.floor(math.log10(least)))
    step = next(k * unit for k in (1, 2, 5, 10) if k * unit >= least)
    return [k * step for k in range(math.ceil(low / step), math.floor(high / step) + 1)]


def tick_labels(ticks: list[float]) -> list[str]:
    """All in one format: the shortest that shows each tick's value."""
    size = max(map(abs, ticks), default=0)
    spread = max(ticks, default=0) - min(ticks, default=0) or size
    kind = "f" if 1e-3 <= size < 1e7 or size == 0 else "e"
    for digits in range(16):
        labels = [f"{tick:.{digits}{kind}}" if tick or kind == "f" else "0" for tick in ticks]
        if all(abs(float(label) - tick) <= spread / 2000 for label, tick in zip(labels, ticks)):
            break
    parts = (label.partition("e") for label in labels)
    return [(a + (e and f"e{int(b)}")).replace("-", MINUS) for a, e, b in parts]


def power_of_ten(tick: float) -> str:
    if tick == 0:
        return "0"
    exponent = str(round(math.log10(abs(tick))))
    return MINUS * (tick < 0) + {"0": "1", "1": "10"}.get(
        exponent, "10" + exponent.translate(SUPERSCRIPTS)
    )
