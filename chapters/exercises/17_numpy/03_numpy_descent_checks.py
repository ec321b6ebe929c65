import numpy as np
from hypothesis import strategies as st
from numpy.typing import NDArray

from fromscratch import Matrix, MeanSquaredError, Vector, descent, models
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import datasets

FORBIDDEN = [descent, models]

Array = NDArray[np.float64]


def expected(X: Array, y: Array, start: Array, learning_rate: float, steps: int) -> Array:
    problem, theta = MeanSquaredError(Matrix(X), Vector.of(y)), Vector.of(start)
    for _ in range(steps):
        theta = theta - learning_rate * problem.gradient(theta)
    return np.array(theta)


def arrays(
    data: tuple[Matrix, Vector, Vector], learning_rate: float, steps: int
) -> tuple[Array, Array, Array, float, int]:
    X, y, start = (np.array(part, dtype=float) for part in data)
    return X, y, start, learning_rate, steps


LEVEL = Matrix([[1], [1]]), Vector(6, 10), Vector(0)
LINE = Matrix([[1, 0], [1, 1], [1, 2]]), Vector(1, 2, 7), Vector(1, -1)
CHECKS = [
    Check(
        "numpy_descent(X, y, start, learning_rate, steps)",
        expected,
        examples=[
            arrays(LEVEL, 0.25, 1),
            arrays(LEVEL, 0.25, 2),
            arrays(LINE, 0.1, 1),
            arrays(LINE, 0.1, 0),
            arrays(LINE, 0.1, 50),
            arrays((Matrix([[1, -1], [1, 2], [1, 0.5]]), Vector(3, -4, 1), Vector(-2, 1)), 0.1, 3),
        ],
        inputs=st.builds(arrays, datasets(), st.just(0.0001), st.integers(1, 5)),
    ),
]

FACTOR = "-2 / len(X)"
MISTAKES = [
    Mistake(
        "the caller's start is changed in place, as -= does. Begin with start.copy().",
        {"start.copy()": "start"},
        id="no-copy",
    ),
    Mistake(
        "the steps go uphill: a minus sign is missing, or there is one too many.",
        {"-=": "+="},
        id="sign",
    ),
    Mistake("the gradient's factor 2 is missing.", {FACTOR: "-1 / len(X)"}, id="no-two"),
    Mistake("the gradient is never divided by N.", {FACTOR: "-2"}, id="no-n"),
    Mistake(
        "you divide by the number of all the entries of X. N is the number of rows, len(X).",
        {FACTOR: "-2 / X.size"},
        id="counts-entries",
    ),
    Mistake(
        "every step uses the gradient at the start. Compute it again at each new theta.",
        {"(y - X @ theta))\n        theta": "(y - X @ start))\n        theta"},
        id="stale-gradient",
    ),
    Mistake(
        "you begin at zero, and not at `start`.",
        {"start.copy()": "np.zeros(len(start))"},
        id="start-ignored",
    ),
    Mistake("you take one step too few.", {"range(steps)": "range(1, steps)"}, id="step-too-few"),
]
