import math

from hypothesis import strategies as st

from fromscratch import Vector
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vectors


def expected(centre: Vector, corner: Vector, n: int) -> list[Vector]:
    arm = corner - centre
    across = Vector(-arm[1], arm[0])
    angles = [math.tau * k / n for k in range(n)]
    corners = [centre + math.cos(angle) * arm + math.sin(angle) * across for angle in angles]
    return [point.map(lambda entry: round(entry, 12) + 0) for point in corners]


CHECKS = [
    Check(
        "regular_polygon(centre, corner, n)",
        expected,
        examples=[
            (Vector(5, 5), Vector(7, 6), 4),
            (Vector(0, 0), Vector(2, 0), 3),
            (Vector(-1, 2.5), Vector(0.5, -3), 5),
        ],
        inputs=st.tuples(vectors(2), vectors(2), st.integers(3, 8)),
    ),
]

MISTAKES = [
    Mistake(
        "the corners go clockwise. A positive argument turns anticlockwise.",
        {"2 * math.pi / n": "-2 * math.pi / n"},
        id="clockwise",
    ),
    Mistake(
        "the angle is in degrees, but math.cos and math.sin take radians.",
        {"2 * math.pi / n": "360 / n"},
        id="degrees",
    ),
    Mistake(
        "the n steps make only half a turn. A full turn is 2 pi.",
        {"2 * math.pi / n": "math.pi / n"},
        id="half-turn",
    ),
    Mistake(
        "you turn about the origin. Subtract the centre first, and add it afterwards.",
        {"complex(centre[0], centre[1])": "0"},
        id="about-origin",
    ),
    Mistake(
        "the polygon has its centre at the origin. Add the centre to each corner.",
        {"middle + arm": "arm"},
        id="centre-not-added",
    ),
]
