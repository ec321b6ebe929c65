"""How a mark looks: matplotlib's keywords and format strings, read into one Style."""

import math
import re
from dataclasses import dataclass, fields
from typing import Any, TypeVar

from fromscratch.display.svg._colours import INK, css_colour
from fromscratch.display.svg._markup import POINT, short

T = TypeVar("T")

ALIASES = {
    "c": "color", "colors": "color", "fc": "facecolor", "facecolors": "facecolor",
    "ec": "edgecolor", "edgecolors": "edgecolor", "lw": "linewidth", "linewidths": "linewidth",
    "ls": "linestyle", "linestyles": "linestyle", "ms": "markersize", "mfc": "markerfacecolor",
    "mec": "markeredgecolor", "mew": "markeredgewidth", "size": "fontsize", "weight": "fontweight",
    "style": "fontstyle", "horizontalalignment": "ha", "verticalalignment": "va",
}  # fmt: skip
NO_EFFECT = {"parse_math", "clip_on", "solid_capstyle", "boxstyle", "pad", "interpolation"}
DASHES: dict[str, tuple[float, ...] | None] = {  # In line widths.
    "-": (), "--": (3.7, 1.6), ":": (1, 1.65), "-.": (6.4, 1.6, 1, 1.6), "none": None, "": None,
}  # fmt: skip
DASHES |= dict(zip(("solid", "dashed", "dotted", "dashdot", "None"), DASHES.values()))
FONT_SIZES = {
    "xx-small": 5.8, "x-small": 6.9, "small": 8.6, "medium": 10, "large": 12, "x-large": 14.4,
    "xx-large": 17.3,
}  # fmt: skip


def _star(corners: int, turn: float, *radii: float) -> list[tuple[float, float]]:
    angles = (math.tau * (k / corners + turn) for k in range(corners))
    return [(r * math.sin(a), -r * math.cos(a)) for a, r in zip(angles, radii * corners)]


MARKERS = {  # Outlines of radius 1. The round ones have none.
    "o": [], ".": [], "s": _star(4, 1 / 8, 1.3), "D": _star(4, 0, 1.35),
    "^": _star(3, 0, 1.25), ">": _star(3, 1 / 4, 1.25), "v": _star(3, 1 / 2, 1.25),
    "<": _star(3, 3 / 4, 1.25), "p": _star(5, 0, 1), "h": _star(6, 0, 1), "*": _star(10, 0, 1, 0.4),
    "+": _star(8, 0, 1, 0), "x": _star(8, 1 / 8, 1.3, 0), "|": _star(2, 0, 1),
    "_": _star(2, 1 / 4, 1), "P": _star(12, -1 / 24, 1, 1, 0.4),
    "X": _star(12, 1 / 12, 1.1, 1.1, 0.4), "d": _star(4, 0, 1.35, 0.8),
}  # fmt: skip


@dataclass
class Style:
    """The fields have the names and the units of matplotlib's keywords."""

    color: str = INK
    facecolor: str = ""
    edgecolor: str = ""
    fill: bool = True
    alpha: float = 1
    linewidth: float = 1.5
    linestyle: str = "-"
    marker: str = ""
    markersize: float = 6
    markerfacecolor: str = ""
    markeredgecolor: str = ""
    markeredgewidth: float = 1
    fontsize: float = 10
    fontweight: str | None = None
    fontstyle: str | None = None
    ha: str = "left"
    va: str = "baseline"
    rotation: float = 0
    backgroundcolor: str = ""
    label: str = ""
    zorder: float = 2

    def stroke(self, colour: str) -> dict[str, Any]:
        """The attributes of a line in this style."""
        width, dashes = self.linewidth * POINT, DASHES[self.linestyle]
        pattern = " ".join(short(width * dash) for dash in dashes or ()) or None
        if not colour or dashes is None:
            return {}
        return {"stroke": colour, "stroke_width": width, "stroke_dasharray": pattern}

    @property
    def opacity(self) -> float | None:
        return None if self.alpha == 1 else self.alpha


def read_style(options: dict[str, Any], **defaults: Any) -> Style:
    given = {ALIASES.get(key, key): value for key, value in options.items() if value is not None}
    values = {key: value for key, value in (defaults | given).items() if key not in NO_EFFECT}
    kinds = {field.name: field.type for field in fields(Style)}
    for key, value in values.items():
        kind = choose("style option", key, kinds)
        if key.endswith("color"):
            values[key] = css_colour(value)
        elif key == "fontsize" and isinstance(value, str):
            values[key] = choose("font size", value, FONT_SIZES)
        else:
            values[key] = (
                float(value) if kind is float else bool(value) if kind is bool else str(value)
            )
    style = Style(**values)
    choose("line style", style.linestyle, DASHES)
    choose("marker", style.marker or "o", MARKERS)
    return style


def read_format(code: str) -> dict[str, Any]:
    """The keywords that a format string stands for.

    >>> read_format("C1o--")
    {'color': 'C1', 'marker': 'o', 'linestyle': '--'}
    """
    options = {}
    for part in re.findall(r"--|-\.|C\d+|.", code):
        key = "linestyle" if part in DASHES else "marker" if part in MARKERS else "color"
        if key in options or (key == "color" and not re.fullmatch(r"[bgrcmykw]|C\d+", part)):
            return {"color": code}  # Such as "red".
        options[key] = part
    return {"linestyle": "none", **options} if options.keys() - {"color"} == {"marker"} else options


def choose(what: str, name: Any, choices: dict[Any, T]) -> T:
    if name not in choices:
        known = ", ".join(str(choice) for choice in choices if choice)
        raise ValueError(f"figures in the browser have no {what} {name!r}. They have: {known}")
    return choices[name]
