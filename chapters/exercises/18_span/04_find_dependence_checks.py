from fromscratch import Matrix, Vector, eigenspace, null_space, solution_set, svd
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import matrices

FORBIDDEN = [null_space, solution_set, eigenspace, svd]


def expected(A: Matrix) -> Vector:
    return (0 - null_space(A.exact()).column(0)).map(float)


def any_right_answer(A: Matrix, x: object) -> object:
    """Every right answer becomes the expected one. A wrong one stays as it is."""
    fits = isinstance(x, Vector) and len(x) == A.shape[1]
    if isinstance(x, Vector) and fits and (A @ x).norm() < 1e-7 * x.norm():
        return expected(A)
    return x


def with_a_sum(A: Matrix) -> tuple[Matrix]:
    columns = list(A.map(round).T)
    return (Matrix.from_columns([*columns, columns[0] + columns[-1]]),)


CODE = "any_right_answer(A, find_dependence(A))"
HELPERS = {"any_right_answer": any_right_answer}
ABOUT = "Any weights pass, if they are not all 0 and combine the columns to zeros."
CHECKS = [
    Check(
        CODE,
        expected,
        examples=[
            (Matrix([[1, 3], [2, 6]]),),
            (Matrix([[1, 1, 3], [2, 1, 5], [1, 3, 5]]),),
            (Matrix([[2, -1], [-4, 2], [6, -3]]),),
        ],
        helpers=HELPERS,
        about=ABOUT,
    ),
    Check(
        CODE,
        expected,
        examples=[
            (Matrix([[1, 2, 0], [2, 4, 1], [0, 0, 3]]),),
            (Matrix([[0, 1], [0, 2]]),),
            (Matrix([[1, 1, 3, 0], [2, 1, 5, 0], [1, 3, 5, 1]]),),
        ],
        helpers=HELPERS,
        about=f"Here the last column has a pivot. {ABOUT}",
    ),
    Check(
        CODE,
        expected,
        examples=[(Matrix([[1, 2, 4], [3, 4, 10]]),), (Matrix([[2, 1, 5, 0]]),)],
        inputs=matrices((1, 3), (1, 3)).map(with_a_sum),
        helpers=HELPERS,
        about=f"There may be more columns than rows. {ABOUT}",
    ),
]

OWN = "weights[free] = -1"
MISTAKES = [
    Mistake(
        "all the weights are 0. That works for any vectors, so it proves nothing.",
        {"return weights": "return 0 * weights"},
        id="all-zero",
    ),
    Mistake(
        "the recipe and the column that it makes are added. One must be subtracted from the other.",
        {OWN: "weights[free] = 1"},
        id="same-sign",
    ),
    Mistake(
        "your weights make the dependent column, and not zero. Give that column the weight -1.",
        {OWN: "pass"},
        id="recipe-only",
    ),
    Mistake(
        "the recipe is read from A. It stands in the rref of A.",
        {"weights[i] = R[i, free]": "weights[i] = A[i, free]"},
        id="not-reduced",
    ),
    Mistake(
        "you always take the last column, but that one may have a pivot. Look for one without.",
        {"    weights = Vector": "    free = A.shape[1] - 1\n    weights = Vector"},
        id="last-column",
    ),
    Mistake(
        "you follow the diagonal past the last row. When the rows run out, the next column has no "
        "pivot.",
        {"free < len(R) and ": ""},
        id="past-last-row",
    ),
    Mistake(
        "you return a column of the rref as it stands. That is a recipe for the column, and the "
        "column itself still needs the weight -1.",
        {"return weights": "return R.column(free)"},
        id="bare-column",
    ),
    Mistake(
        "you give one weight for each row. There must be one for each column.",
        {"Vector.zeros(A.shape[1])": "Vector.zeros(len(A))"},
        id="one-per-row",
    ),
]
