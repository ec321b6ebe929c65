import math

from hypothesis import strategies as st

from fromscratch import LogisticRegression, Matrix, Vector, numeric_gradient
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import datasets

FORBIDDEN = [LogisticRegression, numeric_gradient]


def expected(X: Matrix, y: Vector, theta: Vector, penalty: float) -> Vector:
    errors = [(1 + math.tanh(row @ theta / 2)) / 2 - label for row, label in zip(X, y)]
    return Vector.of(
        sum(error * row[j] for error, row in zip(errors, X)) / len(y)
        + (2 * penalty * theta[j] if j > 0 else 0)
        for j in range(len(theta))
    )


def labelled(
    data: tuple[Matrix, Vector, Vector], penalty: float
) -> tuple[Matrix, Vector, Vector, float]:
    X, y, slopes = data
    return X.with_intercept(), y.map(lambda t: int(t > 2)), Vector(0.5, *slopes / 10), penalty


CODE = "logistic_gradient(X, y, theta, penalty)"
X, y = Matrix([[1, -2], [1, 4]]), Vector(0, 1)
CHECKS = [
    Check(
        CODE,
        expected,
        examples=[
            (X, y, Vector(0, 0), 0),
            (X, y, Vector(1, -0.5), 0),
            (
                Matrix([[1, 0, 2], [1, 1, -1], [1, 3, 1], [1, 2, 0]]),
                y.concat(y),
                Vector(1, 2, 3),
                0,
            ),
        ],
        inputs=st.builds(labelled, datasets(), st.just(0)),
    ),
    Check(
        CODE,
        expected,
        examples=[
            (X, y, Vector(2, 1), 10),
            (X.with_intercept(), y, Vector(1, -3, 0.5), 0.5),
            (Matrix([[1, 0], [1, 1], [1, 3]]), Vector(0, 1, 1), Vector(1, -2), 3),
        ],
        inputs=st.builds(labelled, datasets(), st.sampled_from([1, 0.1, 5])),
        about="The gradient is right without a penalty. Now there is one.",
    ),
    Check(
        CODE,
        expected,
        examples=[(X, y, Vector(0, -500), 0)],
        about="The model is very sure here, and wrong. The scores are far from zero.",
    ),
]

ERRORS, PENALTY = "(X @ theta).map(sigmoid) - y", "2 * penalty * slopes"
MISTAKES = [
    Mistake(
        "the sign is flipped, so descent would climb. The errors are p - y, not y - p.",
        {ERRORS: "y - (X @ theta).map(sigmoid)"},
        id="sign",
    ),
    Mistake("the scores never go through the sigmoid.", {".map(sigmoid)": ""}, id="no-sigmoid"),
    Mistake(
        "you add over the rows, but the cost is a mean. Divide by N.",
        {" / len(y)": ""},
        id="not-divided",
    ),
    Mistake(
        "the factor 2 came from squaring the errors. The log loss has 1/N, not 2/N.",
        {" / len(y)": " * 2 / len(y)"},
        id="factor-two",
    ),
    Mistake(
        "the probabilities are rounded to 0 or 1. The gradient needs them as they are.",
        {".map(sigmoid)": ".map(lambda z: int(z >= 0))"},
        id="rounded",
    ),
    Mistake("the penalty has no effect on your gradient.", {f" + {PENALTY}": ""}, id="no-penalty"),
    Mistake(
        "the intercept is penalised too. Leave theta[0] out.",
        {PENALTY: "2 * penalty * theta"},
        id="intercept-penalised",
    ),
    Mistake(
        "the derivative of t ** 2 is 2 * t, and the 2 is missing.",
        {PENALTY: "penalty * slopes"},
        id="penalty-without-two",
    ),
    Mistake(
        "the penalty is divided by N too. In this cost it stands outside the mean.",
        {PENALTY: f"{PENALTY} / len(y)"},
        id="penalty-divided",
    ),
    Mistake(
        "you set theta[0] to zero in the caller's own Vector. Work on a copy, theta[:].",
        {"slopes = Vector(0).concat(theta[1:])": "slopes = theta\n    slopes[0] = 0"},
        id="no-copy",
    ),
    Mistake(
        "your sigmoid overflows for very negative scores. Use the library's, or repair yours.",
        {
            "    errors = ": "    import math\n    errors = ",
            ".map(sigmoid)": ".map(lambda z: 1 / (1 + math.exp(-z)))",
        },
        id="overflows",
    ),
]
