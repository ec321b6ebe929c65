from hypothesis import strategies as st

from fromscratch import Matrix, svd
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import matrices

FORBIDDEN = [svd]


def expected(A: Matrix) -> tuple[float, float]:
    s = svd(A).s
    return (s[-1] if len(s) == A.shape[1] else 0.0), s[0]


CHECKS = [
    Check(
        "stretch_range(A)",
        expected,
        examples=[(Matrix([[4, -2], [4, 4]]),), (Matrix([[1, -2], [0.5, 0], [3, 2]]),)],
    ),
    Check(
        "stretch_range(A)",
        expected,
        examples=[
            (Matrix([[3, 0, 0], [0, 2, 0]]),),
            (Matrix([[1, 2, 2], [2, 4, 4]]),),
            (Matrix([[1, 2, 3], [4, 5, 6]]),),
            (Matrix([[1, 1, 1], [1, 1, 1]]),),
            (Matrix([[1, 2, 3, 4], [2, 3, 5, 7]]),),
        ],
        inputs=st.tuples(matrices((1, 3), (1, 3)).map(lambda A: A.map(round))),
        absolute=1e-4,
        about="If the columns are dependent, then some unit vector is sent to 0.",
    ),
]

MISTAKES = [
    Mistake(
        "these are the squared lengths. Take their square roots.",
        {"return least, most": "return least**2, most**2"},
        id="no-root",
    ),
    Mistake(
        "the largest stretch comes first. The smallest must.",
        {"return least, most": "return most, least"},
        id="swapped",
    ),
    Mistake(
        "you try only the directions of the axes. The extremes usually lie between them.",
        {"values, _ = eigh(A.T @ A)": "values = sorted(a @ a for a in A.T)"},
        id="columns-only",
    ),
    Mistake(
        "you measure the stretches of the transpose of A. Its inputs have another size.",
        {"eigh(A.T @ A)": "eigh(A @ A.T)"},
        id="transposed",
    ),
    Mistake(
        "rounding has made an eigenvalue slightly negative, and it has no root. Treat it as 0.",
        {"max(values[0], 0)": "values[0]"},
        id="negative-root",
    ),
]
