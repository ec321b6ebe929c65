from hypothesis import strategies as st

from fromscratch import Matrix, det, linalg
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import matrices

FORBIDDEN = [linalg]

CHECKS = [
    Check(
        "cofactor_expansion(A)",
        lambda A: det(A),
        examples=[
            (Matrix([[3, 1], [4, 2]]),),
            (Matrix([[2, 1, 3], [1, -1, 4], [5, 2, 0.5]]),),
            (Matrix([[1, 2, 0, 3], [2, 1, 1, 0], [0, 3, 1, 2], [4, 0, 2, 1]]),),
        ],
    ),
    Check(
        "cofactor_expansion(A)",
        lambda A: float(det(A.exact())),
        examples=[(Matrix([[-5]]),), (Matrix([[0, 1], [1, 0]]),), (Matrix([[1, 2], [2, 4]]),)],
        inputs=st.integers(1, 4).flatmap(lambda n: st.tuples(matrices(n, n))),
    ),
]

SIGN = "(-1) ** j * "
SMALL = {
    "if n == 1:": "if n == 2:",
    "return A[0, 0]": "return A[0, 0] * A[1, 1] - A[0, 1] * A[1, 0]",
}
MISTAKES = [
    Mistake("all the terms are added. Their signs must alternate.", {SIGN: ""}, id="no-signs"),
    Mistake(
        "the terms for three or more rows are all added. Their signs must alternate.",
        {SIGN: "", **SMALL},
        id="no-signs-above-two",
    ),
    Mistake(
        "the signs begin with minus. The first column, j = 0, has a plus.",
        {SIGN: "(-1) ** (j + 1) * "},
        id="starts-with-minus",
    ),
    Mistake(
        "every term gets a minus. Did you write -1 ** j? Python reads that as -(1 ** j).",
        {SIGN: "-1 ** j * "},
        id="all-minus",
    ),
    Mistake(
        "the minors are not multiplied by their entries of the first row.",
        {"A[0, j] * ": ""},
        id="no-entries",
    ),
    Mistake(
        "the entries come from the first column, but the minors belong to the first row.",
        {"A[0, j] * ": "A[j, 0] * "},
        id="column-entries",
    ),
    Mistake(
        "every minor leaves out the first column. Leave out the entry's own column.",
        {"k != j": "k != 0"},
        id="same-minor",
    ),
    Mistake(
        "the smallest case that you answer has two rows. A single entry is a matrix too.",
        SMALL,
        id="no-single-entry",
    ),
    Mistake(
        "you add and subtract the products along the diagonals. That rule holds only for 3 rows.",
        {
            "    total = 0.0\n": "    import math\n    if n > 2:\n        return sum(s * math.prod("
            "A[i, (j + (s * i if s > 0 else n - 1 - i)) % n] for i in range(n)) "
            "for j in range(n) for s in (1, -1))\n    total = 0.0\n"
        },
        id="diagonals",
    ),
    Mistake(
        "a matrix with a single entry gets the determinant 1. It is that entry.",
        {"return A[0, 0]": "return 1"},
        id="single-entry-one",
    ),
    Mistake(
        "for three or more rows the signs begin with minus. The first column, j = 0, has a plus.",
        {SIGN: "(-1) ** (j + 1) * ", **SMALL},
        id="minus-above-two",
    ),
    Mistake(
        "ad - bc is the determinant only for two rows. A larger matrix needs its minors.",
        {**SMALL, "if n == 1:": "if True:"},
        id="two-rows-only",
    ),
    Mistake(
        "the minors shrink until nothing is left, so every term is 0. Answer the smallest case "
        "directly.",
        {"if n == 1:": "if False:"},
        id="no-smallest-case",
    ),
    Mistake(
        "the minor leaves out row j. Along the first row, it is always row 0 that is crossed out.",
        {"in A[1:]": "in [*A[:j], *A[j + 1 :]]"},
        id="row-j-left-out",
    ),
]
