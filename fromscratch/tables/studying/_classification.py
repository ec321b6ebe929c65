"""Learning a table's classes from some rows, and testing on the others."""

import random
import warnings
from collections import Counter
from typing import NamedTuple

from fromscratch.errors import ConvergenceWarning
from fromscratch.models.confusion import confusion_matrix
from fromscratch.models.logistic_regression import LogisticRegression
from fromscratch.models.one_hot import OneHotEncoder
from fromscratch.models.pipeline import Pipeline
from fromscratch.models.split import take
from fromscratch.scaling import MinMaxScaler, Scaler, StandardScaler
from fromscratch.stats import std
from fromscratch.tables.studying._selection import Selection
from fromscratch.tables.studying._study import Progress, Settings
from fromscratch.vector import Vector

TEST_SIZE = 0.25
TOLERANCE = 1e-6  # Enough for the digits that are shown.
SCALERS: dict[str, list[type[Scaler]]] = {
    "z_score": [StandardScaler],
    "min_max": [MinMaxScaler],
    "none": [],
}


class Mistake(NamedTuple):
    row: int
    predicted: str
    probability: float


class Classification:
    """Everything that `fromscratch fit` shows of a classifier. `train` and `test` are rows."""

    def __init__(self, data: Selection, settings: Settings, progress: Progress) -> None:
        if settings.learning_rate:
            raise ValueError(
                f"{data.target!r} holds classes, and a classifier finds the length of each step "
                "by itself. Leave out --learning-rate."
            )
        self.data, self.settings = data, settings
        self.train, self.test = _split(data, settings.test_size or TEST_SIZE, settings.seed)
        rows, labels = take(data.rows, self.train), take(data.labels, self.train)

        progress("Descent", None)
        self.classifier = LogisticRegression(max_steps=settings.max_steps, tolerance=TOLERANCE)
        encoders = [OneHotEncoder(data.positions)] if data.categories else []
        self.scalers = [scaler() for scaler in SCALERS[settings.scaling]]
        self.whole_model = Pipeline([*encoders, *self.scalers, self.classifier])
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # We say it.
            self.whole_model.fit(rows, labels, feature_names=data.columns, target_name=data.target)

        progress("Testing", None)
        self.train_accuracy = self.whole_model.score(rows, labels)
        true = take(data.labels, self.test)
        chances = self.whole_model.predict_proba(take(data.rows, self.test))
        predicted = [self.whole_model.classes_[p.index(max(p))] for p in chances]
        self.confusion = confusion_matrix(true, predicted)
        self.mistakes = [
            Mistake(i, label, max(p))
            for i, label, p in zip(self.test, predicted, chances)
            if label != data.labels[i]
        ]
        [(self.commonest, _)] = Counter(sorted(labels)).most_common(1)
        self.baseline = true.count(self.commonest) / len(true)

    @property
    def weights(self) -> dict[str, Vector]:
        """Each class's intercept and slopes, for the scaled features.

        Of two classes, only the second has a score.
        """
        model = self.classifier
        if len(model.classes_) == 2:
            return {model.classes_[1]: Vector(model.intercept_, *model.coef_)}
        rows = zip(model.classes_, model.intercept_, model.coef_)
        return {label: Vector(level, *slopes) for label, level, slopes in rows}

    def influence(self, feature: str) -> float:
        """How far one standard deviation of this column of X moves the scores."""
        j = self.data.features.index(feature)
        scale = self.scalers[0].scale_[j] if self.scalers else 1
        slopes = Vector.of(weights[j + 1] for weights in self.weights.values())
        return slopes.norm() * std(self.data.X.column(j)) / scale


def _split(data: Selection, share: float, seed: int) -> tuple[list[int], list[int]]:
    """The rows to fit and the rows to test. Each class gives the same share of its rows.

    A row that is the first with its class or category is fitted, so that the model knows them all.
    """
    wanted = {label: max(1, round(share * n)) for label, n in Counter(data.labels).items()}
    order, positions = list(range(len(data.labels))), data.positions
    random.Random(seed).shuffle(order)
    seen: set[object] = set()
    train, test = [], []
    for i in order:
        label = data.labels[i]
        values = {label, *((j, data.rows[i][j]) for j in positions)}
        if values <= seen and wanted[label]:
            test.append(i)
            wanted[label] -= 1
        else:
            train.append(i)
            seen |= values
    if len({data.labels[i] for i in test}) < len(wanted):
        label = min(wanted.keys() - {data.labels[i] for i in test})
        raise ValueError(
            f"no row of the class {label!r:.40} is left to test, because each has a category that "
            "the model must learn. Add rows, join the rare categories, or use fewer --features."
        )
    return sorted(train), sorted(test)
