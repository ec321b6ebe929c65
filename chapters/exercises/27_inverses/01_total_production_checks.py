from hypothesis import strategies as st

from fromscratch import Matrix, solve
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import matrices


def expected(A: Matrix, D: Matrix) -> Matrix:
    return Matrix([solve(Matrix.identity(len(A)) - A.T, month) for month in D])


# The entries of each row add up to less than 1, so there is exactly one solution.
recipes = matrices(3, 3).map(lambda A: A.map(lambda entry: round(abs(entry)) % 4 / 10))

CHECKS = [
    Check(
        "total_production(A, D)",
        expected,
        examples=[
            (Matrix([[0.5, 0.25], [0.2, 0.4]]), Matrix([[10, 20], [30, 5]])),
            (Matrix([[0, 0.5], [0, 0]]), Matrix([[10, 1]])),
            (Matrix([[0, 0.2, 0.1], [0.3, 0, 0], [0, 0.5, 0.2]]), Matrix([[1, 2, 3], [4, 0, 1.5]])),
        ],
        inputs=st.tuples(recipes, matrices((1, 3), 3).map(abs)),
    ),
]

RESULT = "D @ inverse(identity - A)"
MISTAKES = [
    Mistake(
        "the inverse is on the wrong side. A stands on the right of X, so multiply on the right.",
        {RESULT: "inverse(identity - A) @ D"},
        id="wrong-side",
    ),
    Mistake(
        "each entry of A is subtracted from 1. X alone is X times the identity matrix.",
        {"identity - A": "1 - A"},
        id="one-for-identity",
    ),
    Mistake(
        "every sign is wrong. Moving XA to the left gives X minus XA.",
        {"identity - A": "A - identity"},
        id="opposite-sign",
    ),
    Mistake(
        "the inverse of a difference is not the difference of the inverses. Subtract first.",
        {RESULT: "D @ (identity - inverse(A))"},
        id="inverse-of-each",
    ),
    Mistake(
        "you multiply by the factor that stands beside X. To remove it, use its inverse.",
        {RESULT: "D @ (identity - A)"},
        id="not-inverted",
    ),
]
