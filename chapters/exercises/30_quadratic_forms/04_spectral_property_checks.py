from fromscratch import Matrix, diagonalize, eigenvalues, eigh, svd
from fromscratch.course import Check, Function, Mistake
from fromscratch.course.impostors import near_misses

FORBIDDEN = [diagonalize, eigenvalues, eigh, svd]


def giving(Q: str, values: str) -> Function:
    return Function(f"lambda A: ({Q}, Vector({values}))")


A = Matrix([[5, 2], [2, 2]])
TURN = "Matrix([[2, -1], [1, 2]]) / 5**0.5"
TWICE = Matrix([[2, 0], [0, 2]])
NEARLY = [
    *near_misses("lambda A: (Matrix.identity(2), Vector(2, 2) + error)", 2, by=0.01),
    *near_misses("lambda A: (Matrix.identity(2) + error, Vector(2, 2))", (2, 2), by=0.01),
]

CHECKS = [
    Check(
        "spectral_property(decompose, A)",
        lambda decompose, A: True,
        examples=[
            (giving("Matrix([[0, 1], [1, 0]])", "3, 2"), Matrix([[2, 0], [0, 3]])),
            (giving(TURN, "6, 1"), A),
            (giving("Matrix([[1, 2], [-2, 1]]) / 5**0.5", "1, 6"), A),
            (giving(TURN, "2, 2"), TWICE),
            (giving(TURN, "0, -5"), Matrix([[-1, 2], [2, -4]])),
            (
                giving("Matrix([[1, -2, 2], [2, -1, -2], [2, 2, 1]]) / 3", "5, 2, -1"),
                Matrix([[1, 2, 0], [2, 2, 2], [0, 2, 3]]),
            ),
        ],
        about="This decomposition is right, so the property must hold.",
    ),
    Check(
        "spectral_property(decompose, A)",
        lambda decompose, A: False,
        examples=[
            (giving(TURN, "1, 6"), A),
            (giving("Matrix([[2, -1], [1, 2]])", "1.2, 0.2"), A),
            (giving("Matrix([[1, 0.6], [0, 0.8]])", "2, 2"), TWICE),
            (giving("Matrix([[1, 0.6], [0, 0.8]])", "2, 0"), Matrix([[2, 0], [0, 0]])),
            (giving("Matrix([[2, -1], [1, 2]])", "6, 1"), A),
            (giving("Matrix([[0, 0], [0, 0]])", "6, 1"), A),
            (giving("Matrix.identity(2)", "5, 2"), A),
            (giving("Matrix.identity(3)", "1, 1, 2"), Matrix.identity(3)),
            *((wrong, TWICE) for wrong in NEARLY),
        ],
        about="This decomposition is an impostor, so the property must fail.",
    ),
]

BOTH = "fits and is_orthogonal"
MISTAKES = [
    Mistake(
        "every impostor obeys your laws too, so they tell nothing apart.",
        {BOTH: "True"},
        id="too-weak",
    ),
    Mistake(
        "the right product is not enough. Q must also be orthogonal.",
        {BOTH: "fits"},
        id="product-only",
    ),
    Mistake(
        "you test that the columns of Q are eigenvectors, but not that they are orthonormal.",
        {BOTH: "fits", "Q @ D @ Q.T - A": "A @ Q - Q @ D"},
        id="eigenvectors-only",
    ),
    Mistake(
        "none of your laws ties Q and the eigenvalues to A.",
        {BOTH: "is_orthogonal"},
        id="ignores-a",
    ),
    Mistake(
        "you test the lengths of the columns of Q, but not the angles between them.",
        {"Q.T @ Q - identity": "(Q.T @ Q) * identity - identity"},
        id="lengths-only",
    ),
    Mistake(
        "Q and its transpose have changed places in the product, so a right answer is refused.",
        {"Q @ D @ Q.T": "Q.T @ D @ Q"},
        id="transposed",
    ),
]
