import math

from hypothesis import strategies as st

from fromscratch import Vector
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vectors

FORBIDDEN = [math.hypot, math.dist, Vector.norm]


def expected(v: Vector) -> float:
    return math.hypot(*v)


CHECKS = [
    Check(
        "safe_norm(v)",
        expected,
        examples=[(Vector(3, 4),), (Vector(-3, -4),), (Vector(5, -12),), (Vector(1, 2, 2),)],
    ),
    Check(
        "safe_norm(v)",
        expected,
        examples=[(Vector(0, 0),), (Vector(0, -2),), (Vector(3, -3),)],
        inputs=st.tuples(vectors()),
    ),
    Check(
        "safe_norm(v)",
        expected,
        examples=[
            (Vector(3e200, 4e200),),
            (Vector(3e-200, 4e-200),),
            (Vector(1, -3e200),),
            (Vector(1e308, 1e308),),
            (Vector(1e-300, 0),),
        ],
        inputs=st.tuples(
            st.builds(lambda v, size: v * size, vectors(), st.sampled_from([1e250, 1e-250]))
        ),
        about="This length fits in a float, but the square of an entry does not.",
        absolute=0,
    ),
]

RESULT = "largest * math.sqrt(scaled @ scaled)"
MISTAKES = [
    Mistake(
        "the entries are squared as they are. Divide them by the largest first.",
        {RESULT: "math.sqrt(v @ v)"},
        id="not-scaled",
    ),
    Mistake(
        "the entries are raised to the power 2 as they are. Divide them by the largest first.",
        {RESULT: "math.sqrt(sum(v**2))"},
        id="not-scaled-power",
    ),
    Mistake(
        "this is the length of the scaled vector. Multiply it back to the original unit.",
        {RESULT: "math.sqrt(scaled @ scaled)"},
        id="not-scaled-back",
    ),
    Mistake(
        "you multiply back inside the square root, where the unit is squared. Do it outside.",
        {RESULT: "math.sqrt(largest * (scaled @ scaled))"},
        id="unit-inside-root",
    ),
    Mistake(
        "the zero vector is divided by its largest entry, which is 0. Treat it separately.",
        {"largest == 0": "False"},
        id="zero-vector",
    ),
    Mistake(
        "your unit is the largest entry with its sign. You need the largest absolute value.",
        {"max(abs(v))": "max(v)"},
        id="signed-maximum",
    ),
    Mistake(
        "your unit keeps its sign, so the length can be negative. Use its absolute value.",
        {"max(abs(v))": "max(v, key=abs)"},
        id="signed-unit",
    ),
    Mistake(
        "a tiny vector is taken for the zero vector. Only an exact 0 needs special care.",
        {"largest == 0": "largest < 1e-12"},
        id="tiny-as-zero",
    ),
]
