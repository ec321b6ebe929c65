from fromscratch import (
    Matrix,
    Vector,
    inverse,
    least_squares,
    models,
    normal_equations,
    pinv,
    rref,
    solve,
)
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import tall_systems

FORBIDDEN = [least_squares, normal_equations, solve, inverse, pinv, rref, models]


def expected(X: Matrix, y: Vector) -> Vector:
    return normal_equations(X.exact(), y.exact()).map(float)


CHECKS = [
    Check(
        "qr_least_squares(X, y)",
        expected,
        examples=[
            (Matrix([[3], [4]]), Vector(5, 15)),
            (Matrix([[1, 0], [1, 1], [1, 2]]), Vector(1, 2, 6)),
            (Matrix([[1, 0, 1], [1, 1, 0], [1, 2, 2], [1, 5, 1]]), Vector(1, 2, 6, 3)),
            (Matrix([[1, 0], [1, 1], [1, 3]]), Vector(-1, -2, -6)),
        ],
        inputs=tall_systems(),
    ),
    Check(
        "qr_least_squares(X, y)",
        expected,
        examples=[(Matrix([[1, 1], [1e-8, 0], [0, 1e-8]]), Vector(5, 2e-8, 3e-8))],
        about="These columns are nearly dependent. X.T @ X cannot tell them apart, but R can.",
        relative=1e-5,  # QR loses about 1e-16 times the condition number, 1e8.
    ),
]

MISTAKES = [
    Mistake(
        "the entries of R above the diagonal have no effect. Solve from the last row upwards, "
        "and subtract what the later unknowns contribute.",
        {"reversed(range(n))": "range(n)"},
        id="diagonal-only",
    ),
    Mistake(
        "this is Q.T @ y, the coefficients for the columns of Q. Solve with R to get those for X.",
        {"return theta": "return c"},
        id="not-solved",
    ),
    Mistake(
        "you multiply Q.T @ y by R. It is theta that R multiplies, so you have to solve for it.",
        {"return theta": "return R @ c"},
        id="multiplies-by-r",
    ),
    Mistake(
        "you never divide by R[i, i], which is usually not 1.", {" / R[i, i]": ""}, id="not-divided"
    ),
    Mistake(
        "the known terms are added. They change sign when they move to the other side.",
        {"c[i] - known": "c[i] + known"},
        id="sign",
    ),
    Mistake(
        "only the known terms are divided by R[i, i]. Put parentheses round the subtraction.",
        {"(c[i] - known)": "c[i] - known"},
        id="only-known-divided",
    ),
    Mistake(
        "the right side is y itself, so only its first entries count. It must be Q.T @ y.",
        {"c = Q.T @ y": "c = y[: len(R)]"},
        id="no-q",
    ),
    Mistake(
        "you solve the normal equations, and X.T @ X has lost the digits. Factor X itself.",
        {"qr(X)": "qr(X.T @ X)", "c = Q.T @ y": "c = Q.T @ (X.T @ y)"},
        id="normal-equations",
    ),
]
