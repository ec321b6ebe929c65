from hypothesis import strategies as st

from fromscratch import Matrix, linalg
from fromscratch.course import Check, Mistake

FORBIDDEN = [linalg]


def expected(R: Matrix) -> list[int]:
    return [[entry != 0 for entry in row].index(True) for row in R if any(row)]


def staircase(pivots: set[int], entry: float) -> tuple[Matrix]:
    rows = [[0] * j + [entry] * (5 - j) for j in sorted(pivots)]
    return (Matrix([*rows, [0] * 5]),)


CHECKS = [
    Check(
        "pivot_columns(R)",
        expected,
        examples=[
            (Matrix([[1, 4, 0], [0, 0, 1]]),),
            (Matrix([[2, 1], [0, -3]]),),
            (Matrix([[0, 0.5, 1, 3], [0, 0, 0, -1], [0, 0, 0, 0]]),),
            (Matrix([[1, 2, 3], [0, 4, 5]]),),
        ],
    ),
    Check(
        "pivot_columns(R)",
        expected,
        examples=[(Matrix([[0, 0]]),), (Matrix([[3], [0], [0]]),)],
        inputs=st.builds(staircase, st.sets(st.integers(0, 4)), st.sampled_from([1, 2, -0.5])),
    ),
]

TEST, NOTE = "row[j] != 0", "pivots.append(j)"
MISTAKES = [
    Mistake(
        "every entry that is not zero is counted. Only the first in each row is a pivot.",
        {"break": "pass"},
        id="every-entry",
    ),
    Mistake(
        "you list every column that is not all zeros. A column counts only if a row begins in it.",
        {"return pivots": "return [j for j, column in enumerate(R.T) if any(column)]"},
        id="nonzero-columns",
    ),
    Mistake(
        "you look for a 1. Before it is reduced, a pivot can be any number but 0.",
        {TEST: "row[j] == 1"},
        id="ones-only",
    ),
    Mistake(
        "negative entries are passed over, but a pivot can be negative.",
        {TEST: "row[j] > 0"},
        id="positive-only",
    ),
    Mistake(
        "you look only at the diagonal. After a column with no pivot, the pivots lie to its right.",
        {"return pivots": "return [j for j in range(min(R.shape)) if R[j, j] != 0]"},
        id="diagonal-only",
    ),
    Mistake(
        "you list the rows that have a pivot, and not their columns.",
        {NOTE: "pivots.append(len(pivots))"},
        id="rows",
    ),
    Mistake(
        "you list the pivots' values, and not their positions.",
        {NOTE: "pivots.append(row[j])"},
        id="values",
    ),
    Mistake(
        "the columns are counted from 1. Count from 0 here.",
        {NOTE: "pivots.append(j + 1)"},
        id="from-one",
    ),
    Mistake(
        "each row is searched only as far as the number of rows. The matrix may be wider than "
        "that.",
        {"range(len(row))": "range(min(R.shape))"},
        id="square",
    ),
    Mistake(
        "you search past the end of a row of zeros. Such a row has no pivot.",
        {"range(len(row))": "range(len(row) + 1)"},
        id="zero-row",
    ),
    Mistake(
        "you look below the last row. When every row has its pivot, there are no more.",
        {
            "return pivots": "if len(pivots) == len(R) and pivots[-1] < R.shape[1] - 1:\n"
            "        R[len(R)]\n    return pivots"
        },
        id="past-last-row",
    ),
]
