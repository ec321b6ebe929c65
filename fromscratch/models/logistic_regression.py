"""Logistic regression: a linear score, squeezed into a probability. It has no closed form."""

import math
from typing import Self, overload

from fromscratch._estimator import Rows, checked_rows, column_names
from fromscratch._floats.rounding import EPSILON
from fromscratch._guards import require_count, require_number
from fromscratch.descent.loop import Descent, gradient_descent
from fromscratch.matrix import Matrix
from fromscratch.models._effort import DOUBT, step_budget, warn_not_converged
from fromscratch.models._labels import Classes, Classifier, Label, Labels, checked_labels
from fromscratch.scalars import Scalar, as_scalar
from fromscratch.scaling import unscale
from fromscratch.stats import mean, std
from fromscratch.vector import Vector

__all__ = ["LogisticRegression", "sigmoid"]


@overload
def sigmoid(z: Scalar) -> float: ...
@overload
def sigmoid(z: Vector) -> Vector: ...
@overload
def sigmoid(z: Matrix) -> Matrix: ...
def sigmoid(z: Scalar | Vector | Matrix) -> float | Vector | Matrix:
    """1 / (1 + exp(-z)): from 0 for very negative z, through 1/2, to 1. It works entry by entry.

    >>> sigmoid(Vector(-1000, 0, 1000))
    Vector(0.0, 0.5, 1.0)
    """
    if isinstance(z, Vector | Matrix):
        return z.map(_sigmoid)
    if as_scalar(z) is None:
        raise TypeError(f"sigmoid takes a number, a Vector or a Matrix, not a {type(z).__name__}")
    return _sigmoid(z)


def _sigmoid(z: Scalar) -> float:
    small = math.exp(-math.fabs(z))  # exp(1000) overflows, so take exp only of negative numbers.
    return 1 / (1 + small) if z >= 0 else small / (1 + small)


def _surprise(margin: float) -> float:
    """-log(sigmoid(margin)), in a form that neither overflows nor takes the logarithm of 0."""
    return math.log1p(math.exp(-abs(margin))) + max(-margin, 0.0)


class _LogLoss:
    """The mean surprise at the true labels, plus sum(penalties * theta ** 2)."""

    def __init__(self, X: Matrix, signs: Vector, penalties: Vector) -> None:
        # With the signs, 1 for one class and -1 for the other, a right score is a positive one.
        self.X = Matrix(sign * row for sign, row in zip(signs, X))
        self.XT, self.penalties = self.X.T, penalties

    def cost(self, theta: Vector) -> float:
        return mean((self.X @ theta).map(_surprise)) + (self.penalties * theta) @ theta

    def gradient(self, theta: Vector) -> Vector:
        misses = sigmoid(-(self.X @ theta))  # The probability of the wrong class.
        return -(self.XT @ misses) / len(misses) + 2 * self.penalties * theta

    def is_least(self, theta: Vector, slack: float) -> bool:
        """Whether each entry is within the slack of its best value: derivative / curvature away."""
        margins = self.X @ theta
        doubts = sigmoid(margins) * sigmoid(-margins)
        curvatures = self.XT**2 @ doubts / len(doubts) + 2 * self.penalties
        return all(abs(g) <= slack * c for g, c in zip(self.gradient(theta), curvatures))


class LogisticRegression(Classifier):
    """Tells two classes apart: the second's probability is sigmoid(intercept_ + coef_ @ x).

    >>> model = LogisticRegression().fit(Matrix([[1], [2], [4], [5]]), ["no", "no", "yes", "yes"])
    >>> print(model.predict(Vector(6)), f"{model.predict_proba(Vector(3)):.2f}")
    yes (0.50, 0.50)

    As in scikit-learn it minimises C * (the sum of the log losses) + coef_ @ coef_ / 2, so a
    smaller C holds the coefficients nearer to zero. That penalty depends on the features' units.
    """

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

    def fit(self, X: Rows, y: Labels) -> Self:
        """Learn from one label for each row. A descent that runs out of steps gives a warning."""
        names, X = column_names(X), checked_rows(X).map(float)
        labels = checked_labels(X, y)
        classes = Classes(sorted(set(labels)))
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
        penalty = 1 / (2 * float(self.C) * len(X))
        shift = X.reduce_columns(mean)
        scale = X.reduce_columns(lambda x: math.hypot(std(x), math.sqrt(8 * penalty)))
        design = ((X - shift) / scale).with_intercept()
        descent = self._descend(_LogLoss(design, signs, Vector(0, *(penalty / scale / scale))))
        if not descent.converged:
            advice = (
                "Features of large or unequal sizes make a narrow valley: scale them first, with "
                "StandardScaler. Or allow more with max_steps, or use a smaller C."
            )
            warn_not_converged(descent.steps, advice, stacklevel=3)

        self.intercept_, self.coef_ = unscale(descent.theta[0], descent.theta[1:], shift, scale)
        self.classes_, self.descent_ = classes, descent
        self.feature_names_, self.n_features_in_ = names, X.shape[1]
        return self

    def _descend(self, loss: _LogLoss) -> Descent:
        """Descend on the logarithm of the loss, which has the same minimum.

        Where the classes are far apart, the loss itself is tiny and flat long before its minimum.
        """
        budget = step_budget(loss.X) // 20 + 100  # A line search on logarithms has dearer steps.
        theta, steps, converged, logarithms = gradient_descent(
            lambda theta: math.log(loss.cost(theta)),
            lambda theta: loss.gradient(theta) / loss.cost(theta),
            Vector.zeros(len(loss.penalties)),
            learning_rate=1e9,  # Only a ceiling: the line search finds each step's length.
            line_search=True,
            max_steps=budget if self.max_steps is None else self.max_steps,
            tolerance=self.tolerance,
        )
        slack = DOUBT * max(self.tolerance, EPSILON) * max(1, theta.norm())
        converged = converged and loss.is_least(theta, slack)
        return Descent(theta, steps, converged, list(map(math.exp, logarithms)))

    @overload
    def predict_proba(self, X: Rows) -> Matrix: ...
    @overload
    def predict_proba(self, X: Vector) -> Vector: ...
    def predict_proba(self, X: Rows | Vector) -> Matrix | Vector:
        """For each row, the probabilities of the two `classes_`."""
        return self._for_rows(
            lambda rows: Matrix([sigmoid(-z), sigmoid(z)] for z in self._scores(rows)), X
        )

    def _classify(self, X: Matrix) -> list[Label]:
        return [self.classes_[1 if z > 0 else 0] for z in self._scores(X)]

    def _scores(self, X: Matrix) -> Vector:
        return self.intercept_ + X @ self.coef_
