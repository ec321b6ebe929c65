"""A pipeline: the steps that prepare the rows, and then a model, all fitted on the same rows."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, Self

from fromscratch._estimator import Cells, Estimator, checked_names, column_names
from fromscratch.models._cells import as_rows
from fromscratch.models._labels import Label, Labels
from fromscratch.models.linear_regression import LinearRegression
from fromscratch.models.logistic_regression import LogisticRegression
from fromscratch.models.neighbors import KNeighborsClassifier
from fromscratch.models.one_hot import OneHotEncoder
from fromscratch.models.pca import PCA
from fromscratch.scaling import MinMaxScaler, RobustScaler, StandardScaler

__all__ = ["Pipeline"]

STEPS = (  # What a saved pipeline may hold.
    *(LinearRegression, LogisticRegression, KNeighborsClassifier),
    *(OneHotEncoder, StandardScaler, MinMaxScaler, RobustScaler, PCA),
)


class Pipeline(Estimator):
    """Each step transforms the rows for the next one, and the last step predicts.

    >>> model = Pipeline([OneHotEncoder(), KNeighborsClassifier(1)])
    >>> model.fit([["red"], ["green"]], ["stop", "go"]).predict(["green"])
    'go'

    Only `fit` lets the steps learn. So they learn nothing from the rows of a test.
    """

    target_name_: str | None

    def __init__(self, steps: Sequence[Any]) -> None:
        _require_steps(steps)
        self.steps = steps

    def fit(
        self,
        X: Cells,
        y: Labels,
        *,
        feature_names: Sequence[str] | None = None,
        target_name: str | None = None,
    ) -> Self:
        """Fit each step on what the one before it gives. The names are saved with the steps."""
        width = len(as_rows(X)[0])
        names = checked_names(column_names(X) if feature_names is None else feature_names, width)
        target_name = getattr(y, "name", None) if target_name is None else target_name
        vars(self).pop("n_features_in_", None)  # If a step fails, old and new steps must not mix.

        for step in self.steps[:-1]:
            step.fit(X, y)
            X = step.transform(X)
        self.steps[-1].fit(X, y)

        self.steps[0].feature_names_ = names  # It is the first step that reads new rows.
        self.target_name_ = None if target_name is None else str(target_name)
        self.feature_names_, self.n_features_in_ = names, width
        return self

    def predict(self, X: Cells | Sequence[object]) -> Any:
        """The last step's predictions for rows, or for one row."""
        return self.steps[-1].predict(self._prepared(X))

    def predict_proba(self, X: Cells | Sequence[object]) -> Any:
        """The last step's probabilities, in the order of `classes_`."""
        return self.steps[-1].predict_proba(self._prepared(X))

    def score(self, X: Cells, y: Labels) -> float:
        """The last step's score: the accuracy of a classifier, or R squared."""
        return float(self.steps[-1].score(self._prepared(X), y))

    def _prepared(self, X: Any) -> Any:
        self._require_fitted()
        for step in self.steps[:-1]:
            X = step.transform(X)
        return X

    @property
    def classes_(self) -> list[Label]:
        """The last step's classes."""
        classes: list[Label] = self.steps[-1].classes_
        return classes

    @property
    def _estimator_type(self) -> str:  # type: ignore[override]
        return getattr(self.steps[-1], "_estimator_type", "regressor")

    def _saved(self) -> dict[str, Any]:
        from fromscratch._saving import document_of

        for step in self.steps:
            if type(step) not in STEPS:
                kinds = ", ".join(kind.__name__ for kind in STEPS)
                raise TypeError(f"a saved Pipeline cannot hold {step!r:.60}, but only {kinds}")
        return {"target_name": self.target_name_, "steps": list(map(document_of, self.steps))}

    @classmethod
    def _loaded(cls, saved: Any) -> Self:
        from fromscratch._saving import build

        model = cls([build(step, STEPS) for step in saved.items("steps")])
        if any(a._width_out() != b.n_features_in_ for a, b in pairwise(model.steps)):
            raise ValueError("a step does not give as many columns as the next one takes")
        first, model.target_name_ = model.steps[0], saved.text("target_name")
        model.feature_names_, model.n_features_in_ = first.feature_names_, first.n_features_in_
        return model


def _require_steps(steps: Sequence[Any]) -> None:
    example = "as in Pipeline([StandardScaler(), LogisticRegression()])"
    if not isinstance(steps, list | tuple) or not steps:
        raise TypeError(f"a Pipeline takes a list of steps, {example}")
    for number, step in enumerate(steps, 1):
        method = "predict" if number == len(steps) else "transform"
        if isinstance(step, type) or not (hasattr(step, "fit") and hasattr(step, method)):
            raise TypeError(
                f"step {number} must be an object with fit and {method}, {example}, "
                f"but it is {step!r:.60}"
            )
    if len(set(map(id, steps))) < len(steps):
        raise ValueError("one object cannot be two steps, since it would forget its first fit")
