from fromscratch import Matrix, Vector, least_squares, models, normal_equations
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import tall_systems

FORBIDDEN = [normal_equations, least_squares, models]

CHECKS = [
    Check(
        "normal_equations(X, y)",
        lambda X, y: least_squares(X, y),
        examples=[
            (Matrix([[1], [2]]), Vector(3, 1)),
            (Matrix([[1, 0], [1, 1], [1, 2]]), Vector(1, 2, 6)),
        ],
        inputs=tall_systems(),
    ),
]

SOLVE = "solve(X.T @ X, X.T @ y)"
MISTAKES = [
    Mistake(
        "the right-hand side is multiplied by X.T @ X. The system has to be solved.",
        {SOLVE: "X.T @ X @ (X.T @ y)"},
        id="not-solved",
    ),
    Mistake(
        "you add a column of ones. X is to be used as it is.",
        {f"return {SOLVE}": f"X = X.with_intercept()\n    return {SOLVE}"},
        id="extra-intercept",
    ),
    Mistake(
        "only the first rows are fitted, exactly, and the others are ignored.",
        {SOLVE: "solve(X[: X.shape[1]], y[: X.shape[1]])"},
        id="first-rows",
    ),
    Mistake(
        "X is not square, so it cannot be solved or inverted as it is. Multiply both sides by its"
        " transpose first.",
        {"solve(X.T @ X, X.T @ y)": "solve(X, y)"},
        id="not-square",
    ),
]
