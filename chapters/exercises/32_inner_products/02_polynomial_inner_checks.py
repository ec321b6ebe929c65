from hypothesis import strategies as st

from fromscratch import Vector
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vectors


def expected(p: Vector, q: Vector, a: float, b: float) -> float:
    terms = [(x * y, i + j + 1) for i, x in enumerate(p) for j, y in enumerate(q)]
    return sum(c * (b**k - a**k) / k for c, k in terms)


CHECKS = [
    Check(
        "polynomial_inner(p, q, a, b)",
        expected,
        examples=[
            (Vector(1, 1), Vector(0, 6), 0, 1),
            (Vector(2, -1, 3), Vector(-4, 0.5), 1, 3),
            (Vector(1), Vector(-1, 0, 3), -1, 1),
        ],
        inputs=st.tuples(vectors((1, 4)), vectors((1, 4)), st.integers(-2, 0), st.integers(1, 2)),
    ),
]

MISTAKES = [
    Mistake(
        "only equal powers are multiplied. Each term of p must meet each term of q.",
        {"p[i] * q[j]": "(i == j) * p[i] * q[j]"},
        id="equal-powers",
    ),
    Mistake(
        "the antiderivative is not divided by its new power.",
        {"a**power) / power": "a**power)"},
        id="not-divided",
    ),
    Mistake(
        "your integral starts at 0. Subtract the antiderivative's value at a.",
        {"(b**power - a**power)": "b**power"},
        id="from-zero",
    ),
    Mistake(
        "the power is taken of b - a. Take the powers of b and of a, and then subtract.",
        {"(b**power - a**power)": "(b - a) ** power"},
        id="power-of-width",
    ),
]
