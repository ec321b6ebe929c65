from fromscratch import Matrix, MeanSquaredError, Vector, descent, models
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import datasets

FORBIDDEN = [descent, models]

LONG = Matrix([1, i, (i * i) % 7, 0.5 * (i % 3)] for i in range(12))

CHECKS = [
    Check(
        "mse_gradient(X, y, theta)",
        lambda X, y, theta: MeanSquaredError(X, y).gradient(theta),
        examples=[
            (Matrix([[1], [2]]), Vector(3, 4), Vector(1)),
            (Matrix([[1], [2], [3]]), Vector(2, 3, 4), Vector(1)),
            (Matrix([[1, 0], [1, 1], [1, 2]]), Vector(1, 2, 6), Vector(0, 1)),
            (LONG, Vector.of(range(12)), Vector(1, -2, 0.5, 3)),
        ],
        inputs=datasets(),
    ),
]

FACTOR = "return -2 / len(y)"
MISTAKES = [
    Mistake(
        "the sign is wrong. With residuals y - X @ theta the factor is -2/N; "
        "with the subtraction reversed, it is +2/N.",
        {FACTOR: "return 2 / len(y)"},
        id="sign",
    ),
    Mistake("the factor 2/N is missing.", {FACTOR: "return -1"}, id="no-factor"),
    Mistake(
        "the 2 of 2/N is missing. It comes from the square.",
        {FACTOR: "return -1 / len(y)"},
        id="no-two",
    ),
    Mistake("the N of 2/N is missing. J is a mean, not a sum.", {FACTOR: "return -2"}, id="no-n"),
    Mistake(
        "the factor 2/N is missing, and the sign is wrong.",
        {FACTOR: "return 1"},
        id="no-factor-and-sign",
    ),
    Mistake(
        "the 2 of 2/N is missing, and the sign is wrong.",
        {FACTOR: "return 1 / len(y)"},
        id="no-two-and-sign",
    ),
    Mistake(
        "the N of 2/N is missing, and the sign is wrong.", {FACTOR: "return 2"}, id="no-n-and-sign"
    ),
    Mistake(
        "the N of 2/N counts columns. It should count rows.",
        {"len(y)": "len(theta)"},
        id="counts-columns",
    ),
    Mistake(
        "you divide by N - 1. The factor is 2/N.", {"len(y)": "(len(y) - 1)"}, id="sample-divisor"
    ),
    Mistake(
        "you have one entry for each row: the residuals are never multiplied by X.T.",
        {"(X.T @ residuals)": "residuals"},
        id="errors-only",
    ),
    Mistake(
        "the residuals are just added up. For theta[j], each is first multiplied by X[i, j].",
        {"(X.T @ residuals)": "sum(residuals) * Vector.ones(len(theta))"},
        id="errors-summed",
    ),
    Mistake(
        "the residuals are squared. The derivative undoes the square.",
        {"@ residuals)": "@ residuals**2)"},
        id="errors-squared",
    ),
    Mistake(
        "your factor is 1/(2N), and it should be 2/N.",
        {FACTOR: "return -0.5 / len(y)"},
        id="half-factor",
    ),
    Mistake(
        "the residuals are multiplied by X. With one for each row, they need X.T.",
        {"(X.T @ residuals)": "(X @ residuals)"},
        id="no-transpose",
    ),
    Mistake(
        "X has gained a column. Use it as it is, without adding ones.",
        {"residuals = y - X @": "residuals = y - X.with_intercept() @"},
        id="extra-intercept",
    ),
    Mistake(
        "all the residuals are added into one number. Each column needs its own sum, of the "
        "residuals times its entries.",
        {"(X.T @ residuals)": "sum(residuals)"},
        id="one-number",
    ),
]
