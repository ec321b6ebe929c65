"""What the classifiers share: their labels, and their score."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias, overload

from fromscratch._estimator import Array, Estimator, Rows, one_column
from fromscratch._guards import require_one_per_row
from fromscratch.matrix import Matrix
from fromscratch.scalars import as_scalar
from fromscratch.vector import Vector

Label: TypeAlias = Any  # A str or an int: whichever you trained on, which types cannot tell.
Labels: TypeAlias = Sequence[str | float] | Array


class _Matches(list[bool]):
    """One answer for each label. As a condition it is true only if all of them are."""

    def __bool__(self) -> bool:
        return all(self)


class Classes(list[Label]):
    """The different labels, in order. scikit-learn's scorers look one up as `classes == label`."""

    def __eq__(self, other: object) -> Any:
        if isinstance(other, str | int):
            return _Matches(label == other for label in self)
        return super().__eq__(other)


class Classifier(Estimator):
    """An estimator that gives each row one of its `classes_`."""

    _estimator_type = "classifier"
    classes_: list[Label]

    def _classify(self, X: Matrix) -> list[Label]:
        raise NotImplementedError

    @overload
    def predict(self, X: Rows) -> list[Label]: ...
    @overload
    def predict(self, X: Vector) -> Label: ...
    def predict(self, X: Rows | Vector) -> list[Label] | Label:
        """A list of labels for a Matrix of rows, or one label for one row."""
        return self._for_rows(self._classify, X)

    def score(self, X: Rows, y: Labels) -> float:
        """The accuracy: the share of the rows that get their right label."""
        X = self._rows(X)
        labels = checked_labels(X, y)
        return sum(p == label for p, label in zip(self.predict(X), labels)) / len(labels)


def checked_labels(X: Matrix, y: Labels) -> list[Label]:
    """A new list of the labels, which has one for each row of X."""
    labels = as_labels(y)
    require_one_per_row(X, labels, ("X", "labels"))
    return labels


def as_labels(y: Labels) -> list[Label]:
    """A new list of the labels: all strings or all integers."""
    labels = one_column(y)
    if isinstance(labels, str) or not isinstance(labels, Iterable):
        raise TypeError(f"labels must be a sequence with one label per row, not {labels!r:.40}")
    checked = [_label(label, row) for row, label in enumerate(labels)]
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
