from fromscratch import Matrix, diagonalize, eigenvalues, eigh, inverse
from fromscratch.course import Check, Function, Mistake
from fromscratch.course.impostors import near_misses

FORBIDDEN = [diagonalize, eigenvalues, eigh]


def giving(P: list[list[float]], D: list[list[float]]) -> Function:
    return Function(f"lambda A: (Matrix({P}), Matrix({D}))")


A = Matrix([[1, 2], [1, 0]])
VECTORS: list[list[float]] = [[2, -1], [1, 1]]
VALUES: list[list[float]] = [[2, 0], [0, -1]]
PHI, PSI = (1 + 5**0.5) / 2, (1 - 5**0.5) / 2
TRIANGLE = Matrix([[2, 0, 0], [0, 2, 1], [0, 0, 3]])
UNCHANGED = Function("lambda A: (Matrix.identity(len(A)), A)")
NEARLY = [
    *near_misses("lambda A: (Matrix.identity(2), A + error * Matrix.identity(2))", 2, by=0.01),
    *near_misses(
        "lambda A: (Matrix.identity(2) + error * Matrix([[0, 1], [1, 0]]), A)", 2, by=0.01
    ),
]


def nearly_diagonal(above: float, below: float) -> tuple[Function, Matrix]:
    """P and D fit A, but D is not quite diagonal."""
    D = [[2, above], [below, -1]]
    return giving(VECTORS, D), Matrix(VECTORS) @ Matrix(D) @ inverse(Matrix(VECTORS))


CHECKS = [
    Check(
        "eigen_property(diagonalize, A)",
        lambda diagonalize, A: True,
        examples=[
            (giving(VECTORS, VALUES), A),
            (giving([[3, 2], [-3, 1]], [[-1, 0], [0, 2]]), A),
            (giving([[1, 2], [1, 1]], [[2, 0], [0, 3]]), Matrix([[4, -2], [1, 1]])),
            (giving([[-2, 1], [1, 2]], [[0, 0], [0, 5]]), Matrix([[1, 2], [2, 4]])),
            (
                giving([[1, 0, 0], [0, 1, 1], [0, 0, 1]], [[2, 0, 0], [0, 2, 0], [0, 0, 3]]),
                TRIANGLE,
            ),
            (giving([[PHI, PSI], [1, 1]], [[PHI, 0], [0, PSI]]), Matrix([[1, 1], [1, 0]])),
            (giving([[5, 1], [1, -1]], [[1, 0], [0, 0.4]]), Matrix([[0.9, 0.5], [0.1, 0.5]])),
        ],
        about="This diagonalization is right, so the property must hold.",
    ),
    Check(
        "eigen_property(diagonalize, A)",
        lambda diagonalize, A: False,
        examples=[
            (giving(VECTORS, [[-1, 0], [0, 2]]), A),
            (giving([[0, 0], [0, 0]], VALUES), A),
            (giving([[2, 4], [1, 2]], [[2, 0], [0, 2]]), A),
            (UNCHANGED, A),
            (giving([[2, 1], [1, 1]], VALUES), A),
            *((UNCHANGED, B) for B in (Matrix([[2, 1], [1, 2]]), TRIANGLE, TRIANGLE.T)),
            *(nearly_diagonal(*off) for off in ((3, 0), (0, 3), (3, -3))),
            *(nearly_diagonal(*off) for off in ((0.01, 0), (-0.01, 0), (0, 0.01), (0, -0.01))),
            (giving(VECTORS, [[2, 5], [0, -1]]), A),
            (giving(VECTORS, [[2, 0], [5, -1]]), A),
            *((wrong, Matrix([[2, 0], [0, 3]])) for wrong in NEARLY),
        ],
        about="This diagonalization is an impostor, so the property must fail.",
    ),
]

ALL, LAW = "fits and is_diagonal and is_invertible", "A @ P - P @ D"
MISTAKES = [
    Mistake(
        "every impostor obeys your laws too, so they tell nothing apart.",
        {ALL: "True"},
        id="too-weak",
    ),
    Mistake(
        "AP = PD is not enough. D must also be diagonal, and P invertible.",
        {ALL: "fits"},
        id="product-only",
    ),
    Mistake(
        "a P with dependent columns gets through.", {ALL: "fits and is_diagonal"}, id="singular"
    ),
    Mistake(
        "a D that is not diagonal gets through.", {ALL: "fits and is_invertible"}, id="not-diagonal"
    ),
    Mistake(
        "none of your laws ties P and D to A.",
        {ALL: "is_diagonal and is_invertible"},
        id="ignores-a",
    ),
    Mistake(
        "none of your laws ties P and D to A, and a D that is not diagonal gets through.",
        {ALL: "is_invertible"},
        id="invertible-only",
    ),
    Mistake(
        "none of your laws ties P and D to A, and a P with dependent columns gets through.",
        {ALL: "is_diagonal"},
        id="shape-only",
    ),
    Mistake("you look only above the diagonal of D.", {"if i != j": "if i < j"}, id="above-only"),
    Mistake(
        "a negative entry off the diagonal of D gets through. Take abs first.",
        {"abs(D[i, j])": "D[i, j]"},
        id="no-abs",
    ),
    Mistake(
        "you invert P before you know that it has an inverse. Test its rank first.",
        {LAW: "A - P @ D @ inverse(P)", "import Matrix, rank": "import Matrix, inverse, rank"},
        id="inverts-singular",
    ),
    Mistake(
        "a P gets through if it has no column of zeros. Its columns must be independent.",
        {"rank(P) == n": "all(any(v) for v in P.T)"},
        id="no-zero-column",
    ),
    Mistake(
        "a P with a negative determinant is refused, but it is invertible too.",
        {"rank(P) == n": "det(P) > 1e-6", "import Matrix, rank": "import Matrix, det"},
        id="positive-determinant",
    ),
    Mistake(
        "a symmetric D gets through. Every entry off its diagonal must be 0.",
        {"abs(D[i, j])": "abs(D[i, j] - D[j, i])"},
        id="symmetric",
    ),
    Mistake(
        "you look only at the first two rows and columns of D. It can be larger.",
        {"for i in range(n) for j in range(n)": "for i in range(2) for j in range(2)"},
        id="two-rows",
    ),
    Mistake(
        "you invert P before you know that it has an inverse, and you do not test that D is "
        "diagonal.",
        {
            LAW: "A - P @ D @ inverse(P)",
            ALL: "fits",
            "import Matrix, rank": "import Matrix, inverse, rank",
        },
        id="inverse-only",
    ),
    Mistake(
        "a D with a 0 on its diagonal is refused. But 0 can be an eigenvalue: only P must be "
        "invertible.",
        {"rank(P) == n": "rank(P) == rank(D) == n"},
        id="refuses-zero-value",
    ),
    Mistake(
        "you test the eigenvalues on the diagonal of D, but not that its other entries are 0.",
        {LAW: "A @ P - P @ (D * Matrix.identity(n))", ALL: "fits and is_invertible"},
        id="diagonal-only",
    ),
]
