from hypothesis import strategies as st

from fromscratch import Matrix, Vector, least_squares, models, normal_equations
from fromscratch.course import Check, Function, Mistake
from fromscratch.course.impostors import near_misses
from fromscratch.course.strategies import vector_pairs

FORBIDDEN = [normal_equations, least_squares, models]

RIGHT = Function("lambda X, y: solve(X.T @ X, X.T @ y)")
WRONG = [
    Function("lambda X, y: Vector.zeros(X.shape[1])"),
    Function("lambda X, y: solve(X[: X.shape[1]], y[: X.shape[1]])"),
    Function("lambda X, y: Vector(mean(y)).concat(Vector.zeros(X.shape[1] - 1))"),
    Function("lambda X, y: 0.99 * solve(X.T @ X, X.T @ y)"),
]
SAMPLES = [
    (Matrix([[1, 0], [1, 1], [1, 2]]), Vector(1, 2, 6)),
    (Matrix([[1, 1], [1, 3], [1, 4]]), Vector(-1, -5, -4)),
]
NEARLY = near_misses("lambda X, y: solve(X.T @ X, X.T @ y + error)", 3)
PLANE = Matrix([[1, 0, 1], [1, 1, 0], [1, 2, 2], [1, 5, 1]]), Vector(1, 2, 6, 0.7)


def with_right_fit(points: tuple[Vector, Vector]) -> tuple[Function, Matrix, Vector]:
    x, y = points
    return RIGHT, Matrix.from_columns([x]).with_intercept(), y


CHECKS = [
    Check(
        "residual_property(fit, X, y)",
        lambda fit, X, y: True,
        examples=[
            *((RIGHT, X, y) for X, y in SAMPLES),
            (RIGHT, *PLANE),
        ],
        inputs=st.builds(with_right_fit, vector_pairs((3, 6), varied=True)),
        about="This fit is right, so the property must hold.",
    ),
    Check(
        "all(residual_property(fit, X, y) for X, y in samples)",
        lambda fit, samples: False,
        examples=[(wrong, SAMPLES) for wrong in WRONG],
        about="This fit is an impostor, so the property must fail on one of the samples.",
    ),
    Check(
        "residual_property(fit, X, y)",
        lambda fit, X, y: False,
        examples=[(wrong, *PLANE) for wrong in NEARLY],
        about="This fit is slightly off, so the property must fail.",
    ),
]

LAW = "(X.T @ residuals).norm() < 1e-6"
MISTAKES = [
    Mistake(
        "every impostor obeys your law too, so it tells nothing apart.",
        {LAW: "True"},
        id="too-weak",
    ),
    Mistake(
        "your law holds only when the fit is perfect. Even the best fit leaves residuals.",
        {LAW: "residuals.norm() < 1e-6"},
        id="perfect-fit",
    ),
    Mistake(
        "a fit of the intercept alone gets through. Its residuals add up to zero, but that tests "
        "only the column of ones.",
        {LAW: "abs(sum(residuals)) < 1e-6"},
        id="intercept-only",
    ),
]
