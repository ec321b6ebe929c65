from hypothesis import strategies as st

from fromscratch import Matrix, linalg
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import matrices

FORBIDDEN = [linalg]


def expected(A: Matrix, column: int) -> int:
    sizes = abs(A.column(column))[column:]
    return column + sizes.index(max(sizes))


CHECKS = [
    Check(
        "choose_pivot(A, column)",
        expected,
        examples=[
            (Matrix([[0, 1], [-5, 1]]), 0),
            (Matrix([[-5, 1], [2, 1]]), 0),
            (Matrix([[2, 1], [2, 3]]), 0),
            (Matrix([[1, 9], [0, 2]]), 1),
            (Matrix([[1, 9, 1], [0, 2, 1], [0, -3, 1]]), 1),
            (Matrix([[1, 0, 9], [-7, 1, 0], [3, 8, 2]]), 0),
            (Matrix([[1, 1, 1], [0, 2, 9], [0, 1, 3]]), 2),
        ],
        inputs=st.integers(2, 4).flatmap(
            lambda n: st.tuples(matrices(n, n), st.integers(0, n - 1))
        ),
    ),
]

NEW, OLD = "abs(A[i, column])", "abs(A[best, column])"
MISTAKES = [
    Mistake(
        "the comparison takes signs into account, so 0 beats -5.",
        {NEW: "A[i, column]", OLD: "A[best, column]"},
        id="no-abs",
    ),
    Mistake(
        "the best entry so far is compared with its sign on.",
        {OLD: "A[best, column]"},
        id="signed-best",
    ),
    Mistake(
        "a tie goes to the last row, not to the first.", {f"> {OLD}": f">= {OLD}"}, id="tie-to-last"
    ),
    Mistake(
        "the finished rows above the diagonal take part too.",
        {"best = column": "best = 0", "range(column + 1,": "range(1,"},
        id="finished-rows",
    ),
    Mistake(
        "you return the entry, or its size. The answer is the number of its row.",
        {"return best": "return abs(A[best, column])"},
        id="returns-entry",
    ),
    Mistake(
        "the rows are counted from the diagonal. Count them from the top of A.",
        {"return best": "return best - column"},
        id="counts-from-diagonal",
    ),
]
