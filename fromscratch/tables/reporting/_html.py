"""The pieces of a report's page."""

import base64
from collections.abc import Iterable

from fromscratch.display import svg
from fromscratch.display.page import as_html
from fromscratch.tables.reporting._section import Section

STYLE = """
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


def each(tag: str, texts: Iterable[str]) -> str:
    return "".join(f"<{tag}>{as_html(text)}</{tag}>" for text in texts)


def table(rows: list[list[str]]) -> str:
    body = "\n".join(f"<tr>{each('th', row[:1])}{each('td', row[1:])}</tr>" for row in rows[1:])
    return f"<table>\n<tr>{each('th', rows[0])}</tr>\n{body}\n</table>"


def figure(section: Section) -> str:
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
