"""Linear regression: scale the features, find theta, and answer in the user's units."""

from collections.abc import Sequence
from typing import Any, Self, overload

from fromscratch._estimator import (
    Estimator,
    Rows,
    Targets,
    checked_names,
    checked_rows,
    checked_targets,
    column_names,
)
from fromscratch._guards import require_count, require_number
from fromscratch.descent.loop import Descent
from fromscratch.matrix import Matrix
from fromscratch.models._by_descent import Progress, descend_on_squares
from fromscratch.models._by_formula import fit_by_formula
from fromscratch.models._regression_file import from_document, to_document
from fromscratch.models._settings import split
from fromscratch.scalars import Scalar
from fromscratch.scaling import MinMaxScaler, Scaler, StandardScaler, shift_and_scale, unscale
from fromscratch.stats import is_constant, mean
from fromscratch.vector import Vector

__all__ = ["LinearRegression"]

_METHODS = ("gradient_descent", "normal_equations", "qr")
_SCALERS = {"z_score": StandardScaler, "min_max": MinMaxScaler, None: Scaler}


class LinearRegression(Estimator):
    """Predicts y as intercept_ + coef_ @ x, with the least mean squared error.

    >>> model = LinearRegression().fit(Matrix([[100], [200], [300]]), Vector(201, 401, 601))
    >>> print(f"{model.intercept_:.3f} {model.coef_:.3f} {model.predict(Vector(50)):.3f}")
    1.000 (2.000) 101.000

    The scaling is part of the model: `theta_` belongs to the features (x - shift_) / scale_,
    and every new row is scaled the same way. `ridge` adds that many times the squared slopes in
    `theta_` to the sum of squared errors.
    """

    _estimator_type = "regressor"
    coef_: Vector
    intercept_: float
    theta_: Vector
    shift_: Vector
    scale_: Vector
    feature_min_: Vector
    feature_max_: Vector
    target_name_: str | None
    descent_: Descent | Any  # These two are None without a descent. "Any" spares you an assert.
    learning_rate_: float | Any

    def __init__(
        self,
        method: str = "gradient_descent",
        scaling: str | None = "z_score",
        learning_rate: Scalar | None = None,
        max_steps: int | None = None,
        tolerance: float = 1e-12,
        fit_intercept: bool = True,
        ridge: Scalar = 0,
    ) -> None:
        self.method = method
        self.scaling = scaling
        self.learning_rate = learning_rate
        self.max_steps = max_steps
        self.tolerance = tolerance
        self.fit_intercept = fit_intercept
        self.ridge = ridge
        self._require_settings()

    def fit(
        self,
        X: Rows,
        y: Targets,
        *,
        feature_names: Sequence[str] | None = None,
        target_name: str | None = None,
        on_step: Progress | None = None,
    ) -> Self:
        """Learn from one row of X for each entry of y. X needs no column of ones.

        The names, which a frame and a series bring with them, are saved with the model.
        `on_step(step, theta, cost)` follows the descent. One that runs out of steps gives a
        ConvergenceWarning.
        """
        self._require_settings()
        names = column_names(X) if feature_names is None else feature_names
        target_name = getattr(y, "name", None) if target_name is None else target_name
        X = checked_rows(X)
        y, names = checked_targets(X, y), checked_names(names, X.shape[1])

        shift, scale = shift_and_scale(X, _SCALERS[self.scaling]())
        if not self.fit_intercept:  # Then a shift would move the line off the origin.
            shift = Vector.zeros(len(shift))

        if self.method == "gradient_descent":
            Z = (X - shift) / scale  # Scale,
            descent, rate = descend_on_squares(Z, y, self, on_step)  # descend,
            theta = descent.theta.copy()
            intercept, coef = unscale(*split(theta, self), shift, scale)  # and unscale.
        else:
            descent, rate = None, None
            theta, intercept, coef = fit_by_formula(X, y, shift, scale, self, names)

        self.theta_, self.intercept_, self.coef_ = theta, intercept, coef
        self.shift_, self.scale_, self.descent_, self.learning_rate_ = shift, scale, descent, rate
        self.feature_min_, self.feature_max_ = Vector.of(map(min, X.T)), Vector.of(map(max, X.T))
        self.target_name_ = None if target_name is None else str(target_name)
        self.feature_names_, self.n_features_in_ = names, len(coef)
        return self

    @overload
    def predict(self, X: Rows) -> Vector: ...
    @overload
    def predict(self, X: Vector) -> float: ...
    def predict(self, X: Rows | Vector) -> Vector | float:
        """A Vector of predictions for a Matrix of rows, or one number for one row."""
        return self._for_rows(self._predict, X)

    def _predict(self, X: Matrix) -> Vector:
        level, slopes = split(self.theta_, self)
        return level + ((X - self.shift_) / self.scale_) @ slopes

    def score(self, X: Rows, y: Targets) -> float:
        """R squared: 1 for perfect predictions, and 0 for ones no better than the mean of y."""
        X = self._rows(X)
        y = checked_targets(X, y)
        errors, deviations = y - self.predict(X), y - mean(y)
        if is_constant(y):  # The mean is perfect here, so only a perfect model is as good.
            return float(not any(errors))
        size = max(abs(deviations))  # R squared has no units, so choose ones that cannot overflow.
        errors, deviations = errors / size, deviations / size
        return 1 - (errors @ errors) / (deviations @ deviations)

    def _saved(self) -> dict[str, Any]:
        return to_document(self)

    @classmethod
    def _loaded(cls, saved: Any) -> Self:
        return from_document(cls, saved)

    def _require_settings(self) -> None:
        if self.method not in _METHODS:
            raise ValueError(f"method must be one of {_METHODS}, but it is {self.method!r}")
        if self.scaling not in tuple(_SCALERS):
            raise ValueError(f"scaling must be one of {(*_SCALERS,)}, but it is {self.scaling!r}")
        if self.learning_rate is not None:
            require_number(self.learning_rate, "learning_rate")
        if self.max_steps is not None:
            require_count(self.max_steps, "max_steps", least=0)
        require_number(self.tolerance, "tolerance", zero_allowed=True)
        require_number(self.ridge, "ridge", zero_allowed=True)
        if self.fit_intercept not in (True, False):
            raise TypeError(f"fit_intercept must be True or False, not {self.fit_intercept!r}")
