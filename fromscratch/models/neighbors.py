"""k nearest neighbours: a new row gets the label that is most common among the rows like it."""

import heapq
import math
from collections import Counter
from typing import Any, Self

from fromscratch._estimator import Rows, checked_rows, column_names
from fromscratch._guards import require_count
from fromscratch.matrix import Matrix
from fromscratch.models._labels import Classes, Classifier, Label, Labels, checked_labels
from fromscratch.vector import Vector

__all__ = ["KNeighborsClassifier"]


class KNeighborsClassifier(Classifier):
    """The nearest training rows vote. If the vote is tied, the nearest of the tied ones decides.

    >>> model = KNeighborsClassifier(n_neighbors=2).fit(Matrix([[0], [3]]), ["b", "a"])
    >>> model.predict(Vector(1))
    'b'

    It measures distance in the units that it is given, so scale the features first.
    """

    _learned = ("rows", "labels")
    rows_: Matrix
    labels_: list[Label]

    def __init__(self, n_neighbors: int = 5) -> None:
        require_count(n_neighbors, "n_neighbors")
        self.n_neighbors = n_neighbors

    def fit(self, X: Rows, y: Labels) -> Self:
        """Remember the rows and their labels. There is nothing else to learn."""
        names, X = column_names(X), checked_rows(X)
        labels = checked_labels(X, y)
        if self.n_neighbors > len(X):
            raise ValueError(
                f"n_neighbors={self.n_neighbors} needs that many training rows, but X has {len(X)}"
            )
        self.rows_, self.labels_, self.classes_ = X[:], labels, Classes(sorted(set(labels)))
        self.feature_names_, self.n_features_in_ = names, X.shape[1]
        return self

    def _classify(self, X: Matrix) -> list[Label]:
        return [self._vote(row) for row in X]

    def _vote(self, x: Vector) -> Label:
        distances = [math.dist(x.elements, row.elements) for row in self.rows_]  # (x - row).norm()
        nearest = heapq.nsmallest(self.n_neighbors, range(len(distances)), distances.__getitem__)
        votes = Counter(self.labels_[i] for i in nearest)
        return max(votes, key=votes.__getitem__)  # Of equals, max keeps the first: the nearest.

    def _restore(self, saved: Any, width: int) -> None:
        self.fit(saved.matrix("rows", None, width), saved.labels("labels"))
