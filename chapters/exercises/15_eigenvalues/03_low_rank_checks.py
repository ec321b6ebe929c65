from hypothesis import strategies as st

from fromscratch import PCA, Matrix, eigh
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import matrices

FORBIDDEN = [PCA]


def expected(A: Matrix, k: int) -> Matrix:
    """Every row's shadow on the k strongest eigenvectors of A.T @ A."""
    V = eigh(A.T @ A).vectors[:, -k:]
    return A @ V @ V.T


def with_clear_cut(A: Matrix, k: int) -> tuple[Matrix, int]:
    """Never cut between two layers that are about equally strong: either could come first."""
    squares = eigh(A.T @ A).values[::-1]
    while k < min(A.shape) and squares[k] >= 0.9 * squares[k - 1]:
        k += 1
    return A, k


SQUARE = Matrix([[4, 1, 0], [2, 3, 1], [0, 5, 2]])
CHECKS = [
    Check(
        "low_rank(A, k)",
        expected,
        examples=[
            (Matrix([[2, 1], [1, 2]]), 1),
            (Matrix([[2, 1], [1, 2]]), 2),
            (Matrix([[0, 3], [1, 0]]), 1),
            (SQUARE, 1),
            (SQUARE, 2),
            (SQUARE, 3),
            (Matrix([[1, 2], [3, 4], [5, 7]]), 1),
            (Matrix([[1, 2, 3], [4, 5, 7]]), 1),
            (Matrix([[1, 0, 2], [-3, 1, 1], [0, 4, 1], [2, 2, 5]]), 2),
            (Matrix([[1, 0, 2], [-3, 1, 1], [0, 4, 1]]), 1),
        ],
        inputs=st.builds(with_clear_cut, matrices((2, 4), (2, 3)), st.integers(1, 2)),
    ),
]

LAYERS, LAYER = "range(k)", "outer(U.column(i), Vt[i])"
MISTAKES = [
    Mistake(
        "the layers are not multiplied by their singular values.",
        {f"s[i] * {LAYER}": LAYER},
        id="no-singular-values",
    ),
    Mistake(
        "you keep one layer too many. The first k are those numbered 0 to k - 1.",
        {LAYERS: "range(min(k + 1, len(s)))"},
        id="layer-too-many",
    ),
    Mistake(
        "the strongest layer, number 0, is left out.", {LAYERS: "range(1, k)"}, id="first-left-out"
    ),
    Mistake(
        "you keep the weakest layers. svd puts the largest singular values first.",
        {LAYERS: "range(len(s) - k, len(s))"},
        id="weakest",
    ),
    Mistake(
        "each layer replaces the one before. Add them up.", {"total + s[i]": "s[i]"}, id="last-only"
    ),
    Mistake(
        "you take columns of Vt, but the directions are its rows.",
        {"Vt[i]": "Vt.column(i)"},
        id="columns-of-vt",
    ),
    Mistake(
        "you take rows of U, but the directions are its columns.",
        {"U.column(i)": "U[i]"},
        id="rows-of-u",
    ),
    Mistake(
        "all the layers are added, so A comes back whatever k is.",
        {LAYERS: "range(len(s))"},
        id="k-ignored",
    ),
    Mistake(
        "each layer is one number, as from a dot product. It should be the outer product, a "
        "Matrix.",
        {"outer(U.column(i), Vt[i])": "(U.column(i) @ Vt[i])"},
        id="dot-product",
    ),
    Mistake(
        "only layer number k is used. Add up the first k layers.",
        {"range(k)": "[k]"},
        id="one-layer",
    ),
]
