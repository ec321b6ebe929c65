from hypothesis import strategies as st

from fromscratch import Matrix, Vector, inverse
from fromscratch.course import Check, Mistake, Raises
from fromscratch.course.strategies import square_systems


def expected(A: Matrix, b: Vector) -> Vector:
    return inverse(Matrix.identity(len(A)) - A) @ b


def shrunk(system: tuple[Matrix, Vector]) -> tuple[Matrix, Vector]:
    """The sizes in each row add up to at most 1/2, so no eigenvalue is larger than that."""
    A, b = system
    return A / (2 * max(sum(abs(row)) for row in A)), b


def refusal(A: Matrix, b: Vector) -> Raises:
    return Raises(ValueError, saying="settle")


CODE = "resting_point(A, b)"
CHECKS = [
    Check(
        CODE,
        expected,
        examples=[
            (Matrix([[0.5, 0], [0.25, 0.75]]), Vector(10, 0)),
            (Matrix([[1, -1], [0.5, 0]]), Vector(3, -1)),
            (Matrix([[0.5, 10, 0], [0, -0.5, 2], [0, 0, 0.25]]), Vector(1, -2, 1.5)),
            (Matrix([[0.999]]), Vector(1)),
        ],
        inputs=st.builds(shrunk, square_systems((2, 3))),
    ),
    Check(
        CODE,
        refusal,
        examples=[
            (Matrix([[0.5, -1], [1, 0.5]]), Vector(1, 1)),
            (Matrix([[0.25, 0], [1, 2]]), Vector(1, 1)),
            (Matrix([[-2, 0], [1, 0.5]]), Vector(1, 1)),
            (Matrix([[0, -1], [1, 0]]), Vector(1, 0)),
            (Matrix([[1, 0], [0, 0]]), Vector(1, 1)),
        ],
        about="This matrix has an eigenvalue whose modulus is 1 or more.",
    ),
]

SYSTEM = "Matrix.identity(len(A)) - A"
MISTAKES = [
    Mistake(
        "the result has the opposite sign. Move Ax to the left of x = Ax + b.",
        {SYSTEM: "A - Matrix.identity(len(A))"},
        id="opposite-sign",
    ),
    Mistake(
        "you solve Ax = b. A resting point has x = Ax + b.",
        {SYSTEM: "A"},
        id="not-shifted",
    ),
    Mistake(
        "this system does not settle, although the real parts of its eigenvalues are small. Test "
        "their moduli before you solve.",
        {"abs(value)": "abs(value.real)"},
        id="real-part",
    ),
    Mistake(
        "the modulus 1 is accepted. Then a part of the state keeps its size for ever.",
        {">= 1": "> 1"},
        id="modulus-one",
    ),
    Mistake(
        "one small eigenvalue is not enough. All of them must have a modulus below 1.",
        {"abs(value) >= 1": "min(map(abs, eigenvalues(A))) >= 1"},
        id="one-eigenvalue",
    ),
]
