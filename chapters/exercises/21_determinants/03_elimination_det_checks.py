from fromscratch import Matrix, det, linalg
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import square_systems

FORBIDDEN = [linalg]

CHECKS = [
    Check(
        "elimination_det(A)",
        lambda A: det(A),
        examples=[
            (Matrix([[0, 2], [3, 1]]),),
            (Matrix([[4, 1], [2, -3]]),),
            (Matrix([[0, 0, 2], [5, 0, 0], [0, 0.5, 0]]),),
            (Matrix([[0, 0, 1], [0, 2, 0], [3, 1, 1]]),),
            (Matrix([[5, 1, 0], [1, 4, 1], [0, 1, -3]]),),
            (Matrix([[1, 2], [2, 4]]),),
            (Matrix([[0, 2], [-3, 1]]),),
            (Matrix([[-4, 2, 1], [2, -1, 3], [1, -3, -2]]),),
            (Matrix([[1, 2, 3, 1], [2, 1, -1, 4], [-6, 1, 3, 2], [3, -2, 1, 5]]),),
            (Matrix([[-3]]),),
        ],
        inputs=square_systems().map(lambda system: system[:1]),
    ),
]

FLIP, KEEP = "result = -result", "result *= U[k, k]\n        U[k] = U[k] / U[k, k]"
NO_SIGN = Mistake(
    "a swap of two rows changes the determinant's sign, and that is not recorded.",
    {FLIP: "pass"},
    id="swap-ignored",
)
NO_PIVOT = Mistake(
    "each pivot is lost when its row is divided by it. Multiply the result by it first.",
    {KEEP: "U[k] = U[k] / U[k, k]"},
    id="scaling-ignored",
)
ALWAYS = Mistake(
    "the sign changes in every column, even when the pivot's row stays where it is.",
    {"best != k": "True"},
    id="always-flips",
)
MISTAKES = [
    NO_SIGN,
    NO_PIVOT,
    NO_SIGN.along_with(NO_PIVOT),
    ALWAYS,
    ALWAYS.along_with(NO_PIVOT),
    Mistake(
        "the result is divided by each pivot. The row was divided, so multiply to make up for it.",
        {KEEP: "result /= U[k, k]\n        U[k] = U[k] / U[k, k]"},
        id="divides",
    ),
    Mistake(
        "the sign changes only once, however many swaps there are. Two swaps cancel.",
        {
            "result = 1.0": "result, sign = 1.0, 1",
            FLIP: "sign = -1",
            "return result": "return sign * result",
        },
        id="one-flip",
    ),
    Mistake(
        "a swap sets the result to -1, which forgets the earlier pivots and swaps.",
        {FLIP: "result = -1.0"},
        id="resets",
    ),
    Mistake(
        "the pivot is read before the swap has brought it up.",
        {
            KEEP: "U[k] = U[k] / U[k, k]",
            "        if best != k": "        result *= U[k, k]\n        if best != k",
        },
        id="pivot-before-swap",
    ),
    Mistake(
        "the row is no longer divided by its pivot, but the loop below needs a pivot of 1.",
        {KEEP: "pass"},
        id="row-not-divided",
    ),
    Mistake(
        "the result is multiplied by the pivot's size. Its sign counts too.",
        {KEEP: "result *= abs(U[k, k])\n        U[k] = U[k] / U[k, k]"},
        id="unsigned-pivot",
    ),
    Mistake(
        "the sign depends on how far apart the rows are. Any swap of two rows changes it exactly "
        "once.",
        {FLIP: "result *= (-1) ** (best - k)"},
        id="distance",
    ),
]
