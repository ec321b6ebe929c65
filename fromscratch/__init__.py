"""Linear algebra, statistics, feature scaling and gradient descent, written to be read.

The names in `__all__` are the public interface. Everything else may change.
"""

from fromscratch.data.datasets import Dataset, load_flats, load_longley, load_penguins
from fromscratch.descent.costs import MeanSquaredError, numeric_gradient
from fromscratch.descent.loop import Descent, descend, gradient_descent
from fromscratch.descent.rates import Trial, sweep_learning_rates
from fromscratch.errors import (
    ConvergenceWarning,
    DivergenceError,
    NotFittedError,
    ShapeError,
    SingularMatrixError,
)
from fromscratch.linalg.cholesky import cholesky
from fromscratch.linalg.eigh import eigh
from fromscratch.linalg.geometry import angle, cross, outer, project, trace
from fromscratch.linalg.gram_schmidt import gram_schmidt
from fromscratch.linalg.least_squares import least_squares, normal_equations
from fromscratch.linalg.lu import lu
from fromscratch.linalg.power_iteration import power_iteration
from fromscratch.linalg.qr import qr
from fromscratch.linalg.svd import condition_number, pinv, svd
from fromscratch.linalg.systems import column_space, det, inverse, null_space, rank, rref, solve
from fromscratch.matrix import Matrix
from fromscratch.models.linear_regression import LinearRegression
from fromscratch.models.logistic_regression import LogisticRegression, sigmoid
from fromscratch.models.neighbors import KNeighborsClassifier
from fromscratch.models.pca import PCA
from fromscratch.models.split import train_test_split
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
from fromscratch.tables.table import Table, read_table
from fromscratch.vector import Vector
from fromscratch.worked.explain import explain
from fromscratch.worked.steps import Explanation, Step

__version__ = "0.1.0"

__all__ = [
    "PCA",
    "ConvergenceWarning",
    "Dataset",
    "Descent",
    "DivergenceError",
    "Explanation",
    "KNeighborsClassifier",
    "LinearRegression",
    "LogisticRegression",
    "Matrix",
    "MeanSquaredError",
    "MinMaxScaler",
    "NotFittedError",
    "RobustScaler",
    "Scalar",
    "ShapeError",
    "SingularMatrixError",
    "StandardScaler",
    "Step",
    "Table",
    "Trial",
    "Vector",
    "angle",
    "center",
    "cholesky",
    "column_space",
    "condition_number",
    "correlation",
    "covariance",
    "cross",
    "descend",
    "det",
    "eigh",
    "explain",
    "gradient_descent",
    "gram_schmidt",
    "inverse",
    "least_squares",
    "load_flats",
    "load_longley",
    "load_penguins",
    "lu",
    "mean",
    "median",
    "min_max",
    "minmax_scale",
    "mode",
    "normal_equations",
    "null_space",
    "numeric_gradient",
    "outer",
    "pinv",
    "power_iteration",
    "project",
    "qr",
    "quantile",
    "quartiles",
    "rank",
    "read_table",
    "rref",
    "sigmoid",
    "solve",
    "std",
    "svd",
    "sweep_learning_rates",
    "trace",
    "train_test_split",
    "variance",
    "z_score",
]
