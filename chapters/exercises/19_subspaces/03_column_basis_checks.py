from fromscratch import Matrix, Vector, column_space, project, rank, row_space
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import matrices

FORBIDDEN = [column_space, row_space]


def expected(A: Matrix) -> list[Vector]:
    return list(column_space(A).T)


def any_basis(A: Matrix, vectors: object) -> object:
    """Every right answer becomes the expected one. A wrong one stays as it is."""
    right = expected(A)
    if not isinstance(vectors, list) or len(vectors) != len(right) or not right:
        return vectors
    if not all(isinstance(v, Vector) and len(v) == len(A) for v in vectors):
        return vectors
    are_inside = all((v - project(v, A)).norm() < 1e-7 * v.norm() for v in vectors)
    return right if are_inside and rank(Matrix(vectors)) == len(right) else vectors


CHECKS = [
    Check(
        "any_basis(A, column_basis(A))",
        expected,
        examples=[
            (Matrix([[1, 3], [2, 6]]),),
            (Matrix([[1, 0, 0], [0, 0, 1], [0, 0, 0]]),),
            (Matrix([[1, 2, 0], [3, 1, 0], [1, 1, 0]]),),
            (Matrix([[1, 0, 1], [0, 1, 1], [1, 1, 2]]),),
            (Matrix([[1, 2, 0], [2, 4, 1], [3, 6, 1]]),),
            (Matrix([[0, 2, -1, 1], [0, -4, 2, 0], [0, 2, -1, 3]]),),
        ],
        inputs=matrices((2, 4), (1, 3)).map(lambda A: (A.map(round),)),
        helpers={"any_basis": any_basis},
        about="Any other basis of the column space passes too.",
    ),
]

TAKE = "basis.append(A.column(j))"
MISTAKES = [
    Mistake(
        "the columns are taken from the rref. Row operations change the column space.",
        {TAKE: "basis.append(R.column(j))"},
        id="columns-of-rref",
    ),
    Mistake(
        "the rows of the rref are a basis of the row space, which is another space.",
        {TAKE: "basis.append(row)"},
        id="row-space",
    ),
    Mistake(
        "you take the first columns of A, but those may be dependent. Take the pivot columns.",
        {TAKE: "basis.append(A.column(len(basis)))"},
        id="first-columns",
    ),
    Mistake(
        "all the columns together span the space, but they need not be independent.",
        {"return basis": "return list(A.T)"},
        id="all-columns",
    ),
    Mistake(
        "you take rows of A. A[j] is a row, and A.column(j) is a column.",
        {TAKE: "basis.append(A[j])"},
        id="rows-of-a",
    ),
    Mistake(
        "you take a row of the rref. The basis needs the pivot columns of A.",
        {TAKE: "basis.append(R[j])"},
        id="rows-of-rref",
    ),
]
