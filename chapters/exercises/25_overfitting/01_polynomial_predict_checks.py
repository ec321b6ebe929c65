from hypothesis import strategies as st

from fromscratch import Matrix, Vector, normal_equations
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vectors


def expected(x: Vector, y: Vector, degree: int, new_x: Vector) -> Vector:
    X = Matrix([t**k for k in range(degree + 1)] for t in x.exact())
    theta = normal_equations(X, y.exact())
    return Vector.of(float(sum(c * t**k for k, c in enumerate(theta))) for t in new_x)


X = Vector(-2, -1, 0.5, 1, 3)
CHECKS = [
    Check(
        "polynomial_predict(x, y, degree, new_x)",
        expected,
        examples=[
            (Vector(1, 2, 3), Vector(6, 11, 18), 2, Vector(0, 10)),
            (Vector(0, 1, 2, 3), Vector(1, 3, 2, 4), 1, Vector(4)),
            (X, Vector(4, -1, 2.5, 0, 7), 3, Vector(-3, 0, 1.5)),
        ],
        inputs=st.tuples(st.just(X), vectors(5), st.integers(1, 3), st.just(Vector(-1.5, 0, 2))),
    ),
    Check(
        "polynomial_predict(x, y, degree, new_x)",
        expected,
        examples=[(Vector(1, 2, 3), Vector(1, 2, 6), 0, Vector(7, 8))],
        about="A polynomial of degree 0 is a constant: it has only the column of ones.",
    ),
]

POWERS = "range(degree + 1)"
MISTAKES = [
    Mistake(
        "the highest power is missing. Degree d needs d + 1 columns.",
        {POWERS: "range(degree)"},
        id="degree-short",
    ),
    Mistake(
        "the polynomial has no constant term. The 0th power is the column of ones.",
        {POWERS: "range(1, degree + 1)"},
        id="no-constant",
    ),
    Mistake(
        "only the highest power is a feature. The lower ones belong in the polynomial too.",
        {POWERS: "(0, degree)"},
        id="top-power-only",
    ),
    Mistake(
        "you predict at the points that were fitted, and not at new_x.",
        {"powers(new_x)": "powers(x)"},
        id="old-points",
    ),
    Mistake(
        "you return the coefficients, and not the predictions that they make.",
        {"powers(new_x) @ theta": "theta"},
        id="returns-theta",
    ),
    Mistake(
        "the coefficients meet the wrong powers. Use the same order for fitting and predicting.",
        {"@ theta": "@ theta[::-1]"},
        id="reversed-powers",
    ),
]
