"""A fit as one HTML page that needs no other file, no script and no network."""

from fromscratch.display.page import as_html, page
from fromscratch.tables.reporting import _words as words
from fromscratch.tables.reporting._descent_figures import descent_sections
from fromscratch.tables.reporting._error_figures import error_sections
from fromscratch.tables.reporting._html import STYLE, each, figure, table
from fromscratch.tables.studying import Study


def fit_page(study: Study, source: str, notes: list[str]) -> str:
    """The page. `source` names the table, and `notes` are its reader's."""
    title = f"Predicting {study.data.target} from {source}"
    parts = [
        f"<h1>{as_html(title)}</h1>",
        f"<ul>{each('li', [*words.used(study), *words.remarks(study.data), *notes])}</ul>",
        "<h2>The fit</h2>",
        table(words.coefficients(study)),
        each("p", [" ".join(words.verdict(study)), *words.quality(study)]),
        table(words.curvature(study)),
        *map(figure, descent_sections(study) + error_sections(study)),
    ]
    return page(title, STYLE, "\n".join(parts))
