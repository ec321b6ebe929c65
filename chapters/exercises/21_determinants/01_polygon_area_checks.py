from hypothesis import strategies as st

from fromscratch import Vector
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vectors


def expected(corners: list[Vector]) -> float:
    """The strips between each side and the first axis add up to the same area."""
    sides = zip(corners, corners[1:] + corners[:1])
    return abs(sum((q[0] - p[0]) * (p[1] + q[1]) / 2 for p, q in sides))


TRIANGLE = [Vector(1, 1), Vector(4, 2), Vector(2, 5)]
DENTED = [Vector(1, 2), Vector(7, 2), Vector(8, 6), Vector(3, 3), Vector(2, 7)]
DART = [Vector(0, 4), Vector(-3, -1.5), Vector(0, 1), Vector(2, -1)]
CHECKS = [
    Check(
        "polygon_area(corners)",
        expected,
        examples=[(TRIANGLE,), (TRIANGLE[::-1],), (DENTED,), (DART[1:] + DART[:1],)],
        inputs=st.tuples(st.lists(vectors(2), min_size=3, max_size=3)),
    ),
]

TERM, RESULT = "p[0] * q[1] - p[1] * q[0]", "abs(total) / 2"
MISTAKES = [
    Mistake(
        "the area is twice too large. A determinant is a parallelogram, and a triangle is half of "
        "it.",
        {RESULT: "abs(total)"},
        id="not-halved",
    ),
    Mistake(
        "the sign depends on which way the surveyor walked. Drop it at the end.",
        {RESULT: "total / 2"},
        id="signed",
    ),
    Mistake(
        "the triangles are not halved, and the sign of their sum is kept.",
        {RESULT: "total"},
        id="signed-not-halved",
    ),
    Mistake(
        "every triangle counts as positive, so the ground outside the field does not cancel.",
        {TERM: f"abs({TERM})"},
        id="abs-of-each",
    ),
    Mistake(
        "the side from the last corner back to the first is missing.",
        {"range(len(corners))": "range(len(corners) - 1)"},
        id="open",
    ),
    Mistake(
        "the two products of a determinant are subtracted, not added.",
        {TERM: "p[0] * q[1] + p[1] * q[0]"},
        id="plus",
    ),
    Mistake("the half is rounded down, as by //.", {RESULT: "abs(total) // 2"}, id="floor"),
    Mistake(
        "you add up triangles from the first corner without their signs, which fails at a dent.",
        {TERM: "abs((p - corners[0])[0] * (q - p)[1] - (p - corners[0])[1] * (q - p)[0])"},
        id="unsigned-fan",
    ),
    Mistake(
        "only the first three corners are used.",
        {"total = 0.0": "total, corners = 0.0, corners[:3]"},
        id="first-triangle",
    ),
    Mistake(
        "you look for a corner after the last. The last side leads back to the first corner.",
        {"(i + 1) % len(corners)": "i + 1"},
        id="past-last-corner",
    ),
    Mistake(
        "the side from the last corner back to the first is missing, and the sign of the sum is "
        "kept.",
        {"range(len(corners))": "range(len(corners) - 1)", RESULT: "total / 2"},
        id="open-and-signed",
    ),
    Mistake(
        "the result is negative for a walk to the left. Drop the sign at the end.",
        {RESULT: "-total / 2"},
        id="signed-clockwise",
    ),
    Mistake(
        "you take the dot product of two corners. A triangle's area comes from their determinant.",
        {TERM: "p @ q"},
        id="dot-product",
    ),
]
