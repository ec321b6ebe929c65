"""A classifier as one HTML page that needs no other file, no script and no network."""

import random
from itertools import cycle

from fromscratch.display import svg
from fromscratch.display.page import as_html, page
from fromscratch.formatting import counted
from fromscratch.tables.reporting import _class_words as words
from fromscratch.tables.reporting._error_figures import MOST_POINTS
from fromscratch.tables.reporting._html import STYLE, each, figure, table
from fromscratch.tables.reporting._section import Section, axis_label
from fromscratch.tables.reporting._words import SCALINGS, remarks
from fromscratch.tables.studying import Classification

MOST_MISTAKES = 10
MOST_DRAWN = 8  # More classes than this cannot be told apart in one picture.

_STYLE = """
.wide { overflow-x: auto }
.wide table { width: max-content }
.wide th { max-width: 12rem; vertical-align: bottom }
"""


def classifier_page(study: Classification, source: str, notes: list[str]) -> str:
    """The page. `source` names the table, and `notes` are its reader's."""
    title = f"Predicting {study.data.target} from {source}"
    parts = [
        f"<h1>{as_html(title)}</h1>",
        f"<ul>{each('li', [*words.used(study), *remarks(study.data), *notes])}</ul>",
        "<h2>Accuracy</h2>",
        each("p", [words.verdict(study)]),
        f"<ul>{each('li', words.quality(study))}</ul>",
        _confusion(study),
        _mistakes(study),
        _picture(study),
        _weights(study),
    ]
    return page(
        title, STYLE + _STYLE + _diagonal(len(study.whole_model.classes_)), "\n".join(parts)
    )


def _part(title: str, text: str, rows: list[list[str]]) -> str:
    name = title.split()[1]
    return (
        f"<h2>{title}</h2>\n{each('p', [text])}\n"
        f'<div class="wide" id="{name}" tabindex="0">{table(rows)}</div>'
    )


def _diagonal(classes: int) -> str:
    cells = (f"#confusion tr:nth-child({k + 2}) td:nth-child({k + 2})" for k in range(classes))
    return f"{', '.join(cells)} {{ background: #4a84; font-weight: bold }}\n"


def _confusion(study: Classification) -> str:
    text = (
        "The table counts the test rows, by their true class (on the left) and their predicted "
        "class (at the top). The right predictions are on the diagonal. A class's recall is the "
        "share of its rows that were found. Its precision is the share of its predictions that "
        "were right."
    )
    return _part("The confusion matrix", text, words.confusion(study))


def _mistakes(study: Classification) -> str:
    if not study.mistakes:
        return ""
    data, count = study.data, len(study.mistakes)
    worst = sorted(study.mistakes, key=lambda mistake: -mistake.probability)[:MOST_MISTAKES]
    rows = [
        [str(data.lines[i]), data.labels[i], predicted, words.percent(probability)]
        for i, predicted, probability in worst
    ]
    text = f"The model got {counted(count, 'test row')} wrong. "
    if count > len(worst):
        text += f"These are the {len(worst)} of which it was most sure. "
    text += "A wrong prediction with a high probability can also mean an error in the file."
    return _part("The mistakes", text, [["line", "true", "predicted", "probability"], *rows])


def _weights(study: Classification) -> str:
    weights, classes = study.weights, study.whole_model.classes_
    names = ["(intercept)", *study.data.features]
    rows = [[name, *(f"{w:z.3g}" for w in row)] for name, *row in zip(names, *weights.values())]
    text = (
        "A score is the intercept plus each weight times its feature "
        f"({SCALINGS[study.settings.scaling]}). "
    )
    if len(classes) == 2:
        text += f"A positive score predicts {classes[1]}, and any other predicts {classes[0]}."
    else:
        text += "Each class has a score, and the model predicts the class with the highest."
    return _part("The weights", text, [["", *weights], *rows])


def _picture(study: Classification) -> str:
    """The rows, by the two numeric features that move the scores most."""
    data, classes = study.data, study.whole_model.classes_
    numeric = [name for name in data.columns if name not in data.categories]
    if len(numeric) < 2 or len(classes) > MOST_DRAWN:
        return ""
    x_name, y_name = sorted(numeric, key=study.influence, reverse=True)[:2]
    x, y = ([row[data.columns.index(name)] for row in data.rows] for name in (x_name, y_name))
    shown = random.Random(0).sample(range(len(x)), min(len(x), MOST_POINTS))

    [ax] = svg.new_panels(1)
    size = 5 if len(shown) < 500 else 3
    for k, (label, marker) in enumerate(zip(classes, cycle("os^D"))):
        rows = [i for i in shown if data.labels[i] == label]
        name = " " + axis_label(label, 24)  # A legend leaves out a name that starts with _.
        style = {"color": f"C{k}", "markersize": size, "alpha": 0.6, "mew": 0, "label": name}
        ax.plot([x[i] for i in rows], [y[i] for i in rows], marker, **style)
    if wrong := sorted({mistake.row for mistake in study.mistakes}.intersection(shown)):
        ax.plot([x[i] for i in wrong], [y[i] for i in wrong], "x", color="black", label=" mistake")
    ax.set_xlabel(axis_label(x_name))
    ax.set_ylabel(axis_label(y_name))
    ax.locator_params(axis="x", nbins=5)
    width = max(x) - min(x)
    ax.set_xlim(min(x) - 0.05 * width, max(x) + 0.5 * width)  # Room for the legend.
    ax.legend(fontsize="small")

    caption = f"Of the numeric features, {x_name} and {y_name} change the scores most."
    if wrong:
        caption += " A cross marks a test row that the model got wrong."
    if len(shown) < len(x):
        caption += " The picture shows a random sample of the rows."
    return figure(Section("The classes", [ax], caption))
