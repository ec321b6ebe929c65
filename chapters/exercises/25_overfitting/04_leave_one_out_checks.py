from hypothesis import strategies as st

from fromscratch import Matrix, Vector, inverse
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vectors


def expected(X: Matrix, y: Vector) -> float:
    """Leaving row i out divides its residual by 1 - H[i, i], where H @ y are the predictions."""
    design = X.with_intercept().exact()
    H = design @ inverse(design.T @ design) @ design.T
    residuals = y.map(float) - H @ y
    return sum((r / (1 - H[i, i])) ** 2 for i, r in enumerate(residuals)) / len(y)


TWO_FEATURES = Matrix([[-2, 1], [0, -1.5], [1, 2], [3, 0], [-1, -1], [2, -2]])
CHECKS = [
    Check(
        "leave_one_out(X, y)",
        expected,
        examples=[
            (Matrix([[1], [2], [3], [5]]), Vector(1, 4, 2, 9)),
            (TWO_FEATURES, Vector(4, -1, 2.5, 0, 7, 3)),
        ],
        inputs=st.tuples(st.just(TWO_FEATURES), vectors(6)),
        relative=1e-6,
    ),
]

MEAN, MISS = "total / len(y)", "(y[hidden] - model.predict(X[hidden])) ** 2"
MISTAKES = [
    Mistake(
        "the hidden row is among the fitted ones, so this is the training error.",
        {" if i != hidden": ""},
        id="not-hidden",
    ),
    Mistake("the squared errors are added, but not averaged.", {MEAN: "total"}, id="sum"),
    Mistake(
        "you take the root, as the chapter does. Here the mean squared error itself is wanted.",
        {MEAN: f"({MEAN}) ** 0.5"},
        id="root",
    ),
    Mistake(
        "you divide by N - 1. Each fit has N - 1 rows, but there are N errors.",
        {MEAN: "total / (len(y) - 1)"},
        id="divisor",
    ),
    Mistake(
        "the fits have no intercept. X comes without its column of ones.",
        {'LinearRegression("qr")': 'LinearRegression("qr", fit_intercept=False)'},
        id="no-intercept",
    ),
    Mistake("the errors are not squared.", {" ** 2": ""}, id="not-squared"),
    Mistake(
        "each fit is judged on all the rows. Only the hidden one is new to it.",
        {MISS: "sum((y - model.predict(X)) ** 2) / len(y)"},
        id="judged-on-all",
    ),
    Mistake(
        "the sizes of the errors are averaged. The mean squared error needs their squares.",
        {MISS: "abs(y[hidden] - model.predict(X[hidden]))"},
        id="absolute-errors",
    ),
]
