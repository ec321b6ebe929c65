from hypothesis import strategies as st

from fromscratch import Matrix, Vector, pinv
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import tall_systems, vectors


def expected(A: Matrix, b: Vector, measured: Vector) -> Vector:
    return measured + pinv(A) @ (b - A @ measured)


CHECKS = [
    Check(
        "nearest_solution(A, b, measured)",
        expected,
        examples=[
            (Matrix([[1, 1, 1]]), Vector(180), Vector(51, 62, 73)),
            (Matrix([[1, 1, 1, 0], [0, 1, -2, 1]]), Vector(2, -1), Vector(3, 0.5, -2, 4)),
            (Matrix([[2, -1]]), Vector(0), Vector(4, 3)),
        ],
        inputs=st.tuples(tall_systems(2), vectors(2)).map(
            lambda drawn: (drawn[0][0].T, drawn[1], drawn[0][1])
        ),
    ),
]

RESULT = "return measured + A.T @ weights"
MISTAKES = [
    Mistake(
        "this is only the correction. Add it to the measured vector.",
        {RESULT: "return A.T @ weights"},
        id="correction-only",
    ),
    Mistake(
        "the correction has the wrong sign, so it leads away from the solutions.",
        {RESULT: "return measured - A.T @ weights"},
        id="wrong-way",
    ),
    Mistake(
        "this is the nearest solution of Ax = 0. The right side is b.",
        {"missing = b - A": "missing = 0 * b - A"},
        id="null-space",
    ),
    Mistake(
        "this solution is the nearest to the origin, and not to the measured vector.",
        {RESULT: "return A.T @ solve(A @ A.T, b)"},
        id="nearest-to-origin",
    ),
]
