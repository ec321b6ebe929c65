from fractions import Fraction

from hypothesis import strategies as st

from fromscratch import Matrix, inverse, lu, rref, solution_set, solve
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import numbers, square_systems

FORBIDDEN = [inverse, solve, rref, lu, solution_set]


def expected(old: Matrix, c: float, source: int, target: int) -> Matrix:
    A = inverse(old.exact())
    A[target] = A[target] + Fraction(str(c)) * A[source]
    return inverse(A).map(float)


CHECKS = [
    Check(
        "update_inverse(old, c, source, target)",
        expected,
        examples=[
            (Matrix([[1, 2], [3, 7]]), 3, 0, 1),
            (Matrix([[9, -4, 1], [-8, 4, -1], [6, -3, 1]]), -0.5, 2, 0),
            (Matrix([[2, 0, 1], [1, 3, 0], [0, -1, 4]]), 2, 1, 2),
        ],
        inputs=st.tuples(
            square_systems(3).map(lambda system: system[0]), numbers, st.just(1), st.just(0)
        ),
    ),
]

MISTAKES = [
    Mistake(
        "the factors are in the wrong order. The inverse of a product reverses the order.",
        {"old @ undo": "undo @ old"},
        id="wrong-side",
    ),
    Mistake(
        "you use the elementary matrix itself. Its inverse subtracts the multiple.",
        {"= -c": "= c"},
        id="not-undone",
    ),
    Mistake(
        "the two rows have changed places. In an elementary matrix, the multiple stands in the "
        "row that changes.",
        {"undo[target, source]": "undo[source, target]"},
        id="rows-exchanged",
    ),
    Mistake(
        "you do the same row operation to the inverse. That gives E times the old inverse, which "
        "is not the inverse of EA.",
        {"= -c": "= c", "old @ undo": "undo @ old"},
        id="same-operation",
    ),
]
