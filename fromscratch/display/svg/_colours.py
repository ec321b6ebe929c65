"""Matplotlib's ways to name a colour, as CSS."""

import re
from numbers import Real
from typing import Any

INK = "currentColor"
PAPER = "var(--plot-paper,Canvas)"
CYCLE = {
    "blue": "#2a7fbf", "orange": "#f57c14", "green": "#2ca02c", "red": "#de3434",
    "purple": "#9467bd", "brown": "#a0685a", "pink": "#e377c2", "gray": "#7f7f7f",
    "olive": "#a9aa1e", "cyan": "#17aebf",
}  # fmt: skip
LETTERS = {name[0]: name for name in ("blue", "green", "red", "cyan", "magenta", "white")}
LETTERS |= {"y": "olive", "k": "black"}
GREYS = {
    "black": 0, "dimgray": 0.41, "gray": 0.5, "darkgray": 0.66, "silver": 0.75,
    "lightgray": 0.83, "gainsboro": 0.86, "whitesmoke": 0.96, "white": 1,
}  # fmt: skip
CSS_NAMES = """
    none aqua beige chocolate coral cornflowerblue crimson darkblue darkcyan darkgreen darkmagenta
    darkorange darkred darkviolet deeppink deepskyblue dodgerblue firebrick forestgreen fuchsia
    gold goldenrod hotpink indianred indigo ivory khaki lavender lightblue lightcoral lightgreen
    lightpink lightskyblue lightyellow lime limegreen magenta maroon navy orangered orchid peru
    plum rebeccapurple royalblue salmon seagreen sienna skyblue slateblue slategray steelblue tan
    teal tomato turquoise violet wheat yellow yellowgreen
"""
COLOUR_MAPS = {  # Evenly spaced stops.
    "viridis": "440154 472d7b 3b528b 2c728e 21918c 28ae80 5ec962 addc30 fde725",
    "gray": "000000 ffffff",
    "binary": "ffffff 000000",
    "Greys": "ffffff d9d9d9 969696 525252 000000",
    "Blues": "f7fbff c6dbef 6baed6 2171b5 08306b",
    "Reds": "fff5f0 fcbba1 fb6a4a cb181d 67000d",
    "RdBu": "67001f b2182b d6604d f4a582 fddbc7 f7f7f7 d1e5f0 92c5de 4393c3 2166ac 053061",
    "coolwarm": "3b4cc0 8db0fe dddddd f4987a b40426",
}


def css_colour(colour: Any) -> str:
    """A grey is a mix of the page's ink and paper, so that a faint one stays faint in the dark.

    >>> css_colour("k"), css_colour("C1") == css_colour("tab:orange"), css_colour((1, 0, 0))
    ('currentColor', True, '#ff0000')
    """
    if is_rgb(colour):
        return "#" + bytes(round(255 * part) for part in colour).hex()
    name = str(LETTERS.get(str(colour), colour)).lower().removeprefix("tab:")
    name = name.replace("grey", "gray")
    if name in GREYS or re.fullmatch(r"0?\.\d+|[01](\.0*)?", name):
        ink = round(100 - 100 * (GREYS[name] if name in GREYS else float(name)))
        return {100: INK, 0: PAPER}.get(ink, f"color-mix(in srgb,{INK} {ink}%,{PAPER})")
    if re.fullmatch(r"c\d+", name):
        return list(CYCLE.values())[int(name[1:]) % len(CYCLE)]
    if name in CYCLE or name in CSS_NAMES.split() or re.fullmatch(r"#([\da-f]{3,4}){1,2}", name):
        return CYCLE.get(name, name)
    raise ValueError(f"{colour!r} is not a colour here. Try 'red', 'C0' to 'C9', or '#rrggbb'.")


def is_rgb(colour: Any) -> bool:
    is_short_tuple = isinstance(colour, tuple) and len(colour) in (3, 4)
    return is_short_tuple and all(
        isinstance(part, Real) and 0 <= float(part) <= 1 for part in colour
    )


def shades(values: list[float], name: str, low: float | None, high: float | None) -> list[str]:
    """Each value's colour on a map that runs from low to high. A NaN has none."""
    if name.removesuffix("_r") not in COLOUR_MAPS:
        raise ValueError(f"there is no colour map {name!r} here. Use {', '.join(COLOUR_MAPS)}.")
    stops = [bytes.fromhex(stop) for stop in COLOUR_MAPS[name.removesuffix("_r")].split()]
    if name.endswith("_r"):
        stops.reverse()
    finite = [value for value in values if value - value == 0]
    bottom = min(finite, default=0) if low is None else low
    span = (max(finite, default=0) if high is None else high) - bottom or 1

    def shade(value: float) -> str:
        place = min(max((value - bottom) / span, 0), 1) * (len(stops) - 1)
        k = min(int(place), len(stops) - 2)
        mixed = (a + (b - a) * (place - k) for a, b in zip(stops[k], stops[k + 1]))
        return "#" + bytes(map(round, mixed)).hex()

    return [shade(value) if value == value else "none" for value in values]
