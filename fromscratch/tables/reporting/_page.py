"""A fit as one HTML page that needs no other file, no script and no network."""

import base64
from collections.abc import Iterable

from fromscratch.display import svg
from fromscratch.display.page import as_html, page
from fromscratch.tables.reporting import _words as words
from fromscratch.tables.reporting._descent_figures import descent_sections
from fromscratch.tables.reporting._error_figures import error_sections
from fromscratch.tables.reporting._section import Section
from fromscratch.tables.studying import Study

_STYLE = """
:root { color-scheme: light dark }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 56rem; margin: 2rem auto;
       padding: 0 1rem; overflow-wrap: anywhere }
h2 { margin-top: 2.2rem; border-bottom: 1px solid #8888; break-after: avoid }
table { border-collapse: collapse; margin: 1rem 0; font-variant-numeric: tabular-nums }
th, td { padding: 0.2rem 0.7rem; border-bottom: 1px solid #8884; text-align: right }
td { white-space: nowrap }
th:first-child { text-align: left }
figure { margin: 0; break-inside: avoid }
figure div { display: flex; flex-wrap: wrap; justify-content: center; align-items: start }
img { width: 27rem; max-width: 100%; margin-bottom: 0.5rem }
img:only-child { width: 34rem }
"""


def fit_page(study: Study, source: str, notes: list[str]) -> str:
    """The page. `source` names the table, and `notes` are its reader's."""
    title = f"Predicting {study.data.target} from {source}"
    parts = [
        f"<h1>{as_html(title)}</h1>",
        f"<ul>{_each('li', [*words.used(study), *words.remarks(study.data), *notes])}</ul>",
        "<h2>The fit</h2>",
        _table(words.coefficients(study)),
        _each("p", [" ".join(words.verdict(study)), *words.quality(study)]),
        _table(words.curvature(study)),
        *map(_figure, descent_sections(study) + error_sections(study)),
    ]
    return page(title, _STYLE, "\n".join(parts))


def _each(tag: str, texts: Iterable[str]) -> str:
    return "".join(f"<{tag}>{as_html(text)}</{tag}>" for text in texts)


def _table(rows: list[list[str]]) -> str:
    body = "\n".join(f"<tr>{_each('th', row[:1])}{_each('td', row[1:])}</tr>" for row in rows[1:])
    return f"<table>\n<tr>{_each('th', rows[0])}</tr>\n{body}\n</table>"


def _figure(section: Section) -> str:
    title = as_html(section.title)
    drawings = (svg.render(panel, section.title).encode() for panel in section.panels)
    images = "".join(
        f'<img alt="{title}" src="data:image/svg+xml;base64,{base64.b64encode(drawing).decode()}">'
        for drawing in drawings
    )
    return (
        f"<h2>{title}</h2>\n<figure>\n<div>{images}</div>\n"
        f"<figcaption>{as_html(section.caption)}</figcaption>\n</figure>"
    )
