from fromscratch import Vector
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vectors

FORBIDDEN = [Vector.norm]

CHECKS = [
    Check(
        "vector_length(v)",
        lambda v: v.norm(),
        examples=[(Vector(-2),), (Vector(0.5),), (Vector(3, 4),)],
        inputs=vectors().map(lambda v: (v,)),
    ),
]

MISTAKES = [
    Mistake(
        "the decimals are thrown away, as by int(). The total really is a float.",
        {"entry * entry": "int(entry * entry)"},
        id="truncated",
    ),
    Mistake("the square root is missing.", {"math.sqrt(total)": "total"}, id="no-root"),
]
