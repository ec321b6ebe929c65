import numpy as np
from hypothesis import strategies as st
from numpy.typing import NDArray

from fromscratch import Matrix, MeanSquaredError, Vector
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import datasets

FORBIDDEN = [MeanSquaredError]

Array = NDArray[np.float64]


def expected(X: Array, y: Array, theta: Array) -> float:
    return MeanSquaredError(Matrix(X), Vector.of(y.flat)).cost(Vector.of(theta))


def arrays(data: tuple[Matrix, Vector, Vector], y_is_column: bool) -> tuple[Array, Array, Array]:
    X, y, theta = (np.array(part, dtype=float) for part in data)
    return X, y.reshape(-1, 1) if y_is_column else y, theta


SMALL = Matrix([[1], [2]]), Vector(11, 23), Vector(10)
LINE = Matrix([[1, 0], [1, 1], [1, 2]]), Vector(1, 2, 7), Vector(1, 2)
CHECKS = [
    Check(
        "mean_squared_error(X, y, theta)",
        expected,
        examples=[arrays(data, is_column) for data in (SMALL, LINE) for is_column in (True, False)],
        inputs=st.builds(arrays, datasets(), st.booleans()),
    ),
]

FLAT = "y.ravel()"
MISTAKES = [
    Mistake(
        "when y is a column, every prediction is subtracted from every target: (n, 1) minus (n,) "
        "has the shape (n, n).",
        {FLAT: "y"},
        id="column-y",
    ),
    Mistake(
        "the predictions are now a column, so the same trap catches a y of shape (n,).",
        {f"{FLAT} - X @ theta": "y - (X @ theta).reshape(-1, 1)"},
        id="column-predictions",
    ),
    Mistake(
        "y[:, 0] needs two axes, but y can also have just one.",
        {FLAT: "y[:, 0]"},
        id="needs-two-axes",
    ),
    Mistake(
        "y[0] is only the first target, and it is broadcast to every row.",
        {FLAT: "y[0]"},
        id="first-target",
    ),
    Mistake(
        "the squares are added up, but not divided by n.", {"np.mean": "np.sum"}, id="not-divided"
    ),
]
