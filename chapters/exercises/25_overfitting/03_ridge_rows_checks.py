from hypothesis import strategies as st

from fromscratch import Matrix, Vector, models
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import datasets

FORBIDDEN = [models]


def expected(X: Matrix, y: Vector, strength: float, theta: Vector) -> float:
    squares = sum((target - row @ theta) ** 2 for row, target in zip(X, y))
    return squares + strength * sum(slope**2 for slope in theta[1:])


def with_ones(
    data: tuple[Matrix, Vector, Vector], strength: float
) -> tuple[Matrix, Vector, float, Vector]:
    X, y, slopes = data
    return X.with_intercept(), y, strength, Vector(2, *slopes)


WIDE = Matrix([[1, 0, -2], [1, 1.5, 1], [1, 3, 4], [1, -1, 0]])
CHECKS = [
    Check(
        "taller, longer = ridge_rows(X, y, strength)\n"
        "errors = longer - taller @ theta\n"
        "errors @ errors",
        expected,
        examples=[
            (Matrix([[1, 2], [1, 5]]), Vector(7, 16), 9, Vector(1, 3)),
            (WIDE, Vector(1, -2, 0.5, 3), 2, Vector(4, -1, 2.5)),
            (WIDE, Vector(1, -2, 0.5, 3), 0, Vector(4, -1, 2.5)),
        ],
        inputs=st.builds(with_ones, datasets(), st.sampled_from([0.25, 3, 10])),
        about="This should be the sum of squared errors on X and y, plus the penalty.",
    ),
]

ROWS = "Matrix.identity(X.shape[1])[1:]"
NO_ROOT = Mistake(
    "the penalty comes out with the strength squared. A row's error is squared, so the row "
    "needs the square root.",
    {"math.sqrt(strength)": "strength"},
    id="no-root",
)
INTERCEPT = Mistake(
    "the intercept is penalised too. It needs no made-up row.",
    {ROWS: "Matrix.identity(X.shape[1])"},
    id="intercept-penalised",
)
MISTAKES = [
    NO_ROOT,
    INTERCEPT,
    NO_ROOT.along_with(INTERCEPT),
    Mistake(
        "the made-up rows have an entry in the column of ones, so the intercept enters their "
        "errors. That entry must be 0.",
        {"*made_up]": "*made_up[:, 1:].with_intercept()]"},
        id="ones-in-made-up-rows",
    ),
    Mistake(
        "one row holds all the slopes, so their sum is squared. Each needs a row of its own.",
        {ROWS: "Matrix([[0] + [1] * (X.shape[1] - 1)])"},
        id="one-row",
    ),
    Mistake(
        "the made-up rows are one column too far left: the intercept is penalised, and the last "
        "slope is not.",
        {"[1:]": "[:-1]"},
        id="shifted",
    ),
    Mistake(
        "the made-up targets are 1. They must be 0, the value that the slopes are drawn to.",
        {"Vector.zeros": "Vector.ones"},
        id="targets-of-one",
    ),
]
