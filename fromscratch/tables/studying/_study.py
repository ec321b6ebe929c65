"""The whole lesson on one table: least squares, descent, and why they agree or do not."""

import math
from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from fromscratch._floats.rounding import EPSILON
from fromscratch.descent.loop import gradient_descent
from fromscratch.errors import DivergenceError, SingularMatrixError
from fromscratch.formatting import counted
from fromscratch.matrix import Matrix
from fromscratch.models.linear_regression import LinearRegression
from fromscratch.models.one_hot import OneHotEncoder
from fromscratch.models.pipeline import Pipeline
from fromscratch.models.split import train_test_split
from fromscratch.stats import is_constant, mean, std
from fromscratch.tables.studying._bowl import Bowl, Bowls
from fromscratch.tables.studying._selection import Selection
from fromscratch.vector import Vector

Progress: TypeAlias = Callable[[str, float | None], None]

AGREEMENT = 1e-4  # Two fits agree if they differ by less than this share of the effects.
EFFORT = 2 * 10**8  # Descent's default limit in multiplications: about ten seconds.


class Settings(NamedTuple):
    scaling: str = "z_score"
    learning_rate: float | None = None
    max_steps: int | None = None
    test_size: float | None = None
    seed: int = 0


class Score(NamedTuple):
    """How the model does on some rows. R² is None if their target does not vary."""

    actual: Vector
    predicted: Vector
    rmse: float
    r2: float | None

    @property
    def is_exact(self) -> bool:
        """Whether the errors are only rounding."""
        return self.rmse <= 1e-13 * max(abs(self.actual))


class Run(NamedTuple):
    """How descent ended. `fit` is its intercept and slopes, in the user's units."""

    outcome: Literal["agrees", "diverged", "out of steps", "stalled"]
    rate: float
    steps: int
    fit: Vector | None


class Study:
    """Everything that `fromscratch fit` shows. `fit` is the least-squares intercept and slopes."""

    def __init__(self, data: Selection, settings: Settings, progress: Progress) -> None:
        self.data, self.settings = data, settings
        self.X, X_test, y, y_test = _split(data, settings)

        progress("Least squares", None)
        self.model = _least_squares(data, self.X, y, settings.scaling)
        self.fit = Vector(self.model.intercept_, *self.model.coef_)
        self.train = _score(self.model, self.X, y)
        self.test = _score(self.model, X_test, y_test) if len(y_test) else None

        progress("Measuring the cost's curvature", None)
        self.bowls = Bowls(self.X, y)
        # Even a run without scaling is compared with one.
        self.scaling = "z_score" if settings.scaling == "none" else settings.scaling
        self.before, self.after = self.bowls.scaled("none"), self.bowls.scaled(self.scaling)
        self.bowl = self.before if settings.scaling == "none" else self.after
        self.run = self._descend(progress)

    @property
    def whole_model(self) -> LinearRegression | Pipeline:
        """The model that takes the table's own columns, categories and all."""
        data = self.data
        if not data.categories:
            return self.model
        encoder = OneHotEncoder(data.positions, drop="first").fit(data.rows)
        whole = Pipeline([encoder, self.model])  # Both steps are fitted, so only the names lack.
        whole.feature_names_ = encoder.feature_names_ = data.columns
        whole.target_name_, whole.n_features_in_ = data.target, len(data.columns)
        return whole

    def _descend(self, progress: Progress) -> Run:
        bowl, y = self.bowl, self.train.actual
        rate = self.settings.learning_rate or bowl.safe_rate
        if not rate:
            return Run("diverged", rate, 0, None)  # The curvature is beyond the floats.
        limit = self.settings.max_steps or _step_limit(bowl, rate)
        # The first gradient is mostly the target's mean. If that dwarfs its spread, go further.
        tolerance = 1e-10 * min(1, 100 * std(y) / (abs(mean(y)) or std(y)))
        try:
            descent = gradient_descent(
                bowl.problem.cost,
                bowl.problem.gradient,
                bowl.start,
                learning_rate=rate,
                max_steps=limit,
                tolerance=tolerance,
                on_step=lambda step, *_: progress("Descent", step / limit),
            )
        except DivergenceError as error:
            return Run("diverged", rate, error.step, None)
        fit = bowl.in_user_units(descent.theta)
        if not descent.converged:
            return Run("out of steps", rate, descent.steps, fit)
        return Run("agrees" if self.agrees(fit) else "stalled", rate, descent.steps, fit)

    def agrees(self, fit: Vector) -> bool:
        """Compare in the target's units: the prediction at the mean, and one std's effects."""
        error = fit - self.fit
        errors = [error[0] + error[1:] @ self.bowls.mean, *(error[1:] * self.bowls.std)]
        size = max(std(self.train.actual), *abs(self.fit[1:] * self.bowls.std))
        rounding = 64 * EPSILON * max(abs(self.train.actual))
        return max(map(abs, errors)) <= AGREEMENT * size + rounding


def _step_limit(bowl: Bowl, rate: float) -> int:
    limit = EFFORT // (len(bowl.start) ** 2 + 250)  # A step has some overhead too.
    is_hopeless = bowl.steps_needed(rate) > 2 * limit
    return min(limit // 10, 10_000) if is_hopeless else limit


def _split(data: Selection, settings: Settings) -> tuple[Matrix, Matrix, Vector, Vector]:
    if settings.test_size is None:
        return data.X, data.X[:0], data.y, data.y[:0]
    X, X_test, y, y_test = train_test_split(data.X, data.y, settings.test_size, seed=settings.seed)
    advice = "Use a smaller --test-size"
    if len(y) <= len(data.features):
        raise ValueError(
            f"the split leaves {counted(len(y), 'row')} to fit, but this fit needs at least "
            f"{len(data.features) + 1}. {advice}."
        )
    for name, column in zip([*data.features, data.target], [*X.T, y]):
        if is_constant(column):
            raise ValueError(f"{name!r} is constant in the rows left to fit. {advice} or --seed.")
    return X, X_test, y, y_test


def _least_squares(data: Selection, X: Matrix, y: Vector, scaling: str) -> LinearRegression:
    model = LinearRegression(method="qr", scaling=None if scaling == "none" else scaling)
    try:
        return model.fit(X, y, feature_names=data.features, target_name=data.target)
    except SingularMatrixError as error:
        name = data.features[error.column]
        parts = ", ".join(repr(data.features[j]) for j in error.depends_on)
        cause = f"can be worked out from {parts}" if parts else "is constant, but for rounding"
        choice = f" or {parts}" if len(error.depends_on) == 1 else ""
        drop = f"Drop {name!r}{choice}: name the other features after --features."
        if name not in data.columns or any(
            data.features[j] not in data.columns for j in error.depends_on
        ):
            drop = "Leave one of their features out of --features, or join some categories."
        raise ValueError(
            f"dependent columns: {name!r} {cause}, so it adds nothing and many fits are equally "
            f"good. {drop}"
        ) from None


def _score(model: LinearRegression, X: Matrix, y: Vector) -> Score:
    predicted = model.predict(X)
    rmse = (y - predicted).norm() / math.sqrt(len(y))
    return Score(y, predicted, rmse, None if is_constant(y) else 1 - (rmse / std(y)) ** 2)
