from fromscratch import Matrix, svd
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import square_systems


def expected(A: Matrix) -> Matrix:
    U, _, Vt = svd(A)
    return U @ Vt


CHECKS = [
    Check(
        "nearest_orthogonal(A)",
        expected,
        examples=[
            (Matrix([[0.9, -0.5], [0.7, 0.7]]),),
            (Matrix([[0.3, -0.7, 0.6], [0.7, -0.3, -0.7], [0.6, 0.7, 0.4]]),),
            (Matrix([[2, 3], [6, 2]]),),
        ],
        inputs=square_systems((2, 3)).map(lambda system: system[:1]),
    ),
]

PRODUCT = "return U @ Vt"
MISTAKES = [
    Mistake(
        "the last result of svd is transposed again. It is the transpose of V already.",
        {PRODUCT: "return U @ Vt.T"},
        id="transposed-twice",
    ),
    Mistake(
        "the two turns are in the wrong order. The transpose of V acts first, so it stands on the "
        "right.",
        {PRODUCT: "return Vt @ U"},
        id="wrong-order",
    ),
    Mistake("you keep only the second turn, U. Keep both.", {PRODUCT: "return U"}, id="one-turn"),
    Mistake(
        "the columns get length 1, but the angles between them stay wrong.",
        {PRODUCT: "return A.map_columns(lambda a: a / a.norm())"},
        id="lengths-only",
    ),
    Mistake(
        "Gram-Schmidt gives an orthogonal matrix, but not the nearest. It never turns the first "
        "column.",
        {PRODUCT: "return qr(A).Q", "import Matrix, svd": "import Matrix, qr, svd"},
        id="gram-schmidt",
    ),
]
