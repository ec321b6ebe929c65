"""What descent minimises, and how to check that a gradient belongs to its cost."""

import math
import random
from collections.abc import Callable, Iterator
from typing import TypeAlias

from fromscratch._floats.rounding import EPSILON
from fromscratch._guards import require_count, require_system, require_vector
from fromscratch._numerics.lanczos import largest_eigenvalue
from fromscratch.descent._remembered import Remembered
from fromscratch.errors import ShapeError, sized
from fromscratch.linalg.svd import condition_number
from fromscratch.matrix import Matrix
from fromscratch.scalars import as_scalar
from fromscratch.vector import Vector, wrap

__all__ = ["MeanSquaredError", "numeric_gradient"]

Cost: TypeAlias = Callable[[Vector], float]
Gradient: TypeAlias = Callable[[Vector], Vector]


class MeanSquaredError:
    """The cost of predicting y as X @ theta: J(theta) = (1/N) * sum((y - X @ theta) ** 2).

    >>> problem = MeanSquaredError(Matrix([[1], [2]]).with_intercept(), Vector(3, 5))
    >>> problem.cost(Vector(0, 0)), problem.gradient(Vector(0, 0))
    (17.0, Vector(-8.0, -13.0))

    X is used as given, so add the intercept's column yourself. The data are copied.
    """

    def __init__(self, X: Matrix, y: Vector) -> None:
        require_system(X, y)
        self._X, self._XT, self._y, self._N = X.copy(), X.T, y.copy(), len(y)
        # The residual is most of the work, and descent asks for the cost and for the gradient.
        self._residual = Remembered(self.residual)

    @property
    def X(self) -> Matrix:  # noqa: N802
        """A copy of the features."""
        return self._X.copy()

    def residual(self, theta: Vector) -> Vector:
        """What the predictions miss: y - X @ theta."""
        if not isinstance(theta, Vector):
            require_vector(theta, "theta")
        return self._y - self._X @ theta

    def cost(self, theta: Vector) -> float:
        """J(theta): the mean of the squared residuals."""
        residual = self._residual(theta)
        return residual @ residual / self._N

    def gradient(self, theta: Vector) -> Vector:
        """The derivatives of J by each entry of theta: -(2/N) * X.T @ residual."""
        residual = self._residual(theta)
        return wrap([-2 * (column @ residual) / self._N for column in self._XT])

    def hessian(self) -> Matrix:
        """The second derivatives, the same everywhere: (2/N) * X.T @ X."""
        return 2 * (self._XT @ self._X) / self._N

    def max_learning_rate(self) -> float:
        """2 / the Hessian's largest eigenvalue: descent converges below it and diverges above.

        X.T @ X is not formed, so the work is that of a few steps even with many features.
        """

        def hessian_times(v: Vector) -> Vector:
            return 2 * (self._XT @ (self._X @ v)) / self._N

        curvature = largest_eigenvalue(hessian_times, len(self._XT))
        return 2 / curvature if curvature else math.inf

    def condition_number(self) -> float:
        """The Hessian's largest eigenvalue over its smallest: how narrow the valley is.

        It is the square of X's own, which is more accurate than going through X.T @ X.
        """
        if len(self._X) < len(self._XT):
            return math.inf
        ratio = condition_number(self._X)
        return ratio * ratio

    def mini_batches(self, batch_size: int, seed: int = 0) -> Gradient:
        """A gradient function that looks at only the next `batch_size` rows on each call.

        The rows are shuffled anew for each pass. Give it to `descend`, or to `gradient_descent`
        as its `batch_gradient`.
        """
        require_count(batch_size, "batch_size")
        batches = _shuffled_batches(self._N, batch_size, seed)

        def gradient(theta: Vector) -> Vector:
            batch = next(batches)
            X, y = Matrix(self._X[i] for i in batch), Vector.of(self._y[i] for i in batch)
            return MeanSquaredError(X, y).gradient(theta)

        return gradient


def _shuffled_batches(n: int, batch_size: int, seed: int) -> Iterator[list[int]]:
    generator, order = random.Random(seed), list(range(n))
    while True:
        generator.shuffle(order)
        for start in range(0, n, batch_size):
            yield order[start : start + batch_size]


def numeric_gradient(cost: Cost, theta: Vector) -> Vector:
    """The gradient by nudging each entry both ways: (J(theta + h) - J(theta - h)) / (2 * h).

    >>> print(f"{numeric_gradient(lambda v: v @ v, Vector(1, 2)):.6f}")
    (2.000000, 4.000000)

    It takes two costs for each entry, so it is for checking a gradient and not for descending.
    The nudge is about 1e-5, or that share of a large entry, so check where theta is of ordinary
    size and the cost is not huge: a cost of 1e18 is too coarse to feel it.
    """
    require_vector(theta, "theta")
    checked_cost(cost(theta), "theta")

    def derivative(j: int) -> float:
        # A large h measures a chord, and a small one drowns in rounding. This balances the two.
        h = math.cbrt(EPSILON) * max(1, abs(theta[j]))
        ahead, behind = theta[:], theta[:]
        ahead[j] += h
        behind[j] -= h
        return (cost(ahead) - cost(behind)) / (ahead[j] - behind[j])

    return Vector.of(map(derivative, range(len(theta))))


def checked_cost(value: float, place: str) -> float:
    """What a cost function returned, if that is one finite number."""
    if as_scalar(value) is None:
        raise TypeError(f"the cost must return one number, not a {type(value).__name__}")
    if not abs(value) < math.inf:
        raise ValueError(f"the cost at {place} is {value}, but it must be finite")
    return value


def checked_slope(slope: Vector, theta: Vector) -> Vector:
    """What a gradient function returned, if that is one derivative for each entry of theta."""
    if not isinstance(slope, Vector):
        raise TypeError(
            f"the gradient must return a Vector, not a {type(slope).__name__}. With one "
            "parameter, return Vector(derivative)."
        )
    if len(slope.elements) != len(theta.elements):
        raise ShapeError(
            f"the gradient returned {sized(slope)}, but it needs one derivative for each entry "
            f"of theta ({len(theta)})"
        )
    return slope
