"""A fit in sentences and tables, for the terminal and the report alike."""

import math
from collections.abc import Iterator

from fromscratch._text import printable
from fromscratch.formatting import counted, short
from fromscratch.tables.studying import Predictions, Score, Selection, Study

SCALINGS = {"z_score": "z-scores", "min_max": "min-max", "none": "unscaled"}
NARROW = 1000  # A condition number above this makes a valley that descent crawls along.

Block = str | list[list[str]]  # A line, or a table whose first row is its heading.


def fit_text(study: Study) -> list[Block]:
    return [
        *used(study), *remarks(study.data), "",
        coefficients(study), "",
        *verdict(study), *quality(study), "",
        curvature(study),
    ]  # fmt: skip


def used(study: Study) -> Iterator[str]:
    data = study.data
    yield f"Target: {data.target}"
    yield f"Features: {', '.join(data.columns)}"
    rows = f"Rows: {len(data.y):,}"
    if study.test:
        rows += (
            f" ({len(study.X):,} to fit, {len(study.test.actual):,} held out to test; "
            f"seed {study.settings.seed})"
        )
    yield rows


def remarks(data: Selection) -> Iterator[str]:
    """What was left out, and what may not be meant."""
    for name, why in data.left_out.items():
        if why != "not in --features":
            yield f"Left out: {name} ({why})"
    if unwanted := [name for name, why in data.left_out.items() if why == "not in --features"]:
        yield f"Left out: {', '.join(unwanted)} (not in --features)"
    if data.dropped:
        lines = ", ".join(map(str, data.dropped[:5])) + (", ..." if len(data.dropped) > 5 else "")
        columns = ", ".join(f"{count:,} in {name}" for name, count in data.missing.items())
        yield (
            f"Left out: {counted(len(data.dropped), 'row')} with missing cells "
            f"({columns}; line{'s' * (len(data.dropped) > 1)} {lines})"
        )
    yield from data.doubts
    if data.labels:
        return
    for name, (first, *_) in data.categories.items():
        yield f"Each coefficient of {name} is a difference from {name}={first}."
    if classes := data.classes():
        model = "LogisticRegression" if len(classes) == 2 else "KNeighborsClassifier"
        yield (
            f"The target has only the values {', '.join(map(short, classes))}, which look like "
            f"classes. A line treats them as amounts: to predict a class, use {model}."
        )
        name = data.target if data.target.isidentifier() else f'"{data.target}"'
        yield f"To classify with this command, add --categories {name}"


def prediction_text(target: str | None, predictions: Predictions) -> str:
    """The one prediction for typed values."""
    [value], [probability] = predictions.values, predictions.probabilities or [None]
    text = value if isinstance(value, str) else f"{value:.8g}"
    sure = "" if probability is None else f" (probability {probability:.3f})"
    return printable(f"{target or 'prediction'} = {text}{sure}")


def coefficients(study: Study) -> list[list[str]]:
    names, descent = ["(intercept)", *study.data.features], study.run.fit
    second = map(six_digits, descent) if descent else ["diverged"] * len(names)
    rows = zip(names, map(six_digits, study.fit), second)
    return [["", "least squares", "descent"], *map(list, rows)]


def curvature(study: Study) -> list[list[str]]:
    bowls = study.before, study.after
    return [
        ["", "unscaled", SCALINGS[study.scaling]],
        ["condition number", *(figure(bowl.condition) for bowl in bowls)],
        ["largest stable rate", *(figure(bowl.max_rate) for bowl in bowls)],
    ]


def six_digits(value: float) -> str:
    """A computed value, for a table."""
    return f"{value:z.6g}"


def roughly(value: float) -> str:
    """The value to two digits, for a sentence.

    >>> roughly(2264.2), roughly(1.54)
    ('2,300', '1.5')
    """
    return f"{float(f'{value:.2g}'):,.12g}"


def figure(value: float) -> str:
    """A positive number, unless it is too large or too small for floats to tell."""
    return six_digits(value) if 0 < value < math.inf else "beyond floats"


def quality(study: Study) -> Iterator[str]:
    def words(score: Score) -> str:
        r2 = "is undefined (the target does not vary)" if score.r2 is None else f"= {score.r2:z.6f}"
        return f"R² {r2}; typical error (RMSE) {score.rmse:.4g}"

    if study.test:
        yield f"Training rows: {words(study.train)}"
        yield f"Test rows: {words(study.test)}"
    else:
        yield words(study.train)
    if len(study.X) == len(study.fit):
        yield "With as many coefficients as rows, any data fit exactly: this R² proves nothing."


def verdict(study: Study) -> Iterator[str]:
    """Whether descent found the least-squares answer, and if not, why."""
    run, bowl = study.run, study.bowl
    steps = counted(run.steps, "step")
    setup = f"learning rate {run.rate:.3g}, {SCALINGS[study.settings.scaling]}"
    if run.outcome == "agrees":
        yield f"The two agree: descent converged in {steps} ({setup})."
        return
    if not bowl.max_rate:
        yield "Not converged: the features are so large that no learning rate is small enough."
    elif run.outcome == "diverged":
        yield f"Not converged: descent diverged at step {run.steps:,} ({setup})."
    elif run.outcome == "stalled":
        yield f"Not converged: after {steps} the gradient all but vanished, too soon ({setup})."
    else:
        close = ", though it is close" if run.fit and study.agrees(run.fit) else ""
        yield f"Not converged: descent stopped at its limit of {steps}{close} ({setup})."
    yield from _cause(study)
    yield "The least-squares answer does not depend on descent: use that one."


def _cause(study: Study) -> Iterator[str]:
    run, bowl = study.run, study.bowl
    best = f"try --learning-rate {bowl.safe_rate:.3g}"
    is_narrow = bowl.condition > NARROW
    if bowl.max_rate:
        if run.rate >= bowl.max_rate:
            limit = six_digits(bowl.max_rate)
            yield f"The rate is not below the largest stable one, {limit}: {best}."
            return
        if run.rate < bowl.safe_rate / 10:
            yield f"The rate is far below the largest stable one, so the steps are tiny: {best}."
        elif run.rate > 0.99 * bowl.max_rate:
            yield f"The rate is so near the largest stable one that descent zig-zags: {best}."
    if is_narrow:
        valley = f"The cost is a narrow valley (condition number {figure(bowl.condition)})"
        if bowl is study.before and study.after.condition < bowl.condition / 10:
            yield f"{valley}, because the features are unscaled: try --scaling z_score."
        elif study.settings.scaling == "min_max":
            yield f"{valley}. Min-max does not centre the features: --scaling z_score may widen it."
        else:
            yield f"{valley}: some features nearly repeat others, which no scaling cures."
    if run.outcome == "out of steps":
        needed = bowl.steps_needed(run.rate)
        if run.steps < needed < math.inf:
            count = roughly(needed)
            yield f"At this rate it needs up to about {count} steps; --max-steps sets the limit."
        elif needed <= run.steps:
            yield "A larger --max-steps lets it finish."
