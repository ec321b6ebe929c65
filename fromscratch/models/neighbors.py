"""k nearest neighbours: a new row gets the label that is most common among the rows like it."""

import heapq
import math
from collections import Counter
from collections.abc import Sequence
from typing import Self, overload

from fromscratch._estimator import Estimator
from fromscratch._guards import require_count
from fromscratch.matrix import Matrix
from fromscratch.models._labels import Label, accuracy, checked_labels
from fromscratch.vector import Vector

__all__ = ["KNeighborsClassifier"]


class KNeighborsClassifier(Estimator):
    """The nearest training rows vote. If the vote is tied, the nearest of the tied ones decides.

    >>> model = KNeighborsClassifier(n_neighbors=2).fit(Matrix([[0], [3]]), ["b", "a"])
    >>> model.predict(Vector(1))
    'b'

    It measures distance in the units that it is given, so scale the features first.
    """

    classes_: list[Label]
    rows_: Matrix
    labels_: list[Label]

    def __init__(self, n_neighbors: int = 5) -> None:
        require_count(n_neighbors, "n_neighbors")
        self.n_neighbors = n_neighbors

    def fit(self, X: Matrix, y: Sequence[str | float]) -> Self:
        """Remember the rows and their labels. There is nothing else to learn."""
        labels = checked_labels(X, y)
        if self.n_neighbors > len(X):
            raise ValueError(
                f"n_neighbors={self.n_neighbors} needs that many training rows, but X has {len(X)}"
            )
        self.rows_, self.labels_, self.classes_ = X[:], labels, sorted(set(labels))
        self.n_features_in_ = X.shape[1]
        return self

    @overload
    def predict(self, X: Matrix) -> list[Label]: ...
    @overload
    def predict(self, X: Vector) -> Label: ...
    def predict(self, X: Matrix | Vector) -> list[Label] | Label:
        """A list of labels for a Matrix of rows, or one label for one row."""
        labels = [self._vote(row) for row in self._rows(X)]
        return labels[0] if isinstance(X, Vector) else labels

    def score(self, X: Matrix, y: Sequence[str | float]) -> float:
        """The accuracy: the share of the rows that get their right label."""
        labels = checked_labels(X, y)
        return accuracy(self.predict(X), labels)

    def _vote(self, x: Vector) -> Label:
        distances = [math.dist(x.elements, row.elements) for row in self.rows_]  # (x - row).norm()
        nearest = heapq.nsmallest(self.n_neighbors, range(len(distances)), distances.__getitem__)
        votes = Counter(self.labels_[i] for i in nearest)
        return max(votes, key=votes.__getitem__)  # Of equals, max keeps the first: the nearest.
