"""The confusion matrix: how often each true class gets each prediction."""

import math
import unicodedata
from collections import Counter

from fromscratch._text import printable
from fromscratch.errors import ShapeError
from fromscratch.matrix import Matrix
from fromscratch.models._labels import Label, Labels, as_labels

__all__ = ["ConfusionMatrix", "confusion_matrix"]


class ConfusionMatrix:
    """`counts[i, j]` rows of the class `labels[i]` were predicted to be `labels[j]`."""

    def __init__(self, labels: list[Label], counts: Matrix) -> None:
        self.labels, self.counts = labels, counts

    @property
    def accuracy(self) -> float:
        """The share of all the predictions that are right: those on the diagonal."""
        return sum(row[i] for i, row in enumerate(self.counts)) / sum(map(sum, self.counts))

    @property
    def precision(self) -> dict[Label, float]:
        """For each class, the share of its predictions that are right. NaN if it has none."""
        return dict(zip(self.labels, _shares_on_the_diagonal(self.counts.T)))

    @property
    def recall(self) -> dict[Label, float]:
        """For each class, the share of its rows that were found. NaN if it has none."""
        return dict(zip(self.labels, _shares_on_the_diagonal(self.counts)))

    def __repr__(self) -> str:
        names = [printable(str(label)) for label in self.labels]
        rows = zip(names, self.counts, self.recall.values())
        return _aligned(
            [
                ["true \\ predicted", *names, "recall"],
                *([name, *map(str, counts), _share(recall)] for name, counts, recall in rows),
                ["precision", *map(_share, self.precision.values()), ""],
            ]
        )


def confusion_matrix(true: Labels, predicted: Labels) -> ConfusionMatrix:
    r"""Count each pair of a true and a predicted label.

    >>> confusion_matrix(["cat", "cat", "dog", "fox"], ["cat", "dog", "dog", "dog"])
    true \ predicted   cat   dog  fox  recall
    cat                  1     1    0    0.50
    dog                  0     1    0    1.00
    fox                  0     1    0    0.00
    precision         1.00  0.33    -
    """
    true, predicted = as_labels(true), as_labels(predicted)
    _require_pairs(true, predicted)
    labels, pairs = sorted({*true, *predicted}), Counter(zip(true, predicted))
    return ConfusionMatrix(labels, Matrix([pairs[t, p] for p in labels] for t in labels))


def _shares_on_the_diagonal(counts: Matrix) -> list[float]:
    return [row[i] / sum(row) if any(row) else math.nan for i, row in enumerate(counts)]


def _require_pairs(true: list[Label], predicted: list[Label]) -> None:
    if len(true) != len(predicted) or not true:
        raise ShapeError(
            "true and predicted must be equally long and not empty, but their lengths are "
            f"{len(true)} and {len(predicted)}"
        )
    if type(true[0]) is not type(predicted[0]):
        raise TypeError(
            "true and predicted must both be strings or both be integers, but they start with "
            f"{true[0]!r:.40} and {predicted[0]!r:.40}"
        )


def _share(share: float) -> str:
    return "-" if math.isnan(share) else f"{share:.2f}"


def _aligned(rows: list[list[str]]) -> str:
    """The first column on the left, and the others on the right."""
    widths = [max(map(_width, column)) for column in zip(*rows)]
    lines = []
    for first, *others in rows:
        cells = (" " * (width - _width(cell)) + cell for cell, width in zip(others, widths[1:]))
        lines.append("  ".join([first + " " * (widths[0] - _width(first)), *cells]).rstrip())
    return "\n".join(lines)


def _width(text: str) -> int:
    """In a terminal, a Chinese character takes two places, and an accent takes none."""
    letters = (c for c in text if not unicodedata.combining(c))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in letters)
