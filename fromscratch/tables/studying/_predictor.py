"""What a saved model needs in a row, whichever kind of model it is."""

from collections.abc import Sequence
from typing import Any

from fromscratch.formatting import short
from fromscratch.matrix import Matrix
from fromscratch.models.linear_regression import LinearRegression
from fromscratch.models.model_file import load_model
from fromscratch.models.one_hot import OneHotEncoder
from fromscratch.scaling import MinMaxScaler, StandardScaler
from fromscratch.tables.dataset import category

FAR = 0.5  # A value is far outside the training range if it is beyond it by this part of its width.
FAR_Z = 4  # If only the mean and the standard deviation were saved, it is far at this z-score.


class Predictor:
    """A saved line, classifier or pipeline."""

    def __init__(self, path: str) -> None:
        self.model = model = load_model(path)
        if not hasattr(model, "predict"):
            raise ValueError(
                f"{path} holds a {type(model).__name__}, which predicts nothing. "
                "Save it in a Pipeline that ends with a model."
            )
        self.target: str | None = getattr(model, "target_name_", None)
        self.has_names = bool(model.feature_names_)
        # Without names, they are 1, 2, 3 ... as for a table with no header.
        self.names = list(model.feature_names_ or map(str, range(1, model.n_features_in_ + 1)))
        self._steps = list(getattr(model, "steps", [model]))
        self.has_probabilities = hasattr(self._steps[-1], "predict_proba")

        self.categories: dict[int, list[Any]] = {}  # By the feature's position.
        self.takes_new_categories, self._dropped = False, 0
        if isinstance(self._steps[0], OneHotEncoder):
            encoder = self._steps.pop(0)
            columns = range(len(self.names)) if encoder.columns is None else encoder.columns
            self.categories = dict(zip(sorted(set(columns)), encoder.categories_))
            self.takes_new_categories = encoder.handle_unknown == "ignore"
            self._dropped = int(bool(encoder.drop))

    def category_of(self, j: int, cell: str) -> Any:
        """The cell as feature j's category, which may be a new one. None if it is missing."""
        known = {str(each): each for each in self.categories[j]}
        tidy = category(cell)
        return known.get(cell, tidy and known.get(tidy, tidy))

    def predict(self, rows: Sequence[Sequence[Any]]) -> tuple[list[Any], list[float]]:
        """A number or a label for each row, and each label's probability if there is one."""
        X = rows if self.categories else Matrix(rows)
        values = list(self.model.predict(X))
        if not hasattr(self._steps[-1], "classes_"):
            return values, []
        chances = map(max, self.model.predict_proba(X)) if self.has_probabilities else ()
        return list(map(str, values)), list(map(float, chances))

    def usual(self, j: int) -> tuple[float, float, str] | None:
        """The least and the greatest usual value of a numeric feature, and what any other is."""
        step = self._steps[0]
        j += sum(len(known) - self._dropped - 1 for k, known in self.categories.items() if k < j)
        if isinstance(step, StandardScaler):
            mean, reach = step.shift_[j], FAR_Z * step.scale_[j]
            far = f"more than {FAR_Z} standard deviations from the training mean, {float(mean):.6g}"
            return mean - reach, mean + reach, far
        if isinstance(step, MinMaxScaler):
            low, high = step.shift_[j], step.shift_[j] + step.scale_[j]
        elif isinstance(step, LinearRegression):
            low, high = step.feature_min_[j], step.feature_max_[j]
        else:
            return None
        margin = FAR * (high - low)
        far = f"far outside the training range, {short(low)} to {short(high)}"
        return low - margin, high + margin, far
