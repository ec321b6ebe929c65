from hypothesis import strategies as st

from fromscratch import Matrix, Vector, diagonalize, eigenspace, eigh, outer, power_iteration
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vector_pairs

FORBIDDEN = [eigenspace, diagonalize, eigh, power_iteration]


def expected(A: Matrix, value: float) -> Vector:
    return eigenspace(A, value).column(0)


def any_eigenvector(A: Matrix, value: float, v: object) -> object:
    """Every right answer becomes the expected one. A wrong one stays as it is."""
    if not isinstance(v, Vector) or len(v) != len(A):
        return v
    return expected(A, value) if (A @ v - value * v).norm() < 1e-7 * v.norm() else v


def with_value(pair: tuple[Vector, Vector], shift: int) -> tuple[Matrix, float]:
    """outer(u, w) multiplies u by the dot product of w and u."""
    u, w = (each.map(round) for each in pair)
    return outer(u, w) + shift * Matrix.identity(len(u)), w @ u + shift


CODE = "any_eigenvector(A, value, find_eigenvector(A, value))"
HELPERS = {"any_eigenvector": any_eigenvector}
ABOUT = "Any other eigenvector for this value passes too."
CHECKS = [
    Check(
        CODE,
        expected,
        examples=[
            (Matrix([[4, -2], [1, 1]]), 3),
            (Matrix([[1, 2], [1, 0]]), -1),
            (Matrix([[2, 0], [3, 5]]), 2),
            (Matrix([[1, 3], [1, -1]]), 2),
            (Matrix([[1, 2], [3, 6]]), 7),
            (Matrix([[2, 2], [1, 3]]), 1),
            (Matrix([[3, 3], [0, 5]]), 3),
            (Matrix([[1, 2, 0], [0, 3, 1], [0, 0, 4]]), 4),
        ],
        helpers=HELPERS,
        about=ABOUT,
    ),
    Check(
        CODE,
        expected,
        examples=[
            (Matrix([[1, 2], [2, 4]]), 0),
            (Matrix([[3, 1, 1], [1, 3, 1], [1, 1, 3]]), 2),
            (Matrix([[5, 0], [0, 5]]), 5),
        ],
        inputs=st.builds(with_value, vector_pairs((2, 3)), st.integers(-3, 3)),
        helpers=HELPERS,
        about=ABOUT,
    ),
]

SHIFT, TAKE = "A - value * Matrix.identity(len(A))", "null_space(shifted).column(0)"
MISTAKES = [
    Mistake(
        "you take the null space of A itself. First subtract the value from the diagonal.",
        {SHIFT: "A"},
        id="not-shifted",
    ),
    Mistake(
        "the value is added to the diagonal. It must be subtracted.",
        {SHIFT: "A + value * Matrix.identity(len(A))"},
        id="added",
    ),
    Mistake(
        "the value is taken from every entry. Take it only from the diagonal.",
        {SHIFT: "A - value"},
        id="every-entry",
    ),
    Mistake(
        "you take a row of the null space's Matrix. Its basis vectors are the columns.",
        {TAKE: "null_space(shifted)[0]"},
        id="row",
    ),
    Mistake(
        "you return the whole basis, as a Matrix. Take one of its columns.",
        {TAKE: "null_space(shifted)"},
        id="whole-basis",
    ),
    Mistake(
        "this is an eigenvector of the transpose, which has the same eigenvalues but other "
        "eigenvectors.",
        {TAKE: "null_space(shifted.T).column(0)"},
        id="transposed",
    ),
    Mistake(
        "the zero vector fits every value, so it does not count as an eigenvector.",
        {TAKE: "Vector.zeros(len(A))"},
        id="zero",
    ),
    Mistake(
        "1 is taken from the diagonal, whatever the eigenvalue is.",
        {SHIFT: "A - Matrix.identity(len(A))"},
        id="one-subtracted",
    ),
    Mistake(
        "the identity matrix always has two rows. It must be as large as A.",
        {"identity(len(A))": "identity(2)"},
        id="two-rows",
    ),
    Mistake(
        "you take a column of the shifted matrix. An eigenvector is in its null space.",
        {TAKE: "shifted.column(0)"},
        id="column-of-shifted",
    ),
    Mistake(
        "A is row reduced before the value is subtracted. Row operations change the eigenvalues, "
        "so subtract first.",
        {"shifted = A -": "shifted = rref(A) -", "Vector, null_space": "Vector, null_space, rref"},
        id="reduced-first",
    ),
]
