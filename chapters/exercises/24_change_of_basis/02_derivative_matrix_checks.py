from fromscratch import Matrix
from fromscratch.course import Check, Mistake


def expected(degree: int) -> Matrix:
    return Matrix([k * (k == i + 1) for k in range(degree + 1)] for i in range(degree))


CHECKS = [Check("derivative_matrix(degree)", expected, examples=[(2,), (3,), (1,), (4,), (7,)])]

ENTRY, RESULT = "D[k - 1, k] = k", "return D"
MISTAKES = [
    Mistake(
        "the derivatives of the powers are your rows. They must be the columns.",
        {RESULT: "return D.T"},
        id="transposed",
    ),
    Mistake(
        "there is a row too many. The derivative has one coefficient fewer.",
        {"zeros(degree,": "zeros(degree + 1,"},
        id="square",
    ),
    Mistake(
        "each power is lowered, but not multiplied by its exponent.",
        {ENTRY: "D[k - 1, k] = 1"},
        id="no-factor",
    ),
    Mistake(
        "the factor is the new exponent. It should be the old one.",
        {ENTRY: "D[k - 1, k] = k - 1"},
        id="new-exponent",
    ),
    Mistake(
        "the factors stand one column too far left. Column 0 is the constant, whose derivative is "
        "0.",
        {ENTRY: "D[k - 1, k - 1] = k"},
        id="on-diagonal",
    ),
    Mistake(
        "the highest power is left out.",
        {"range(1, degree + 1)": "range(1, degree)"},
        id="highest-missing",
    ),
    Mistake(
        "your polynomials have the highest power first. Here the constant comes first.",
        {RESULT: "return D[::-1, ::-1]"},
        id="highest-first",
    ),
    Mistake(
        "the matrix is one size too small. A polynomial of degree n has n + 1 coefficients.",
        {RESULT: "return D[:-1, :-1]"},
        id="too-small",
    ),
    Mistake(
        "each power is multiplied by its exponent, but not lowered. The derivative of t^k belongs "
        "in row k - 1.",
        {"zeros(degree,": "zeros(degree + 1,", ENTRY: "D[k, k] = k"},
        id="not-lowered",
    ),
]
