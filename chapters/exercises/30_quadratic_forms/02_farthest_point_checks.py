import math

from hypothesis import strategies as st

from fromscratch import Matrix, Vector, eigh
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import matrices


def expected(A: Matrix, level: float) -> Vector:
    values, Q = eigh(A)
    return math.sqrt(level / values[0]) * Q.column(0)


def any_right_answer(A: Matrix, level: float, x: object) -> object:
    """Every right answer becomes the expected one. A wrong one stays as it is."""
    right = expected(A, level)
    if not isinstance(x, Vector) or len(x) != len(A):
        return x
    is_on_the_curve = math.isclose(x @ A @ x, level, rel_tol=1e-6)
    return right if is_on_the_curve and math.isclose(x.norm(), right.norm(), rel_tol=1e-6) else x


def bowl(X: Matrix) -> Matrix:
    return X.map(round).T @ X.map(round) + 2 * Matrix.identity(X.shape[1])


CHECKS = [
    Check(
        "any_right_answer(A, level, farthest_point(A, level))",
        expected,
        examples=[
            (Matrix([[8, 2], [2, 5]]), 20),
            (Matrix([[6, 1, -2], [1, 3, 0], [-2, 0, 9]]), 0.5),
            (Matrix([[3, 1, 1], [1, 3, 1], [1, 1, 3]]), 8),
        ],
        inputs=st.tuples(matrices((1, 3), (2, 3)).map(bowl), st.integers(1, 20)),
        helpers={"any_right_answer": any_right_answer},
        about="Any point passes if the form has the value level there, and none is farther away.",
    ),
]

MISTAKES = [
    Mistake(
        "this is the nearest point. The largest eigenvalue belongs to the shortest axis.",
        {"values[0]": "values[-1]", "Q.column(0)": "Q.column(len(A) - 1)"},
        id="nearest",
    ),
    Mistake(
        "you go too far or not far enough, because the distance is squared in the form. A square "
        "root is missing.",
        {"math.sqrt(level / values[0])": "level / values[0]"},
        id="no-root",
    ),
    Mistake(
        "the direction is right, but your point has length 1. Scale it to reach the level.",
        {"distance * Q": "Q"},
        id="unit-vector",
    ),
    Mistake(
        "the level is multiplied by the eigenvalue. A steeper bowl must give a shorter distance.",
        {"level / values[0]": "level * values[0]"},
        id="multiplied",
    ),
    Mistake(
        "you take a row of Q. The eigenvectors are its columns.", {"Q.column(0)": "Q[0]"}, id="row"
    ),
]
