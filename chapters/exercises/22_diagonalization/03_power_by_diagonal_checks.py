from hypothesis import strategies as st

from fromscratch import Matrix, Vector, inverse, matrix_power
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import square_systems

FORBIDDEN = [matrix_power]


def expected(P: Matrix, values: Vector, k: int) -> Matrix:
    return matrix_power((P * values).exact() @ inverse(P.exact()), k).map(float)


def with_power(system: tuple[Matrix, Vector], k: int) -> tuple[Matrix, Vector, int]:
    P, values = system
    return P, values.map(lambda value: value % 3 + 0.5), k


PLAIN, LOPSIDED = Matrix([[2, -1], [1, 1]]), Matrix([[1, 0, 2], [1, 1, 0], [0, -1, 3]])
CODE = "power_by_diagonal(P, values, k)"
CHECKS = [
    Check(
        CODE,
        expected,
        examples=[
            (PLAIN, Vector(2, -1), 2),
            (PLAIN, Vector(2, -1), 5),
            (LOPSIDED, Vector(1, 0.5, -2), 3),
        ],
    ),
    Check(
        CODE,
        expected,
        examples=[(PLAIN, Vector(2, -1), 0), (PLAIN, Vector(2, -1), -1), (PLAIN, Vector(4, 1), -2)],
        inputs=st.builds(with_power, square_systems((2, 3)), st.integers(-2, 4)),
        about="The power 0 is the identity, and the power -1 is the inverse.",
    ),
]

POWER, PRODUCT = "values[i] ** k", "P @ D @ inverse(P)"
MISTAKES = [
    Mistake(
        "** raises each entry of the finished matrix to the power. Only the eigenvalues should be "
        "raised.",
        {POWER: "values[i]", PRODUCT: f"({PRODUCT}) ** k"},
        id="entrywise",
    ),
    Mistake(
        "the power is taken twice: of the eigenvalues, and again of each entry of the result.",
        {PRODUCT: f"({PRODUCT}) ** k"},
        id="twice",
    ),
    Mistake(
        "** on the whole of D also raises its zeros. That goes wrong when k is 0 or negative.",
        {POWER: "values[i]", PRODUCT: "P @ D**k @ inverse(P)"},
        id="zeros-raised",
    ),
    Mistake(
        "P and its inverse are raised too. They cancel in the middle, and appear only once each.",
        {PRODUCT: "P**k @ D @ inverse(P) ** k"},
        id="all-raised",
    ),
    Mistake(
        "P and its inverse have changed places. The inverse acts first, so it stands on the right.",
        {PRODUCT: "inverse(P) @ D @ P"},
        id="order",
    ),
    Mistake(
        "the transpose of P is its inverse only if the columns are perpendicular and of length 1.",
        {PRODUCT: "P @ D @ P.T"},
        id="transpose",
    ),
    Mistake(
        "the eigenvalues are multiplied by k. Raise them to the power k.",
        {POWER: "values[i] * k"},
        id="times-k",
    ),
    Mistake("k is not used, so this is the matrix itself.", {POWER: "values[i]"}, id="no-power"),
    Mistake(
        "a negative k gives the identity, as a loop that never runs would. Raise each eigenvalue "
        "to the power k.",
        {POWER: "values[i] ** max(k, 0)"},
        id="loop",
    ),
    Mistake(
        "this is the power of D alone. P and its inverse must stand on either side.",
        {PRODUCT: "D"},
        id="only-d",
    ),
    Mistake(
        "* multiplies entry by entry. The three matrices need the matrix product, @.",
        {PRODUCT: "P * D * inverse(P)"},
        id="entrywise-product",
    ),
    Mistake(
        "for k = 0 or less you give the matrix itself, as a loop that never runs would. Raise each "
        "eigenvalue to the power k.",
        {POWER: "values[i] ** max(k, 1)"},
        id="loop-from-one",
    ),
]
