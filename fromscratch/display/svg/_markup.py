"""Writing SVG elements. All text passes through here, and is escaped."""

import html
import unicodedata

FONT_SIZE = 13.0
POINT = FONT_SIZE / 10  # Sizes are given in matplotlib's points, where text has size 10.


def short(number: float) -> str:
    return f"{round(number, 1) + 0.0:g}"


def escape(text: str) -> str:
    """The text as markup. XML cannot hold control characters, so they become spaces."""
    return html.escape("".join(c if c.isprintable() else " " for c in text))


def element(name: str, content: str = "", /, **attributes: str | float | None) -> str:
    """An element around content that is markup already. Attributes that are None are left out.

    >>> element("path", stroke_width=1.2345, fill=None)
    '<path stroke-width="1.23"/>'
    """
    written = (
        (key.replace("_", "-"), escape(value) if isinstance(value, str) else f"{round(value, 2):g}")
        for key, value in attributes.items()
        if value is not None
    )
    start = name + "".join(f' {key}="{value}"' for key, value in written)
    return f"<{start}>{content}</{name}>" if content else f"<{start}/>"


def text(words: str, x: float, y: float, **attributes: str | float | None) -> str:
    return element("text", escape(words), x=short(x), y=short(y), **attributes)


def text_width(words: str, size: float = FONT_SIZE) -> float:
    """An estimate, as the font is the page's."""

    def width(c: str) -> float:
        if c in "mwMW%" or unicodedata.east_asian_width(c) == "W":
            return 0.95
        return 0.34 if c in " .,:;'|!()[]-ijlftr" else 0.68 if c.isupper() else 0.6

    return size * sum(map(width, words))


def text_size(words: str, points: float) -> tuple[float, float]:
    """The width and the height of some lines, in a font of so many points."""
    lines, size = words.split("\n"), points * POINT
    return max(text_width(line, size) for line in lines), 1.2 * size * len(lines)
