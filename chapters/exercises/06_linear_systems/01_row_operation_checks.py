from hypothesis import strategies as st

from fromscratch import Matrix, linalg
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import matrices, numbers

FORBIDDEN = [linalg]


def expected(A: Matrix, target: int, source: int, factor: float) -> Matrix:
    elementary = Matrix.identity(len(A))
    elementary[target, source] = -factor
    return elementary @ A


@st.composite
def operations(draw: st.DrawFn) -> tuple[Matrix, int, int, float]:
    A = draw(matrices((2, 4), (1, 3)))
    target, source, *_ = draw(st.permutations(range(len(A))))
    return A, target, source, draw(numbers)


CHECKS = [
    Check(
        "row_operation(A, target, source, factor)",
        expected,
        examples=[(Matrix([[2], [7]]), 1, 0, 3), (Matrix([[2, 1], [6, 8]]), 0, 1, 0.5)],
        inputs=operations(),
    ),
]

MISTAKES = [
    Mistake(
        "you work on A itself. Matrix(A) makes a copy, but B = A copies nothing.",
        {"B = Matrix(A)": "B = A"},
        id="no-copy",
    ),
    Mistake("the sign is wrong: the multiple is added.", {"A[target] -": "A[target] +"}, id="sign"),
    Mistake(
        "target and source have changed places.",
        {"B = Matrix(A)": "B, target, source = Matrix(A), source, target"},
        id="rows-swapped",
    ),
    Mistake(
        "you return the new row alone. Put it into a copy of A, and return that.",
        {"return B": "return B[target]"},
        id="row-only",
    ),
    Mistake(
        "the factor multiplies the target row. It belongs to the source row.",
        {"A[target] - factor * A[source]": "factor * A[target] - A[source]"},
        id="factor-on-target",
    ),
]
