"""A fit as one HTML page that needs no other file, no script and no network."""

import base64
import warnings
from collections.abc import Iterable
from html import escape

from matplotlib import style

from fromscratch.display.plots import image_bytes
from fromscratch.display.terminal import printable
from fromscratch.tables import _fit_words as words
from fromscratch.tables._report_descent import descent_sections
from fromscratch.tables._report_errors import error_sections
from fromscratch.tables._report_section import Section
from fromscratch.tables._study import Study

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #1a1a1a; background: white;
       max-width: 54rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h2 { margin-top: 2.2rem; border-bottom: 1px solid #ccc; break-after: avoid }
table { border-collapse: collapse; margin: 1rem 0; font-variant-numeric: tabular-nums }
th, td { padding: 0.2rem 0.7rem; border-bottom: 1px solid #ddd; text-align: right }
td { white-space: nowrap }
th:first-child { text-align: left }
figure { margin: 0; break-inside: avoid }
img { display: block; max-width: 100%; margin: 0 auto 0.5rem }
"""


def report(study: Study, source: str, notes: list[str]) -> str:
    """The page. `source` names the table, and `notes` are its reader's."""
    # Labels stay text in the figures, so the browser's fonts show scripts that matplotlib's lack.
    with style.context(["default", {"svg.fonttype": "none"}]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figures = list(map(_figure, descent_sections(study) + error_sections(study)))
    title = _text(f"Predicting {study.data.target} from {source}")
    parts = [
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '<link rel="icon" href="data:,">',
        f"<title>{title}</title>\n<style>{_STYLE}</style>\n</head>\n<body>\n<h1>{title}</h1>",
        f"<ul>{_each('li', [*words.used(study), *words.left_out(study.data), *notes])}</ul>",
        "<h2>The fit</h2>",
        _table(words.coefficients(study)),
        _each("p", [" ".join(words.verdict(study)), *words.quality(study)]),
        _table(words.curvature(study)),
        *figures,
        "</body>\n</html>\n",
    ]
    return "\n".join(parts)


def _text(text: str) -> str:
    return escape(printable(text))


def _each(tag: str, texts: Iterable[str]) -> str:
    return "".join(f"<{tag}>{_text(text)}</{tag}>" for text in texts)


def _table(rows: list[list[str]]) -> str:
    body = "\n".join(f"<tr>{_each('th', row[:1])}{_each('td', row[1:])}</tr>" for row in rows[1:])
    return f"<table>\n<tr>{_each('th', rows[0])}</tr>\n{body}\n</table>"


def _figure(section: Section) -> str:
    image = base64.b64encode(image_bytes(section.figure, "svg")).decode()
    title = _text(section.title)
    return (
        f'<h2>{title}</h2>\n<figure>\n<img alt="{title}" src="data:image/svg+xml;base64,{image}">\n'
        f"<figcaption>{_text(section.caption)}</figcaption>\n</figure>"
    )
