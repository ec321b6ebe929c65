"""Linear algebra, statistics, feature scaling and gradient descent, written to be read.

The names in `__all__` are the public interface. Everything else may change.
"""

from fromscratch.data.table import Table, read_table
from fromscratch.errors import (
    ConvergenceWarning,
    DivergenceError,
    NotFittedError,
    ShapeError,
    SingularMatrixError,
)
from fromscratch.matrix import Matrix
from fromscratch.scalars import Scalar
from fromscratch.scaling import (
    MinMaxScaler,
    RobustScaler,
    StandardScaler,
    center,
    min_max,
    minmax_scale,
    z_score,
)
from fromscratch.stats import (
    correlation,
    covariance,
    mean,
    median,
    mode,
    quantile,
    quartiles,
    std,
    variance,
)
from fromscratch.vector import Vector

__version__ = "0.1.0"

__all__ = [
    "ConvergenceWarning",
    "DivergenceError",
    "Matrix",
    "MinMaxScaler",
    "NotFittedError",
    "RobustScaler",
    "Scalar",
    "ShapeError",
    "SingularMatrixError",
    "StandardScaler",
    "Table",
    "Vector",
    "center",
    "correlation",
    "covariance",
    "mean",
    "median",
    "min_max",
    "minmax_scale",
    "mode",
    "quantile",
    "quartiles",
    "read_table",
    "std",
    "variance",
    "z_score",
]
