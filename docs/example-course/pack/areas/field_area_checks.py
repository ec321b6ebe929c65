from fromscratch import Matrix, Vector, det
from fromscratch.course import Check, Mistake

FORBIDDEN = [det]

CHECKS = [
    Check(
        "field_area(p, q, r)",
        lambda p, q, r: abs(det(Matrix([q - p, r - p]))) / 2,
        examples=[
            (Vector(0, 0), Vector(4, 0), Vector(0, 3)),
            (Vector(1, 2), Vector(2, 7), Vector(5.5, -1)),
        ],
    ),
]

MISTAKES = [
    Mistake("that is the area of the parallelogram.", {" / 2": ""}, id="not_halved"),
    Mistake("an area is never negative.", {"abs(": "("}, id="signed"),
]
