from hypothesis import strategies as st

from fromscratch import Matrix
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import matrices

FORBIDDEN = [Matrix.T]

CHECKS = [
    Check(
        "transpose(A)",
        lambda A: A.T,
        examples=[(Matrix([[1, 2]]),), (Matrix([[1], [2]]),), (Matrix([[1, 2], [3, 4]]),)],
        inputs=st.tuples(matrices()),
    ),
]

MISTAKES = [
    Mistake(
        "the result is a copy of A. The outer loop must go over A's columns, not its rows.",
        {"for i in range(m)] for j in range(n)": "for j in range(n)] for i in range(m)"},
        id="copy",
    ),
    Mistake(
        "the numbers of rows and columns are mixed up, which only a square matrix forgives.",
        {"m, n = A.shape": "n, m = A.shape"},
        id="sizes-swapped",
    ),
    Mistake(
        "the matrix is taken to be square. Its rows and columns need a count each.",
        {"m, n = A.shape": "m = n = len(A)"},
        id="assumes-square",
    ),
    Mistake(
        "the rows are put in reverse order. Each row must become a column.",
        {"Matrix([[A[i, j] for i in range(m)] for j in range(n)])": "A[::-1]"},
        id="mirrored",
    ),
    Mistake(
        "each row is turned back to front. It must become a column.",
        {"Matrix([[A[i, j] for i in range(m)] for j in range(n)])": "A[:, ::-1]"},
        id="rows-reversed",
    ),
]
