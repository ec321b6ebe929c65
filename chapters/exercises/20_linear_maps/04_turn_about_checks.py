import cmath
import math

from hypothesis import strategies as st

from fromscratch import Matrix, Vector
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vectors


def expected(centre: Vector, degrees: float) -> Matrix:
    turn = cmath.rect(1, math.radians(degrees))
    columns = [turn, turn * 1j, complex(*centre) * (1 - turn)]
    rows = Matrix([[z.real for z in columns], [z.imag for z in columns], [0, 0, 1]])
    return rows.map(lambda entry: round(entry, 12) + 0)


CHECKS = [
    Check(
        "turn_about(centre, degrees)",
        expected,
        examples=[(Vector(2, 1), 90), (Vector(0, 0), 30), (Vector(-1, 3.5), -120)],
        inputs=st.tuples(vectors(2), st.sampled_from([90, 180, 0, 30, 45, -60, 200])),
    ),
]

PRODUCT = "back @ turn @ there"
MISTAKES = [
    Mistake(
        "the two slides have changed places, so you turn about the point opposite the centre. The "
        "first move stands on the right.",
        {PRODUCT: "there @ turn @ back"},
        id="slides-swapped",
    ),
    Mistake(
        "you turn about the origin. Slide the centre there first, and back afterwards.",
        {PRODUCT: "turn"},
        id="about-origin",
    ),
    Mistake(
        "after the turn, the centre is still at the origin. Slide it back.",
        {PRODUCT: "turn @ there"},
        id="no-slide-back",
    ),
    Mistake(
        "you turn about the origin and then slide. First slide the centre to the origin.",
        {PRODUCT: "back @ turn"},
        id="no-first-slide",
    ),
    Mistake(
        "both slides go the same way. The first must take the centre to the origin.",
        {PRODUCT: "back @ turn @ back"},
        id="same-slide",
    ),
    Mistake(
        "the angle is in degrees, but math.cos and math.sin take radians.",
        {"math.radians(degrees)": "degrees"},
        id="degrees",
    ),
    Mistake(
        "you turn to the right. A turn to the left sends (1, 0) to (cos, sin): that is the first "
        "column.",
        {"[c, -s, 0], [s, c, 0]": "[c, s, 0], [-s, c, 0]"},
        id="clockwise",
    ),
    Mistake(
        "the rotation lacks its minus sign. It sends (0, 1) to (-sin, cos).",
        {"[c, -s, 0]": "[c, s, 0]"},
        id="no-minus",
    ),
    Mistake(
        "* multiplies entry by entry. One move after another is the matrix product, @.",
        {PRODUCT: "back * turn * there"},
        id="entrywise",
    ),
    Mistake(
        "the rotation loses each point's extra 1. Its last row must be (0, 0, 1).",
        {"[s, c, 0], [0, 0, 1]": "[s, c, 0], [0, 0, 0]"},
        id="no-corner-one",
    ),
    Mistake(
        "minus a slide matrix is not the opposite slide. Change the signs of only the two "
        "distances.",
        {PRODUCT: "back @ turn @ -back"},
        id="negated-slide",
    ),
    Mistake(
        "this is the 2 x 2 rotation about the origin. Moving the centre needs a third row and "
        "column.",
        {PRODUCT: "turn[:2, :2]"},
        id="plain-rotation",
    ),
    Mistake(
        "math.degrees converts the wrong way. The angle must become radians.",
        {"math.radians(degrees)": "math.degrees(degrees)"},
        id="to-degrees",
    ),
]
