from hypothesis import strategies as st

from fromscratch import Matrix, eigenvalues
from fromscratch.course import Check, Mistake


def expected(A: Matrix) -> float:
    return min(complex(-2 / value).real for value in eigenvalues(A))


def spring(stiffness: int, friction: int) -> tuple[Matrix]:
    return (Matrix([[0, 1], [-stiffness, -friction]]),)


CHECKS = [
    Check(
        "largest_time_step(A)",
        expected,
        examples=[
            (Matrix([[-2, 1], [1, -2]]),),
            (Matrix([[0, 1], [-5, -2]]),),
            (Matrix([[-0.5, -2, 0], [2, -0.5, 0], [1, 0, -4]]),),
            (Matrix([[-0.25]]),),
        ],
        inputs=st.builds(spring, st.integers(1, 12), st.integers(1, 8)),
    ),
]

LIMIT = "-2 * value.real / abs(value) ** 2"
MISTAKES = [
    Mistake(
        "you take the largest of the eigenvalues' limits. The step must be below all of them.",
        {"min(limits)": "max(limits)"},
        id="largest-limit",
    ),
    Mistake(
        "this is half of the limit. An eigenvalue of I + hA may be negative, down to -1.",
        {LIMIT: "-value.real / abs(value) ** 2"},
        id="half",
    ),
    Mistake(
        "the imaginary part is ignored. It makes the modulus of 1 + h(a + bi) larger.",
        {LIMIT: "-2 / value.real"},
        id="real-part-only",
    ),
    Mistake(
        "2 divided by the modulus is the limit only for a real eigenvalue. Work out the modulus "
        "of 1 + h(a + bi).",
        {LIMIT: "2 / abs(value)"},
        id="modulus-only",
    ),
]
