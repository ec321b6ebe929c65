from hypothesis import strategies as st

from fromscratch import Vector, project
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vectors

FORBIDDEN = [project]


def expected(b: Vector, start: Vector, end: Vector) -> Vector:
    if (b - start) @ (end - start) <= 0:
        return start
    if (b - end) @ (start - end) <= 0:
        return end
    return start + project(b - start, end - start)


CODE = "nearest_on_segment(b, start, end)"
CHECKS = [
    Check(
        CODE,
        expected,
        examples=[
            (Vector(2, 4), Vector(1, 1), Vector(5, 3)),
            (Vector(0.5, -1, 2), Vector(-2, 1, 1), Vector(3, -4, 0.5)),
        ],
    ),
    Check(
        CODE,
        expected,
        examples=[
            (Vector(9, 4), Vector(1, 1), Vector(5, 3)),
            (Vector(-3, 2), Vector(1, 1), Vector(5, 3)),
        ],
        inputs=st.tuples(vectors(3), vectors(3), vectors(3, varied=True)).map(
            lambda drawn: (drawn[0], drawn[1], drawn[1] + drawn[2])
        ),
        about="The nearest point may be one of the ends.",
    ),
]

CLAMP = "min(max(c, 0), 1)"
MISTAKES = [
    Mistake(
        "b is measured from the origin. Measure it from start, as you do the road.",
        {"u @ (b - start)": "u @ b"},
        id="not-moved",
    ),
    Mistake(
        "this is the way from start to the nearest point. Add start to it.",
        {"return start + c * u": "return c * u"},
        id="not-moved-back",
    ),
    Mistake(
        "the road is treated as a whole line. Stop at its ends.",
        {CLAMP: "c + 0"},
        id="whole-line",
    ),
    Mistake(
        "your road stops at end, but it goes on behind start.",
        {CLAMP: "min(c, 1)"},
        id="one-end",
    ),
]
