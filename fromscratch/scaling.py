"""Rescaling data. Every scaling here is (x - shift) / scale; only the two numbers differ.

The functions rescale one Vector by its own statistics. The scalers learn those statistics for
each column of the training data, and apply the same ones to every later row.
"""

from typing import Any, Self, overload

from fromscratch._estimator import Estimator, Rows, checked_rows, column_names
from fromscratch._guards import finite
from fromscratch.matrix import Matrix
from fromscratch.scalars import Scalar, is_finite
from fromscratch.stats import mean, quartiles, require_spread, std
from fromscratch.vector import Vector

__all__ = [
    "MinMaxScaler",
    "RobustScaler",
    "StandardScaler",
    "center",
    "min_max",
    "minmax_scale",
    "z_score",
]


def center(x: Vector) -> Vector:
    """Shift x so that its mean is zero: x - mean(x).

    >>> center(Vector(1, 2, 6))
    Vector(-2.0, -1.0, 3.0)
    """
    return x - mean(x)


def z_score(x: Vector, ddof: int = 0) -> Vector:
    """How many standard deviations each value is from the mean: (x - mean(x)) / std(x).

    >>> z_score(Vector(-1, 0, 1, 2, 3, 4, 5))
    Vector(-1.5, -1.0, -0.5, 0.0, 0.5, 1.0, 1.5)

    A constant x is a ValueError.
    """
    require_spread(x)
    return finite(x - mean(x), "a deviation") / std(x, ddof)


def min_max(x: Vector) -> Vector:
    """Map the smallest value to 0 and the largest to 1: (x - min) / (max - min).

    >>> min_max(Vector(10, 15, 30))
    Vector(0.0, 0.25, 1.0)

    A constant x is a ValueError.
    """
    require_spread(x)
    return (x - min(x)) / finite(max(x) - min(x), "the range of x")


def minmax_scale(x: Vector, a: Scalar = 0, b: Scalar = 1) -> Vector:
    """Map the smallest value to a and the largest to b: a + (b - a) * min_max(x).

    >>> minmax_scale(Vector(10, 15, 30), -1, 1)
    Vector(-1.0, -0.5, 1.0)
    """
    if not (is_finite(a) and is_finite(b) and a < b):
        raise ValueError(f"the range [a, b] must be finite with a < b, but it is [{a}, {b}]")
    t = min_max(x)
    return (1 - t) * a + t * b  # Written this way, the ends are exactly a and b in floats too.


def unscale(level: float, slopes: Vector, shift: Vector, scale: Vector) -> tuple[float, Vector]:
    """Multiply out level + slopes @ ((x - shift) / scale), to get intercept + coef @ x."""
    coef = slopes / scale
    return level - coef @ shift, coef


class Scaler(Estimator):
    """(X - shift_) / scale_, with one shift and one scale for each column."""

    _learned = ("shift", "scale")
    shift_: Vector
    scale_: Vector

    def _measure(self, column: Vector) -> tuple[float, float]:
        """The column's centre and its spread. These two change nothing."""
        return 0, 1

    def fit(self, X: Rows, y: object = None) -> Self:
        """Learn each column's shift and scale. y is ignored: a pipeline gives it to every step."""
        self.shift_, self.scale_ = shift_and_scale(checked_rows(X), self)
        self.feature_names_, self.n_features_in_ = column_names(X), len(self.shift_)
        return self

    @overload
    def transform(self, X: Rows) -> Matrix: ...
    @overload
    def transform(self, X: Vector) -> Vector: ...
    def transform(self, X: Rows | Vector) -> Matrix | Vector:
        """Scale rows, or one row, with the values learned in `fit`."""
        return self._for_rows(lambda rows: (rows - self.shift_) / self.scale_, X)

    @overload
    def inverse_transform(self, X: Rows) -> Matrix: ...
    @overload
    def inverse_transform(self, X: Vector) -> Vector: ...
    def inverse_transform(self, X: Rows | Vector) -> Matrix | Vector:
        """Bring scaled rows back to the original units."""
        return self._for_rows(lambda rows: rows * self.scale_ + self.shift_, X)

    def fit_transform(self, X: Rows, y: object = None) -> Matrix:
        """`fit`, then `transform`. For training data only: new rows get `transform` alone."""
        return self.fit(X).transform(X)

    def _restore(self, saved: Any, width: int) -> None:
        self.shift_, self.scale_ = saved.vector("shift", width), saved.vector("scale", width)
        if min(self.scale_) <= 0:
            raise ValueError("every scale must be greater than 0")


class StandardScaler(Scaler):
    """Z-scores: shifts by the mean and scales by the standard deviation.

    >>> scaler = StandardScaler().fit(Matrix([[10, 1], [30, 3]]))
    >>> scaler.transform(Vector(40, 2))
    Vector(2.0, 0.0)
    """

    def _measure(self, column: Vector) -> tuple[float, float]:
        return mean(column), std(column)

    @property
    def mean_(self) -> Vector:
        """Each training column's mean."""
        return self.shift_


class MinMaxScaler(Scaler):
    """Maps the training data to [0, 1]: shifts by the minimum and scales by the range.

    >>> MinMaxScaler().fit(Matrix([[10], [30]])).transform(Vector(40))
    Vector(1.5)
    """

    def _measure(self, column: Vector) -> tuple[float, float]:
        return min(column), max(column) - min(column)


class RobustScaler(Scaler):
    """Hardly moved by outliers: shifts by the median and scales by the interquartile range.

    >>> RobustScaler().fit(Matrix([[1], [2], [3], [4], [1000]])).transform(Vector(4))
    Vector(0.5)
    """

    def _measure(self, column: Vector) -> tuple[float, float]:
        q1, median, q3 = quartiles(column)
        return median, q3 - q1


def shift_and_scale(X: Matrix, scaler: Scaler) -> tuple[Vector, Vector]:
    """Each column's centre and spread, as the scaler sees them. With no spread, the scale is 1."""
    shift, spread = map(Vector.of, zip(*map(scaler._measure, X.T)))
    scale = spread.map(lambda s: s or s + 1)  # 0 + 1 keeps a Fraction a Fraction.
    return shift, finite(scale, "the spread of a column")
