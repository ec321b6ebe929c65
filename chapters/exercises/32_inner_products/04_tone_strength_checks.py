import cmath

from hypothesis import strategies as st

from fromscratch import Vector
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vectors


def expected(recording: Vector, k: int) -> float:
    n = len(recording)
    return (
        2 / n * abs(sum(x * cmath.exp(2j * cmath.pi * k * i / n) for i, x in enumerate(recording)))
    )


CHECKS = [
    Check(
        "tone_strength(recording, k)",
        expected,
        examples=[
            (Vector(4, 5, -2, -3), 1),
            (Vector(1, -2, 0.5, 3, -1), 2),
            (Vector(0, 2, 0, -2, 0, 2, 0, -2), 1),
        ],
        inputs=st.tuples(vectors(7), st.integers(1, 3)),
        absolute=1e-5,
    ),
]

RESULT = "math.hypot(a, b)"
MISTAKES = [
    Mistake(
        "only the sine is measured. A shifted wave has a part along the cosine too.",
        {RESULT: "abs(b)"},
        id="sine-only",
    ),
    Mistake(
        "the two weights are added. Add their squares, and take the root.",
        {RESULT: "a + b"},
        id="weights-added",
    ),
    Mistake(
        "the dot products are not divided by the squared lengths of the waves.",
        {" / (cosine @ cosine)": "", " / (sine @ sine)": ""},
        id="not-divided",
    ),
    Mistake(
        "you get half of the strength. The squared length of a wave is N / 2, and not N.",
        {"(cosine @ cosine)": "n", "(sine @ sine)": "n"},
        id="divided-by-n",
    ),
    Mistake(
        "you always measure the frequency 1. The angle is k times t.",
        {"math.pi * k / n": "math.pi / n"},
        id="frequency-one",
    ),
]
