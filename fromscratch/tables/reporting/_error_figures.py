"""The report's figures on how well the line fits: predictions and residuals."""

import math
import random
from typing import Any

from fromscratch.display import plots, svg
from fromscratch.formatting import short
from fromscratch.matrix import Matrix
from fromscratch.scaling import z_score
from fromscratch.stats import correlation, is_constant, std
from fromscratch.tables.reporting._section import Section, axis_label
from fromscratch.tables.reporting._words import quality
from fromscratch.tables.studying import Study
from fromscratch.vector import Vector

MOST_POINTS = 2000


def error_sections(study: Study) -> list[Section]:
    return [_predicted(study), _residuals(study)]


def _predicted(study: Study) -> Section:
    [ax] = svg.new_panels(1)
    note = _scatter(ax, study, residuals=False)
    ends = min(study.data.y), max(study.data.y)
    ax.plot(ends, ends, color="grey", linewidth=1)
    target = axis_label(study.data.target)
    ax.set_xlabel(f"actual {target}")
    ax.set_ylabel(f"predicted {target}")
    share = 100 if study.train.is_exact else min(abs(round(100 * (study.train.r2 or 0), 1)), 99.9)
    about = "at least " if share == 99.9 and (study.train.r2 or 0) >= 0.999 else ""
    caption = (
        f"A perfect prediction lies on the grey line. The fit accounts for {about}{share:g}% "
        f"of the variance of {study.data.target} in the rows that it was fitted to. "
    )
    caption += " ".join(line.removesuffix(".") + "." for line in quality(study))
    return Section("Predicted against actual", [ax], caption + note)


def _residuals(study: Study) -> Section:
    [ax] = svg.new_panels(1)
    note = _scatter(ax, study, residuals=True)
    ax.axhline(0, color="grey", linewidth=1)
    ax.set_xlabel(f"predicted {axis_label(study.data.target)}")
    ax.set_ylabel("residual (actual minus predicted)")
    train = study.train
    if train.is_exact:
        caption = "The line passes through every fitted row: those residuals are only rounding."
    else:
        residuals = train.actual - train.predicted
        i = max(range(len(residuals)), key=lambda i: abs(residuals[i]))
        caption = (
            f"In the fitted rows the typical residual is {train.rmse:.4g}. The largest is "
            f"{residuals[i]:.4g}, where {study.data.target} is {short(train.actual[i])}. "
            + _pattern(train.predicted, residuals, len(residuals) - len(study.fit))
        )
    return Section("Residuals", [ax], caption + note)


def _pattern(predicted: Vector, residuals: Vector, spare_rows: int) -> str:
    """Whether the residuals bend or fan out by more than chance would make them."""
    if spare_rows < 15:
        return "There are too few rows to tell a pattern from chance."
    if is_constant(predicted) or is_constant(abs(residuals)):
        return "There is no trend in them to measure."
    z = z_score(predicted)
    bend = z * z - (z * z @ z) / len(z) * z  # The part of a parabola that no line follows.
    chance = 3 / math.sqrt(spare_rows)
    if std(bend) > 1e-6 and abs(correlation(bend, residuals)) > max(chance, 0.2):
        return "On average they bend, so a straight line misses part of the relation."
    fan = correlation(z, abs(residuals))
    if abs(fan) > max(chance, 0.2):
        return f"They spread more widely where the prediction is {'high' if fan > 0 else 'low'}."
    return "They show no clear bend, and no clear widening from one side to the other."


def _scatter(ax: Any, study: Study, residuals: bool) -> str:
    """Draw the fitted and the test rows. Returns a remark if there are too many to draw all."""
    note = ""
    groups = (
        ("fitted rows", study.train, plots.DATA_COLOUR, "o"),
        ("test rows", study.test, plots.PATH_COLOUR, "^"),
    )
    for label, score, colour, marker in groups:
        if score is None:
            continue
        errors = score.actual - score.predicted
        axes = (score.predicted, errors) if residuals else (score.actual, score.predicted)
        rows = list(range(len(errors)))
        if len(rows) > MOST_POINTS:
            worst = max(rows, key=lambda i: abs(errors[i]))
            rows = [worst, *random.Random(0).sample(rows, MOST_POINTS)]
            note = " The picture shows a random sample of the rows, and the worst one."
        x, y = Matrix([values[i] for i in rows] for values in axes)
        size = 6 if len(rows) < 200 else 3
        ax.plot(x, y, marker, color=colour, markersize=size, alpha=0.6, mew=0, label=label)
    ax.locator_params(axis="x", nbins=5)  # Long numbers would run into each other.
    if study.test:
        ax.legend(fontsize="small")
    return note
