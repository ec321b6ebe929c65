from collections.abc import Callable

from fromscratch import (
    LinearRegression,
    Matrix,
    Vector,
    inverse,
    least_squares,
    normal_equations,
    pinv,
    solve,
)
from fromscratch.course import Check, Function, Mistake

FORBIDDEN = [LinearRegression, inverse, least_squares, normal_equations, pinv, solve]


def expected(f: Callable[[float], float], a: float, b: float) -> Vector:
    t = Vector.of(a + (b - a) * (i + 0.5) / 200 for i in range(200))
    return normal_equations(Matrix.from_columns([t]).with_intercept(), t.map(f))


CHECKS = [
    Check(
        "line_for_function(f, a, b)",
        expected,
        examples=[
            (Function("lambda t: t**2"), 0, 2),
            (Function("lambda t: math.sqrt(t)"), 1, 4),
            (Function("lambda t: math.cos(t)"), -0.5, 2),
            (Function("lambda t: t**3"), -1, 1),
        ],
        absolute=2e-3,
    ),
]

MISTAKES = [
    Mistake(
        "the projections on 1 and on t are added, but those two are not orthogonal here.",
        {"middle = (a + b) / 2": "middle = 0"},
        id="not-orthogonal",
    ),
    Mistake(
        "your first number is the line's height at the middle. The intercept is its height at 0.",
        {"height - slope * middle": "height"},
        id="height-at-middle",
    ),
    Mistake(
        "this line joins the two ends of the curve. The best line may miss both ends.",
        {
            "sum(values) / 200": "(f(a) + f(b)) / 2",
            "(u @ values) / (u @ u)": "(f(b) - f(a)) / (b - a)",
        },
        id="joins-ends",
    ),
]
