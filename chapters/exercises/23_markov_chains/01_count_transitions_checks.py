from itertools import pairwise

from hypothesis import strategies as st

from fromscratch import Matrix
from fromscratch.course import Check, Mistake


def expected(diary: list[int], n: int) -> Matrix:
    steps = list(pairwise(diary))
    return Matrix([steps.count((j, i)) / diary[:-1].count(j) for j in range(n)] for i in range(n))


CHECKS = [
    Check(
        "count_transitions(diary, n)",
        expected,
        examples=[
            ([0, 0, 0, 0, 1, 0], 2),
            ([0, 1, 1, 1, 0, 0, 1], 2),
            ([0, 1, 2, 0, 1, 2, 2, 0, 0, 2, 1], 3),
        ],
        inputs=st.lists(st.integers(0, 2), min_size=1, max_size=8).map(
            lambda d: ([2, 0, 1, *d], 3)
        ),
    ),
]

ENTRY, SHARES = (
    "counts[after, before]",
    "Matrix.from_columns(column / sum(column) for column in counts.T)",
)
MISTAKES = [
    Mistake(
        'your matrix has "from" in the rows. Here it belongs in the columns.',
        {SHARES: f"{SHARES}.T"},
        id="transposed",
    ),
    Mistake(
        "the steps are counted backwards. The earlier day chooses the column.",
        {ENTRY: "counts[before, after]"},
        id="backwards",
    ),
    Mistake(
        "these are counts. Divide each column by its sum to get chances.",
        {SHARES: "counts"},
        id="counts",
    ),
    Mistake(
        "the rows are made to add up to 1. It is the columns that must.",
        {SHARES: "Matrix(row / sum(row) for row in counts)"},
        id="rows-sum-to-one",
    ),
    Mistake(
        "you divide by the number of all steps. Each column has its own total.",
        {"/ sum(column)": "/ (len(diary) - 1)"},
        id="all-steps",
    ),
    Mistake(
        "the last day is counted in the divisor, though no step leaves it.",
        {SHARES: "Matrix.from_columns(counts.column(j) / diary.count(j) for j in range(n))"},
        id="last-day",
    ),
    Mistake(
        "a step from the last day to the first is counted too.",
        {"range(1, len(diary))": "range(len(diary))"},
        id="wraps-round",
    ),
    Mistake("a step that happens again is not counted again.", {"+= 1": "= 1"}, id="once"),
    Mistake(
        'these are counts, with "from" in the rows. Put it in the columns, '
        "and divide each by its sum.",
        {SHARES: "counts.T"},
        id="counts-transposed",
    ),
    Mistake(
        "you divide by the number of states. Divide each column by its own sum.",
        {"/ sum(column)": "/ n"},
        id="by-states",
    ),
    Mistake(
        "a column's sum is taken again after some of its entries have been divided. Take it once, "
        "before.",
        {
            "return " + SHARES: "for j in range(n):\n        for i in range(n):\n"
            "            counts[i, j] /= sum(counts.column(j))\n    return counts"
        },
        id="sum-changes",
    ),
    Mistake(
        "the columns are given the length 1. Chances must have the sum 1.",
        {"/ sum(column)": "/ column.norm()"},
        id="unit-length",
    ),
]
