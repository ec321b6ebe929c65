from hypothesis import strategies as st

from fromscratch import Matrix, Vector, eigh, power_iteration
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import matrices, vectors

FORBIDDEN = [eigh, power_iteration]


def expected(A: Matrix, v: Vector) -> float:
    places = range(len(v))
    return sum(v[i] * A[i, j] * v[j] for i in places for j in places) / sum(v**2)


CHECKS = [
    Check(
        "rayleigh_quotient(A, v)",
        expected,
        examples=[
            (Matrix([[2, 1], [1, 2]]), Vector(1, 1)),
            (Matrix([[2, 1], [1, 2]]), Vector(2, 1)),
            (Matrix([[1, 0], [0, -3]]), Vector(0, 2)),
        ],
        inputs=st.tuples(matrices(3, 3).map(lambda A: A + A.T), vectors(3, varied=True)),
    ),
]

TOP, BOTTOM = "(v @ stretched)", " / (v @ v)"
MISTAKES = [
    Mistake(
        "* multiplies two Vectors entry by entry. The dot product, @, gives one number.",
        {TOP: "(v * stretched)"},
        id="elementwise",
    ),
    Mistake(
        "taking the first entry gives the right type, but all the products must be added up.",
        {TOP: "(v * stretched)[0]"},
        id="first-entry",
    ),
    Mistake(
        "taking the norm gives the right type, but the products must be added as they are.",
        {TOP: "(v * stretched).norm()"},
        id="norm-of-products",
    ),
    Mistake(
        "this works only when v has length 1. Divide by v @ v.", {BOTTOM: ""}, id="assumes-unit"
    ),
    Mistake(
        "you divide by the length of v. It should be its square, v @ v.",
        {BOTTOM: " / v.norm()"},
        id="divides-by-length",
    ),
    Mistake(
        "you compare the lengths of A @ v and v. That ignores any turn, and is never negative.",
        {TOP + BOTTOM: "stretched.norm() / v.norm()"},
        id="ratio-of-lengths",
    ),
]
