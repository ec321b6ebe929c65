from hypothesis import strategies as st

from fromscratch import Matrix, Vector, coordinates, in_span, solution_set
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import datasets

FORBIDDEN = [in_span, solution_set, coordinates]


def whole(data: tuple[Matrix, Vector, Vector], is_reachable: bool) -> tuple[Vector, Matrix]:
    A, v, weights = data[0].map(round), data[1].map(round), data[2].map(round)
    return A @ weights if is_reachable else v, A


LINE, PLANE = Matrix([[1, 2], [2, 4]]), Matrix([[1, 1], [2, 1], [1, 3]])
MUESLI = Matrix([[1, 1, 3], [2, 1, 5], [1, 3, 5]])
CHECKS = [
    Check(
        "in_span(v, A)",
        lambda v, A: in_span(v.exact(), A.exact()),
        examples=[
            *((v, LINE) for v in (Vector(3, 6), Vector(3, 5), Vector(0, 0))),
            *((v, A) for v in (Vector(5, 8, 9), Vector(5, 8, 6)) for A in (PLANE, MUESLI)),
            (Vector(4, -1), Matrix([[1, 2], [3, 4]])),
            (Vector(4, -1), Matrix([[1, 2, 0], [3, 4, 1]])),
            (Vector(1, 0, 0), Matrix([[1, 2, 3], [1, 2, 3], [2, 4, 6]])),
            (Vector(0, 1, 0, 0), Matrix([[1], [0], [2], [0]])),
            (Vector(2, 0, 4, 0), Matrix([[1], [0], [2], [0]])),
        ],
        inputs=st.builds(whole, datasets((2, 4), (1, 3)), st.booleans()),
    ),
]

TEST = "rank(augmented) == rank(A)"
MISTAKES = [
    Mistake(
        "you compare with the number of columns of A. That is its number of pivots only if the "
        "columns are independent.",
        {TEST: "rank(augmented) == A.shape[1]"},
        id="counts-columns",
    ),
    Mistake(
        "you ask whether the columns and v together are dependent. They may be so without any help "
        "from v.",
        {TEST: "rank(augmented) <= A.shape[1]"},
        id="dependent-together",
    ),
    Mistake(
        "you ask for a pivot in every row. What matters is whether v adds a new pivot.",
        {TEST: "rank(augmented) == len(A)"},
        id="counts-rows",
    ),
    Mistake(
        "you ask whether the columns span every vector. A smaller span may still hold v.",
        {TEST: "rank(A) == len(A)"},
        id="spans-everything",
    ),
    Mistake(
        "the answer is reversed. A new pivot means that v is outside the span.",
        {TEST: "rank(augmented) > rank(A)"},
        id="reversed",
    ),
    Mistake(
        "every vector is accepted. One more column never lowers the rank: ask whether it stays the "
        "same.",
        {TEST: "rank(augmented) >= rank(A)"},
        id="always-true",
    ),
    Mistake(
        "you ask whether the columns are independent, which says nothing about v.",
        {TEST: "rank(A) == A.shape[1]"},
        id="ignores-v",
    ),
    Mistake(
        "you look for a row of zeros. With a pivot in every row of A there is none, and yet v is "
        "in the span.",
        {TEST: "rank(augmented) < len(A)"},
        id="zero-row",
    ),
]
