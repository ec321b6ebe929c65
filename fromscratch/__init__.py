"""Linear algebra, statistics, feature scaling and gradient descent, written to be read.

The names in `__all__` are the public interface. Everything else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from fromscratch.data.datasets import Dataset, load_flats, load_longley, load_penguins
from fromscratch.descent.autograd import Value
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
from fromscratch.linalg.eigenvalues import characteristic_polynomial, eigenvalues
from fromscratch.linalg.eigenvectors import diagonalize, eigenspace
from fromscratch.linalg.eigh import eigh
from fromscratch.linalg.elimination import is_echelon, is_rref
from fromscratch.linalg.geometry import angle, cross, outer, project, trace
from fromscratch.linalg.gram_schmidt import gram_schmidt
from fromscratch.linalg.least_squares import least_squares, normal_equations
from fromscratch.linalg.lu import lu
from fromscratch.linalg.markov import steady_state
from fromscratch.linalg.power_iteration import power_iteration
from fromscratch.linalg.powers import matrix_power
from fromscratch.linalg.qr import qr
from fromscratch.linalg.solution_set import solution_set
from fromscratch.linalg.spaces import column_space, left_null_space, null_space, rank, row_space
from fromscratch.linalg.span import coordinates, in_span, is_independent
from fromscratch.linalg.svd import condition_number, pinv, svd
from fromscratch.linalg.systems import det, inverse, rref, solve
from fromscratch.matrix import Matrix
from fromscratch.models.confusion import ConfusionMatrix, confusion_matrix
from fromscratch.models.cross_validation import cross_validate
from fromscratch.models.linear_regression import LinearRegression
from fromscratch.models.logistic_regression import LogisticRegression, sigmoid
from fromscratch.models.neighbors import KNeighborsClassifier
from fromscratch.models.one_hot import OneHotEncoder
from fromscratch.models.pca import PCA
from fromscratch.models.pipeline import Pipeline
from fromscratch.models.softmax import softmax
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
from fromscratch.tables.table import Table, load_penguins_table, read_table
from fromscratch.vector import Vector

if TYPE_CHECKING:
    from fromscratch.worked.explain import explain
    from fromscratch.worked.steps import Explanation, Step
else:  # The worked steps take as long to import as all the rest, so they wait until they are used.
    _LATER = {"explain": "explain", "Explanation": "steps", "Step": "steps"}

    def __getattr__(name: str) -> object:
        if name not in _LATER:
            raise AttributeError(f"module 'fromscratch' has no attribute {name!r}")
        return getattr(import_module(f"fromscratch.worked.{_LATER[name]}"), name)

    def __dir__() -> list[str]:
        return [*globals(), *_LATER]


__version__ = "0.1.0"

__all__ = [
    "PCA",
    "ConfusionMatrix",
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
    "OneHotEncoder",
    "Pipeline",
    "RobustScaler",
    "Scalar",
    "ShapeError",
    "SingularMatrixError",
    "StandardScaler",
    "Step",
    "Table",
    "Trial",
    "Value",
    "Vector",
    "angle",
    "center",
    "characteristic_polynomial",
    "cholesky",
    "column_space",
    "condition_number",
    "confusion_matrix",
    "coordinates",
    "correlation",
    "covariance",
    "cross",
    "cross_validate",
    "descend",
    "det",
    "diagonalize",
    "eigenspace",
    "eigenvalues",
    "eigh",
    "explain",
    "gradient_descent",
    "gram_schmidt",
    "in_span",
    "inverse",
    "is_echelon",
    "is_independent",
    "is_rref",
    "least_squares",
    "left_null_space",
    "load_flats",
    "load_longley",
    "load_penguins",
    "load_penguins_table",
    "lu",
    "matrix_power",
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
    "row_space",
    "rref",
    "sigmoid",
    "softmax",
    "solution_set",
    "solve",
    "std",
    "steady_state",
    "svd",
    "sweep_learning_rates",
    "trace",
    "train_test_split",
    "variance",
    "z_score",
]
