"""A classifier in sentences and tables, for the terminal and the report alike."""

import math
from collections import Counter
from collections.abc import Iterator

from fromscratch.formatting import counted
from fromscratch.tables.reporting._words import SCALINGS, Block, remarks
from fromscratch.tables.studying import Classification

FEW = 30  # With fewer test rows than this, the accuracy depends much on the split.


def classifier_text(study: Classification) -> list[Block]:
    return [
        *used(study), *remarks(study.data), "",
        verdict(study), *quality(study), "",
        confusion(study),
    ]  # fmt: skip


def used(study: Classification) -> Iterator[str]:
    data = study.data
    counts = sorted(Counter(data.labels).items())
    yield f"Target: {data.target}"
    yield f"Classes: {', '.join(f'{label} ({n:,} rows)' for label, n in counts)}"
    names = (
        f"{name} ({len(data.categories[name])} categories)" if name in data.categories else name
        for name in data.columns
    )
    yield f"Features: {', '.join(names)}"
    yield (
        f"Rows: {len(data.labels):,} ({len(study.train):,} to fit, {len(study.test):,} held out "
        f"to test; seed {study.settings.seed})"
    )


def verdict(study: Classification) -> str:
    descent, scaling = study.classifier.descent_, study.settings.scaling
    steps = f"{counted(descent.steps, 'step')} ({SCALINGS[scaling]})"
    if descent.converged:
        return f"Logistic regression: descent converged in {steps}."
    advice = "a larger --max-steps" if scaling == "z_score" else "--scaling z_score"
    return (
        f"Not converged: descent stopped after {steps}. The scores below are true of this model, "
        f"but it may not be the best one: try {advice}."
    )


def quality(study: Classification) -> Iterator[str]:
    accuracy, rows = study.confusion.accuracy, len(study.test)
    right = f"{rows - len(study.mistakes):,} of {rows:,}"
    yield f"Accuracy on the test rows: {percent(accuracy)} ({right})"
    yield f"Always guessing the commonest class, {study.commonest}: {percent(study.baseline)}"
    yield f"Accuracy on the fitted rows: {percent(study.train_accuracy)}"
    if accuracy <= study.baseline:
        yield "On these test rows, the model is no better than that guess."
    if rows < FEW:
        yield f"With only {rows} test rows, the accuracy depends on the split: try another --seed."


def confusion(study: Classification) -> list[list[str]]:
    matrix = study.confusion
    rows = zip(matrix.labels, matrix.counts, matrix.recall.values())
    return [
        ["true \\ predicted", *matrix.labels, "recall"],
        *([label, *(f"{n:,}" for n in counts), percent(recall)] for label, counts, recall in rows),
        ["precision", *map(percent, matrix.precision.values()), ""],
    ]


def percent(share: float) -> str:
    """A share, which is 100% only if it is 1.

    >>> percent(2 / 3), percent(0.9999), percent(1)
    ('66.7%', '99.9%', '100.0%')
    """
    return "-" if math.isnan(share) else f"{share if share == 1 else min(share, 0.999):.1%}"
