from fromscratch import Matrix, project
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import tall_systems


def expected(A: Matrix) -> Matrix:
    return Matrix.from_columns(2 * project(e, A) - e for e in Matrix.identity(len(A)))


CHECKS = [
    Check(
        "mirror_matrix(A)",
        expected,
        examples=[
            (Matrix([[2], [1]]),),
            (Matrix([[1, 0], [-1, 1], [0, -1]]),),
            (Matrix([[1, 0.5], [2, -1], [0, 3], [-2, 1]]),),
        ],
        inputs=tall_systems((1, 2)).map(lambda system: system[:1]),
    ),
]

RESULT = "2 * P - identity"
MISTAKES = [
    Mistake(
        "this matrix projects. It takes a vector to the mirror, but not on to the other side.",
        {RESULT: "P"},
        id="projects",
    ),
    Mistake(
        "this reverses the part in the mirror, and keeps the rest. Do the opposite.",
        {RESULT: "identity - 2 * P"},
        id="wrong-mirror",
    ),
    Mistake(
        "1 is subtracted from every entry. Subtract the identity matrix.",
        {RESULT: "2 * P - 1"},
        id="minus-one",
    ),
    Mistake(
        "A times its transpose is the projection matrix only if the columns are orthonormal.",
        {"A @ inverse(A.T @ A) @ A.T": "A @ A.T"},
        id="not-orthonormal",
    ),
]
