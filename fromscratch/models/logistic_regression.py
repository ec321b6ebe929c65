"""Logistic regression: a linear score, squeezed into a probability. It has no closed form."""

import math
from collections.abc import Sequence
from typing import Self, overload

from fromscratch._estimator import Estimator
from fromscratch._guards import require_count, require_number
from fromscratch.descent._penalty import penalized
from fromscratch.descent.loop import Descent, gradient_descent
from fromscratch.matrix import Matrix
from fromscratch.models._effort import step_budget, warn_not_converged
from fromscratch.models._labels import Label, accuracy, checked_labels
from fromscratch.scalars import Scalar
from fromscratch.stats import mean, std
from fromscratch.vector import Vector

__all__ = ["LogisticRegression", "sigmoid"]


def sigmoid(z: Scalar) -> float:
    """1 / (1 + exp(-z)): from 0 for very negative z, through 1/2, to 1.

    >>> sigmoid(-1000), sigmoid(0), sigmoid(1000)
    (0.0, 0.5, 1.0)
    """
    small = math.exp(-math.fabs(z))  # exp(1000) overflows, so take exp only of negative numbers.
    return 1 / (1 + small) if z >= 0 else small / (1 + small)


def _surprise(margin: float) -> float:
    """-log(sigmoid(margin)), in a form that neither overflows nor takes the logarithm of 0."""
    return math.log1p(math.exp(-abs(margin))) + max(-margin, 0.0)


class _LogLoss:
    """The mean surprise at the true labels. `signs` is 1 for one class and -1 for the other."""

    def __init__(self, X: Matrix, signs: Vector) -> None:
        self.signed = Matrix(sign * row for sign, row in zip(signs, X))
        self.transposed = self.signed.T

    def cost(self, theta: Vector) -> float:
        margins = self.signed @ theta  # Positive where the score has the right sign.
        return mean(margins.map(_surprise))

    def gradient(self, theta: Vector) -> Vector:
        misses = (-(self.signed @ theta)).map(sigmoid)  # The probability of the wrong class.
        return -(self.transposed @ misses) / len(misses)


class LogisticRegression(Estimator):
    """Tells two classes apart: the second's probability is sigmoid(intercept_ + coef_ @ x).

    >>> model = LogisticRegression().fit(Matrix([[1], [2], [4], [5]]), ["no", "no", "yes", "yes"])
    >>> print(model.predict(Vector(6)), f"{model.predict_proba(Vector(3)):.2f}")
    yes (0.50, 0.50)

    As in scikit-learn it minimises C * (the sum of the log losses) + coef_ @ coef_ / 2, so a
    smaller C holds the coefficients nearer to zero. That penalty depends on the features' units.
    """

    classes_: list[Label]
    coef_: Vector
    intercept_: float
    descent_: Descent

    def __init__(
        self, C: Scalar = 1.0, *, max_steps: int | None = None, tolerance: float = 1e-10
    ) -> None:
        require_number(C, "C")
        require_number(tolerance, "tolerance", zero_allowed=True)
        if max_steps is not None:
            require_count(max_steps, "max_steps", least=0)
        self.C = C
        self.max_steps = max_steps
        self.tolerance = tolerance

    def fit(self, X: Matrix, y: Sequence[str | float]) -> Self:
        """Learn from one label for each row. A descent that runs out of steps gives a warning."""
        labels = checked_labels(X, y)
        classes = sorted(set(labels))
        if len(classes) != 2:
            raise ValueError(
                f"LogisticRegression needs exactly two classes, but the labels have "
                f"{len(classes)}: {classes!r:.80}. For more, use KNeighborsClassifier, or set "
                "one class against the rest."
            )
        signs = Vector.of(1 if label == classes[1] else -1 for label in labels)

        # Descend on rescaled features, with the penalty rescaled to match: the same minimum in
        # a rounder valley. At the start a slope's curvature is std**2 / 4 + 2 * penalty, and
        # this scale makes that 1/4 for all of them.
        X, penalty = X.map(float), 1 / (2 * float(self.C) * len(X))
        shift = X.reduce_columns(mean)
        scale = X.reduce_columns(lambda x: math.hypot(std(x), math.sqrt(8 * penalty)))
        design = ((X - shift) / scale).with_intercept()
        loss = _LogLoss(design, signs)
        descent = gradient_descent(
            *penalized(loss.cost, loss.gradient, Vector(0, *(penalty / scale / scale))),
            Vector.zeros(design.shape[1]),
            learning_rate=1e9,  # Only a ceiling: the line search finds each step's length.
            line_search=True,
            max_steps=step_budget(design) // 20 + 100 if self.max_steps is None else self.max_steps,
            tolerance=self.tolerance,
        )
        if not descent.converged:
            advice = "Allow more with max_steps, or use a smaller C."
            warn_not_converged(descent.steps, advice, stacklevel=3)

        self.classes_, self.descent_ = classes, descent
        self.coef_ = descent.theta[1:] / scale
        self.intercept_ = descent.theta[0] - self.coef_ @ shift
        self.n_features_in_ = X.shape[1]
        return self

    @overload
    def predict_proba(self, X: Matrix) -> Matrix: ...
    @overload
    def predict_proba(self, X: Vector) -> Vector: ...
    def predict_proba(self, X: Matrix | Vector) -> Matrix | Vector:
        """For each row, the probabilities of the two `classes_`."""
        return self._map_rows(
            lambda rows: Matrix([sigmoid(-z), sigmoid(z)] for z in self._scores(rows)), X
        )

    @overload
    def predict(self, X: Matrix) -> list[Label]: ...
    @overload
    def predict(self, X: Vector) -> Label: ...
    def predict(self, X: Matrix | Vector) -> list[Label] | Label:
        """The likelier label: a list for a Matrix of rows, or one label for one row."""
        labels = [self.classes_[1 if z > 0 else 0] for z in self._scores(self._rows(X))]
        return labels[0] if isinstance(X, Vector) else labels

    def score(self, X: Matrix, y: Sequence[str | float]) -> float:
        """The accuracy: the share of the rows that get their right label."""
        labels = checked_labels(X, y)
        return accuracy(self.predict(X), labels)

    def _scores(self, X: Matrix) -> Vector:
        return self.intercept_ + X @ self.coef_
