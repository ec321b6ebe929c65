"""The cost of a linear fit, held in a few rows however many the table has.

Reflections keep lengths. So if they turn [1 X y] into the triangle R, then y - X @ theta is as
long over R's few rows as over all the data. The cost, its gradient and every step of descent are
the same, and after this one pass none of them takes longer for a large table.
"""

import math

from fromscratch._floats.units import unit_of
from fromscratch._numerics.lanczos import largest_eigenvalue
from fromscratch.descent.costs import MeanSquaredError
from fromscratch.descent.rates import safe_rate
from fromscratch.errors import SingularMatrixError
from fromscratch.linalg.qr import triangularize
from fromscratch.linalg.systems import inverse
from fromscratch.matrix import Matrix
from fromscratch.scaling import unscale, z_score
from fromscratch.stats import mean, std
from fromscratch.vector import Vector

MANY = 30  # Above this many columns, finding all the singular values takes too long.


class Bowls:
    """The same fit under each scaling of its features."""

    def __init__(self, X: Matrix, y: Vector) -> None:
        features = list(X.T)
        self.mean, self.std = Vector.of(map(mean, features)), Vector.of(map(std, features))
        self.low, self.high = Vector.of(map(min, features)), Vector.of(map(max, features))
        # Only a target whose square would leave the floats is measured in another unit.
        self.unit = 1.0 if 1e-100 < unit_of(y) < 1e100 else unit_of(y)
        columns = [Vector.ones(len(X)), *map(z_score, features), y / self.unit]
        R = triangularize(Matrix.from_columns(columns))[1]
        self._ones, *self._z_scores, self._y = (R * math.sqrt(len(R) / len(X))).T

    def scaled(self, scaling: str) -> "Bowl":
        """The bowl for "z_score", "min_max" or "none"."""
        d = len(self.mean)
        shift, scale = {
            "z_score": (self.mean, self.std),
            "min_max": (self.low, self.high - self.low),
            "none": (Vector.zeros(d), Vector.ones(d)),
        }[scaling]
        stretches, offsets = self.std / scale, (self.mean - shift) / scale
        features = [a * z + b * self._ones for z, a, b in zip(self._z_scores, stretches, offsets)]
        return Bowl(Matrix.from_columns([self._ones, *features]), self._y, shift, scale, self.unit)


class Bowl:
    """The cost as a function of theta, for features (X - shift) / scale and a target y / unit."""

    def __init__(self, R: Matrix, y: Vector, shift: Vector, scale: Vector, unit: float) -> None:
        self.R, self.shift, self.scale, self.unit = R, shift, scale, unit
        self.start = Vector.zeros(R.shape[1])
        self.problem = MeanSquaredError(R, y)
        try:
            self.max_rate = self.problem.max_learning_rate()
        except OverflowError:
            self.max_rate = 0.0
        self.safe_rate = safe_rate(self.max_rate)
        self.condition = self._condition(R) if self.max_rate else math.inf

    def _condition(self, R: Matrix) -> float:
        n = R.shape[1]
        try:
            if n <= MANY:
                return self.problem.condition_number()
            # The smallest eigenvalue is one over the largest of the inverse.
            U = inverse(R[:n])
            UT = U.T
            return len(R) / self.max_rate * largest_eigenvalue(lambda v: U @ (UT @ v), n)
        except (OverflowError, SingularMatrixError):
            return math.inf

    def steps_needed(self, rate: float) -> float:
        """About how many steps shrink the error by 1e10, in the slowest direction."""
        steep = 2 * rate / self.max_rate  # The rate times the largest eigenvalue.
        shrink = min(steep / self.condition, 2 - steep)
        return math.log(1e10) / shrink if shrink > 0 else math.inf

    def plane(self, pair: list[int], best: Vector) -> "Bowl":
        """The bowl of two parameters whose best values are `best`, the others staying at theirs."""
        R = Matrix.from_columns(self.R.column(j) for j in pair)
        return Bowl(R, R @ best, Vector(0), Vector(1), 1)

    def in_user_units(self, theta: Vector) -> Vector:
        """The intercept and the slopes that theta stands for."""
        theta = theta * self.unit
        intercept, slopes = unscale(theta[0], theta[1:], self.shift, self.scale)
        return Vector(intercept, *slopes)

    def theta_of(self, fit: Vector) -> Vector:
        """The theta that stands for this intercept and these slopes."""
        return Vector(fit[0] + fit[1:] @ self.shift, *(fit[1:] * self.scale)) / self.unit
