from hypothesis import strategies as st

from fromscratch import Matrix, MeanSquaredError, Vector, descend, gradient_descent, models
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import datasets

FORBIDDEN = [descend, gradient_descent, models]

LONG = Matrix([1, i, (i * i) % 7, 0.5 * (i % 3)] for i in range(12))


def expected(X: Matrix, y: Vector, theta: Vector, learning_rate: float) -> Vector:
    return next(descend(MeanSquaredError(X, y).gradient, theta, learning_rate))


CHECKS = [
    Check(
        "descent_step(X, y, theta, learning_rate)",
        expected,
        examples=[
            (Matrix([[1], [2]]), Vector(3, 4), Vector(1), 0.1),
            (Matrix([[1], [2], [3]]), Vector(2, 3, 4), Vector(1), 0.1),
            (Matrix([[1, 1], [1, 2]]), Vector(3, 4), Vector(0, 1), 0.1),
            (LONG, Vector.of(range(12)), Vector(1, -2, 0.5, 3), 0.01),
            (Matrix([[1, -1], [1, 2], [1, 0.5]]), Vector(3, -4, 1), Vector(-2, 1), 0.1),
        ],
        inputs=st.builds(
            lambda data, rate: (*data, rate), datasets(), st.sampled_from([0.1, 0.01, 0.5])
        ),
    ),
]

FACTOR, STEP = "-2 / len(y)", "return theta - learning_rate * gradient"
BODY = f"gradient = {FACTOR} * (X.T @ (y - X @ theta))\n    {STEP}"
ONE_AT_A_TIME = """theta = theta[:]
    for j in range(len(theta)):
        theta[j] -= learning_rate * -2 / len(y) * (X.column(j) @ (y - X @ theta))
    return theta"""
ROW_BY_ROW = """for row, target in zip(X, y):
        theta = theta + learning_rate * 2 / len(y) * (target - row @ theta) * row
    return theta"""
UPHILL = Mistake(
    "the sign is wrong, so the step goes uphill. Subtract the gradient, and check its sign.",
    {STEP: "return theta + learning_rate * gradient"},
    id="sign",
)
IN_TURN = Mistake(
    "the update is not simultaneous: later derivatives see the moved parameters. "
    "Work out the whole gradient from the old theta.",
    {BODY: ONE_AT_A_TIME},
    id="not-simultaneous",
)
NO_FACTOR = Mistake("the gradient's factor 2/N is missing.", {FACTOR: "-1"}, id="no-factor")
NO_2 = Mistake(
    "the 2 of the gradient's factor 2/N is missing.", {FACTOR: "-1 / len(y)"}, id="no-two"
)
NO_N = Mistake("the N of the gradient's factor 2/N is missing.", {FACTOR: "-2"}, id="no-n")
MISTAKES = [
    UPHILL,
    IN_TURN,
    NO_FACTOR,
    NO_2,
    NO_N,
    Mistake(
        "the N of 2/N counts columns. It should count rows.",
        {"len(y)": "len(theta)"},
        id="counts-columns",
    ),
    Mistake(
        "you divide by N - 1. The factor is 2/N.", {"len(y)": "(len(y) - 1)"}, id="sample-divisor"
    ),
    Mistake("the learning rate is ignored.", {STEP: "return theta - gradient"}, id="rate-ignored"),
    Mistake(
        "you return the move alone. Add it to the old theta.",
        {STEP: "return -learning_rate * gradient"},
        id="move-only",
    ),
    Mistake(
        "you return learning_rate * gradient. Subtract it from the old theta.",
        {STEP: "return learning_rate * gradient"},
        id="step-only",
    ),
    Mistake(
        "the subtraction is reversed: theta is taken from the step.",
        {STEP: "return learning_rate * gradient - theta"},
        id="reversed-subtraction",
    ),
    Mistake(
        "the learning rate multiplies theta as well. It scales only the gradient.",
        {STEP: "return learning_rate * (theta - gradient)"},
        id="rate-scales-theta",
    ),
    Mistake(
        "the update is not simultaneous: the last parameter moves first, and the other derivatives "
        "see it. Work out the whole gradient from the old theta.",
        {BODY: ONE_AT_A_TIME.replace("range(len(theta))", "reversed(range(len(theta)))")},
        id="not-simultaneous-backwards",
    ),
    Mistake(
        "theta moves after every row. Add up the gradient over all the rows, and move once.",
        {BODY: ROW_BY_ROW},
        id="row-by-row",
    ),
    *(
        first.along_with(second)
        for first in (UPHILL, IN_TURN)
        for second in (NO_FACTOR, NO_2, NO_N)
    ),
]
