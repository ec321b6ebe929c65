"""Logistic regression: a linear score, squeezed into a probability. It has no closed form."""

import math
from typing import Any, Self, overload

from fromscratch._estimator import Rows, checked_rows, column_names
from fromscratch._guards import finite, require_count, require_number
from fromscratch.descent.autograd import Value
from fromscratch.descent.loop import Descent
from fromscratch.matrix import Matrix
from fromscratch.models._flat_loss import descend_quickly, descend_to_minimum
from fromscratch.models._labels import Classes, Classifier, Label, Labels, checked_labels
from fromscratch.models._softmax_loss import SoftmaxLoss
from fromscratch.models.softmax import softmax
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
@overload
def sigmoid(z: Value) -> Value: ...
def sigmoid(z: Scalar | Vector | Matrix | Value) -> float | Vector | Matrix | Value:
    """1 / (1 + exp(-z)): from 0 for very negative z, through 1/2, to 1. It works entry by entry.

    >>> sigmoid(Vector(-1000, 0, 1000))
    Vector(0.0, 0.5, 1.0)
    """
    if isinstance(z, Vector | Matrix):
        return z.map(_sigmoid)
    if isinstance(z, Value):  # As below, take exp only of negative numbers.
        return 1 / (1 + (-z).exp()) if z >= 0 else z.exp() / (1 + z.exp())
    if as_scalar(z) is None:
        raise TypeError(f"sigmoid takes a number, a Vector or a Matrix, not a {type(z).__name__}")
    return _sigmoid(z)


def _sigmoid(z: Scalar) -> float:
    small = math.exp(-math.fabs(z))  # exp(1000) overflows, so take exp only of negative numbers.
    return 1 / (1 + small) if z >= 0 else small / (1 + small)


def _surprise(z: float, y: float) -> float:
    """-log(the probability that the score z gives to the true class y), without overflow."""
    margin = z if y else -z  # That probability is sigmoid(margin).
    return math.log1p(math.exp(-abs(margin))) + max(-margin, 0.0)


def _error(z: float, y: float) -> float:
    """sigmoid(z) - y, without the subtraction that would lose its digits."""
    return -_sigmoid(-z) if y else _sigmoid(z)


class LogLoss:
    """The mean surprise at the true classes y, each 0 or 1, plus sum(penalties * theta ** 2)."""

    def __init__(self, X: Matrix, y: Vector, penalties: Vector) -> None:
        self.X, self.XT, self.y, self.penalties = X, X.T, y, penalties

    def cost(self, theta: Vector) -> float:
        surprises = Vector.of(map(_surprise, self.X @ theta, self.y))
        return mean(surprises) + (self.penalties * theta) @ theta

    def gradient(self, theta: Vector) -> Vector:
        """(1/N) * X.T @ (sigmoid(X @ theta) - y), plus the penalty's part."""
        errors = Vector.of(map(_error, self.X @ theta, self.y))
        return self.XT @ errors / len(errors) + 2 * self.penalties * theta

    def curvatures(self, theta: Vector) -> Vector:
        """The second derivative by each entry of theta."""
        scores = self.X @ theta
        doubts = sigmoid(scores) * sigmoid(-scores)
        return self.XT**2 @ doubts / len(doubts) + 2 * self.penalties


class LogisticRegression(Classifier):
    """Tells classes apart. Of two, the second's probability is sigmoid(intercept_ + coef_ @ x).

    >>> model = LogisticRegression().fit(Matrix([[1], [2], [4], [5]]), ["no", "no", "yes", "yes"])
    >>> print(model.predict(Vector(6)), f"{model.predict_proba(Vector(3)):.2f}")
    yes (0.50, 0.50)

    With three or more classes, `coef_` has a row for each class and `intercept_` an entry, and
    the probabilities are softmax(intercept_ + coef_ @ x).

    As in scikit-learn it minimises C * (the sum of the log losses) + coef_ @ coef_ / 2, so a
    smaller C holds the coefficients nearer to zero. That penalty depends on the features' units.
    """

    _learned = ("classes", "intercept", "coef")
    coef_: Any  # A Vector; or a Matrix, for three or more classes.
    intercept_: Any  # A float; or a Vector.
    descent_: Descent | Any  # None in a loaded model.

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
        classes = _classes(labels)

        # Scale. At the start a slope's curvature is std**2 / 4 + 2 * penalty, and this scale makes
        # that 1/4 for all of them. The penalty is rescaled too, so the minimum stays the same.
        penalty = 1 / (2 * float(self.C) * len(X))
        shift = X.reduce_columns(mean)
        scale = X.reduce_columns(lambda x: math.hypot(std(x), math.sqrt(8 * penalty)))
        Z = ((X - shift) / scale).with_intercept()
        penalties = Vector(0, *(penalty / scale / scale))
        numbers = [classes.index(label) for label in labels]

        # Descend on the log loss, and unscale.
        if len(classes) == 2:
            loss = LogLoss(Z, Vector.of(numbers), penalties)
            descent = descend_to_minimum(loss, self.max_steps, self.tolerance)
            self.intercept_, self.coef_ = unscale(descent.theta[0], descent.theta[1:], shift, scale)
        else:
            losses = SoftmaxLoss(Z, numbers, penalties)
            descent = descend_quickly(losses, self.max_steps, self.tolerance)
            W = losses.weights(descent.theta)
            intercepts, coefs = zip(*(unscale(w[0], w[1:], shift, scale) for w in W))
            self.intercept_, self.coef_ = Vector.of(intercepts), Matrix(coefs)

        self.classes_, self.descent_ = classes, descent
        self.feature_names_, self.n_features_in_ = names, X.shape[1]
        return self

    @overload
    def predict_proba(self, X: Rows) -> Matrix: ...
    @overload
    def predict_proba(self, X: Vector) -> Vector: ...
    def predict_proba(self, X: Rows | Vector) -> Matrix | Vector:
        """For each row, the probability of each of the `classes_`."""
        return self._for_rows(self._probabilities, X)

    def _probabilities(self, X: Matrix) -> Matrix:
        if len(self.classes_) == 2:
            return Matrix([sigmoid(-z), sigmoid(z)] for z in self._scores(X))
        return Matrix(map(softmax, self._scores(X)))

    def _classify(self, X: Matrix) -> list[Label]:
        if len(self.classes_) == 2:
            return [self.classes_[1 if z > 0 else 0] for z in self._scores(X)]
        return [self.classes_[z.index(max(z))] for z in self._scores(X)]

    def _scores(self, X: Matrix) -> Any:
        """For each row, one score if there are two classes, and otherwise one for each class."""
        if len(self.classes_) == 2:
            return self.intercept_ + X @ self.coef_
        return finite(self.intercept_ + X @ self.coef_.T, "a score")

    def _restore(self, saved: Any, width: int) -> None:
        self.classes_, self.descent_ = _classes(saved.classes("classes")), None
        if (k := len(self.classes_)) == 2:
            self.intercept_, self.coef_ = saved.number("intercept"), saved.vector("coef", width)
        else:
            self.intercept_ = saved.vector("intercept", k)
            self.coef_ = saved.matrix("coef", k, width)


def _classes(labels: list[Label]) -> Classes:
    classes = Classes(sorted(set(labels)))
    if len(classes) < 2:
        raise ValueError(
            f"LogisticRegression needs at least two classes, but the labels have only "
            f"{classes!r:.80}"
        )
    return classes
