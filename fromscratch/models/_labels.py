"""Class labels, and the score that every classifier shares."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

from fromscratch._guards import require_matrix, require_one_per_row
from fromscratch.matrix import Matrix
from fromscratch.scalars import as_scalar

Label: TypeAlias = Any  # A str or an int: whichever you trained on, which types cannot tell.


def checked_labels(X: Matrix, labels: Iterable[str | float]) -> list[Label]:
    """A new list of the labels: all strings or all integers, one for each row of X."""
    require_matrix(X, "X")
    if isinstance(labels, str) or not isinstance(labels, Iterable):
        raise TypeError(f"labels must be a sequence with one label per row, not {labels!r:.40}")
    checked = [_label(label, row) for row, label in enumerate(labels)]
    require_one_per_row(X, checked, ("X", "labels"))
    if len(set(map(type, checked))) > 1:
        raise TypeError("labels must be all strings or all integers, but these are mixed")
    return checked


def _label(label: object, row: int) -> Label:
    if isinstance(label, str):
        return str(label)
    number = as_scalar(label)
    if number is None or number % 1 != 0:
        raise ValueError(
            f"a label is a string or an integer, but row {row} has {label!r:.40}. "
            "To predict a quantity, use LinearRegression."
        )
    return int(number)


def accuracy(predicted: Sequence[Label], actual: Sequence[Label]) -> float:
    """The share of the labels that were predicted right."""
    return sum(p == a for p, a in zip(predicted, actual)) / len(actual)
