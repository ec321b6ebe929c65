from fromscratch import Matrix, Vector, pinv, svd
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import tall_systems

FORBIDDEN = [pinv]


def expected(A: Matrix, b: Vector, cutoff: float) -> Vector:
    U, s, Vt = svd(A)
    return (b @ U) * s.map(lambda value: 1 / value if value >= cutoff else 0) @ Vt


CHECKS = [
    Check(
        "truncated_solve(A, b, cutoff)",
        expected,
        examples=[
            (Matrix([[4, 1, 0], [-2, 3, 1], [1, 1, 0.5]]), Vector(1, -2, 3), 1),
            (Matrix([[2, 3], [6, 2]]), Vector(5, 8), 1),
            (Matrix([[2, 3], [6, 2]]), Vector(5, 8), 3),
        ],
    ),
    Check(
        "truncated_solve(A, b, cutoff)",
        expected,
        examples=[
            (Matrix([[1, 2], [2, 0], [0, 2]]), Vector(1, -4, 0.5), 2.5),
            (Matrix([[1, 2, 2], [2, 4, 4]]), Vector(5, 20), 0.01),
            (Matrix([[1, 2, 2], [2, 4, 4]]), Vector(5, 20), 100),
        ],
        inputs=tall_systems((1, 3)).map(lambda system: (*system, 1.2345)),
        about="A need not be square. If no layer is kept, x is the zero vector.",
    ),
]

MISTAKES = [
    Mistake(
        "you multiply by the singular values. To undo a stretch, divide by it.",
        {"@ b / s[i]": "@ b * s[i]"},
        id="multiplied",
    ),
    Mistake(
        "the stretches are not undone. Divide each weight by its singular value.",
        {"@ b / s[i]": "@ b"},
        id="not-divided",
    ),
    Mistake(
        "you use every layer, also those below the cutoff.",
        {"s[i] >= cutoff": "s[i] > 0"},
        id="no-cutoff",
    ),
    Mistake(
        "you take the columns of Vt. The right singular vectors are its rows.",
        {"weight * Vt[i]": "weight * Vt.column(i)"},
        id="columns-of-vt",
    ),
    Mistake(
        "you take the rows of U. The left singular vectors are its columns.",
        {"U.column(i) @": "U[i] @"},
        id="rows-of-u",
    ),
]
