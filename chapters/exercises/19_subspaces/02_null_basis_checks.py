from fromscratch import Matrix, Vector, eigenspace, null_space, rank, solution_set, svd
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import matrices

FORBIDDEN = [null_space, solution_set, eigenspace, svd]


def expected(A: Matrix) -> list[Vector]:
    return list(null_space(A.exact()).map(float).T)


def any_basis(A: Matrix, vectors: object) -> object:
    """Every right answer becomes the expected one. A wrong one stays as it is."""
    right = expected(A)
    if not isinstance(vectors, list) or len(vectors) != len(right) or not right:
        return vectors
    if not all(isinstance(v, Vector) and len(v) == A.shape[1] for v in vectors):
        return vectors
    are_solutions = all((A @ v).norm() < 1e-7 * v.norm() for v in vectors)
    return right if are_solutions and rank(Matrix(vectors)) == len(right) else vectors


CODE, HELPERS = "any_basis(A, null_basis(A))", {"any_basis": any_basis}
ABOUT = "Any other basis of the null space passes too."
CHECKS = [
    Check(
        CODE,
        expected,
        examples=[
            (Matrix([[2, 6], [1, 3]]),),
            (Matrix([[1, 1, 3], [2, 1, 5]]),),
            (Matrix([[1, 2, 0, 1], [2, 4, 1, 5]]),),
            (Matrix([[2, -1, 4]]),),
        ],
        helpers=HELPERS,
        about=ABOUT,
    ),
    Check(
        CODE,
        expected,
        examples=[
            (Matrix([[1, 2], [3, 4], [5, 6]]),),
            (Matrix([[0, 1, 2], [0, 2, 4]]),),
            (Matrix([[0, 0], [0, 0]]),),
        ],
        inputs=matrices((1, 3), (2, 5)).map(lambda A: (A.map(round),)),
        helpers=HELPERS,
        about=ABOUT,
    ),
]

ENTRY = "v[pivot] = -R[i, free]"
MISTAKES = [
    Mistake(
        "the entries of the rref keep their signs. They change sign when the free variable crosses "
        "to the right side.",
        {ENTRY: "v[pivot] = R[i, free]"},
        id="sign",
    ),
    Mistake(
        "the free variable itself stays 0. Set it to 1.", {"v[free] = 1": "pass"}, id="free-zero"
    ),
    Mistake(
        "row i is taken to give unknown i. It gives the unknown in whose column it has its pivot.",
        {ENTRY: "v[i] = -R[i, free]"},
        id="row-for-pivot",
    ),
    Mistake(
        "the entries are read from A. They stand in the rref of A.",
        {ENTRY: "v[pivot] = -A[i, free]"},
        id="not-reduced",
    ),
    Mistake(
        "you find only the first vector. Each free variable gives one.",
        {"return basis": "return basis[:1]"},
        id="first-only",
    ),
    Mistake(
        "one Vector is changed and put in the list again and again. Make a new one for each free "
        "variable.",
        {"            v = Vector.zeros(n)\n": "", "basis = []": "basis, v = [], Vector.zeros(n)"},
        id="shared-vector",
    ),
    Mistake(
        "the zero vector is never part of a basis. If only 0 solves the system, the basis is "
        "empty.",
        {"return basis": "return basis or [Vector.zeros(n)]"},
        id="zero-vector",
    ),
    Mistake(
        "you return columns of the rref. A solution has one entry for each column of A: put each "
        "number at its pivot, and a 1 at the free variable.",
        {"basis.append(v)": "basis.append(-R.column(free))"},
        id="bare-columns",
    ),
    Mistake(
        "the pivots are taken to be in the first columns. A free column can come before a pivot "
        "column.",
        {"    basis = []": "    pivots = list(range(len(pivots)))\n    basis = []"},
        id="pivots-first",
    ),
    Mistake(
        "a pivot's column number is used as its row number. The first pivot is in row 0, the "
        "second in row 1, and so on.",
        {ENTRY: "v[pivot] = -R[pivot, free]"},
        id="column-for-row",
    ),
    Mistake(
        "you look for a pivot in a row of zeros, which has none. Skip such rows.",
        {"min(j for j in range(n) if row[j] != 0)": "list(row).index(1)", " if any(row)": ""},
        id="zero-row",
    ),
]
