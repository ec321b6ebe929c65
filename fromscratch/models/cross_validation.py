"""Cross-validation: split the rows into folds, and test on each fold after training on the rest."""

import copy
import random
from collections import Counter
from typing import Any

from fromscratch._estimator import Cells, one_column
from fromscratch._guards import require_count, require_one_per_row
from fromscratch.models._labels import Label, Labels, as_labels
from fromscratch.models.split import splittable, take
from fromscratch.vector import Vector

__all__ = ["cross_validate"]


def cross_validate(model: Any, X: Cells, y: Labels, folds: int = 5, seed: int = 0) -> Vector:
    """The model's score on each fold, when it was fitted on the other folds alone.

    >>> from fromscratch import KNeighborsClassifier, Matrix
    >>> X = Matrix([[1], [2], [3], [7], [8], [9]])
    >>> cross_validate(KNeighborsClassifier(1), X, ["a", "a", "a", "b", "b", "b"], folds=3)
    Vector(1.0, 1.0, 1.0)

    Each fold gets its own copy of the model, and yours does not change. Put scalers and encoders
    in a Pipeline, so that they do not learn from the test fold either.
    """
    if isinstance(model, type) or not (hasattr(model, "fit") and hasattr(model, "score")):
        raise TypeError(
            "model must be an object with fit and score, such as LogisticRegression(), "
            f"but it is {model!r:.60}"
        )
    X, y = splittable(X), one_column(y)
    require_one_per_row(X, y)
    scores = []
    for number, test in enumerate(_deal(_groups(model, y, folds), folds, seed), 1):
        train = sorted(set(range(len(y))) - set(test))
        fresh = copy.deepcopy(model)
        try:
            fresh.fit(take(X, train), take(y, train))
            scores.append(fresh.score(take(X, test), take(y, test)))
        except ValueError as error:
            error.add_note(f"This happened with fold {number} of {folds} kept aside as the test.")
            raise
    return Vector.of(scores)


def _deal(groups: list[Label], folds: int, seed: int) -> list[list[int]]:
    """The rows of each fold. They are dealt in turn, so each group is shared out evenly."""
    order = list(range(len(groups)))
    random.Random(seed).shuffle(order)
    order.sort(key=groups.__getitem__)
    return [sorted(order[k::folds]) for k in range(folds)]


def _groups(model: Any, y: Any, folds: int) -> list[Label]:
    """Each row's class; or one group for all, if y is a quantity. There must be enough rows."""
    require_count(folds, "folds", least=2)
    is_classifier = getattr(model, "_estimator_type", "") == "classifier"
    has_classes = is_classifier or any(isinstance(value, str) for value in y)
    least = folds if has_classes else 2 * folds  # One row has no spread, so it has no R squared.
    if len(y) < least:
        raise ValueError(
            f"{folds} folds need at least {least} rows, but there are {len(y)}. "
            "Use fewer folds, or more rows."
        )
    groups = as_labels(y) if has_classes else [0] * len(y)
    if alone := [label for label, count in Counter(groups).items() if count == 1]:
        raise ValueError(
            f"the class {alone[0]!r:.40} has only one row, so the model cannot both learn it and "
            "be tested on it. Add rows, join it to another class, or leave its row out."
        )
    return groups
