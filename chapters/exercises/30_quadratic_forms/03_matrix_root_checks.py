import math

from fromscratch import Matrix, eigh, outer
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import matrices


def expected(A: Matrix) -> Matrix:
    values, Q = eigh(A)
    parts = [math.sqrt(value) * outer(u, u) for value, u in zip(values, Q.T)]
    return sum(parts, Matrix.zeros(*A.shape))


def bowl(X: Matrix) -> tuple[Matrix]:
    return (X.map(round).T @ X.map(round) + Matrix.identity(X.shape[1]),)


CHECKS = [
    Check(
        "matrix_root(A)",
        expected,
        examples=[
            (Matrix([[10, 5], [5, 5]]),),
            (Matrix([[5, -5, 1], [-5, 11, -7], [1, -7, 17]]),),
            (Matrix([[0.25, 0], [0, 0.25]]),),
        ],
        inputs=matrices((1, 3), (1, 3)).map(bowl),
    ),
]

PRODUCT = "Q @ D @ Q.T"
MISTAKES = [
    Mistake(
        "you take the root of each entry. That undoes A ** 2, but not the matrix product.",
        {PRODUCT: "A.map(math.sqrt)"},
        id="entry-by-entry",
    ),
    Mistake(
        "this is the root in the principal axes. Use Q to go back to the usual axes.",
        {PRODUCT: "D"},
        id="diagonal-only",
    ),
    Mistake(
        "you build A again. The eigenvalues of R are the square roots of those of A.",
        {"math.sqrt(values[i])": "values[i]"},
        id="no-root",
    ),
    Mistake(
        "Q and its transpose have changed places. The transpose acts first, so it is on the right.",
        {PRODUCT: "Q.T @ D @ Q"},
        id="transposed",
    ),
    Mistake(
        "the last factor, the transpose of Q, is missing.", {PRODUCT: "Q @ D"}, id="two-factors"
    ),
]
