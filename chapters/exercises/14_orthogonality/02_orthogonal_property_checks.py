from fromscratch import Vector, least_squares, project
from fromscratch.course import Check, Function, Mistake
from fromscratch.course.impostors import near_misses
from fromscratch.course.strategies import vector_pairs

FORBIDDEN = [project, least_squares]

RIGHT = Function("lambda v, u: (v @ u) / (u @ u) * u")
WRONG = [
    Function("lambda v, u: 0 * u"),
    Function("lambda v, u: (v @ u) * u"),
    Function("lambda v, u: v"),
    Function("lambda v, u: (v + (v @ u) / (u @ u) * u) / 2"),
]
NEARLY = [
    *near_misses("lambda v, u: ((v @ u) / (u @ u) + error) * u", by=0.01),
    *near_misses("lambda v, u: ((v - error) @ u) / (u @ u) * u + error", 3, by=0.5),
]
SAMPLES = [(Vector(1, 3), Vector(4, 2)), (Vector(1, 2, 6), Vector(2, 1, 1))]

CHECKS = [
    Check(
        "orthogonal_property(project, v, u)",
        lambda project, v, u: True,
        examples=[
            *((RIGHT, v, u) for v, u in SAMPLES),
            (RIGHT, Vector(-3, 1), Vector(2, 0)),
            (RIGHT, Vector(1, 2), Vector(-2, 1)),
            (RIGHT, Vector(0.1, 0.7), Vector(0.3, 0.9)),
            (RIGHT, Vector(1, 2, 2), Vector(3, 1, 7)),
        ],
        inputs=vector_pairs((2, 4), varied=True).map(lambda pair: (RIGHT, *pair)),
        about="This projection is right, so the property must hold. A shadow can be zero, or "
        "point against u.",
    ),
    Check(
        "all(orthogonal_property(project, v, u) for v, u in samples)",
        lambda project, samples: False,
        examples=[(wrong, SAMPLES) for wrong in WRONG],
        about="This projection is an impostor, so the property must fail on one of the samples.",
    ),
    Check(
        "orthogonal_property(project, v, u)",
        lambda project, v, u: False,
        examples=[(wrong, Vector(1, 2, 6), Vector(2, 1, 1)) for wrong in NEARLY],
        about="This projection is slightly off, so the property must fail.",
    ),
]

BOTH = "rest_is_orthogonal and lies_along_u"
MISTAKES = [
    Mistake(
        "every impostor obeys your laws too, so they tell nothing apart.",
        {BOTH: "True"},
        id="too-weak",
    ),
    Mistake(
        "you test that the rest is orthogonal to u, but not that the shadow lies on u's line.",
        {BOTH: "rest_is_orthogonal"},
        id="misses-line",
    ),
    Mistake(
        "any multiple of u gets through. Test also that what is left of v is orthogonal to u.",
        {BOTH: "lies_along_u"},
        id="misses-orthogonal",
    ),
    Mistake(
        "a dot product can be negative, and every negative number is below 1e-6. Take abs first.",
        {"abs((v - shadow) @ u)": "(v - shadow) @ u"},
        id="no-abs",
    ),
    Mistake(
        "a true shadow can point against u, and your law refuses that.",
        {"abs(shadow @ u)": "shadow @ u"},
        id="refuses-negative",
    ),
    Mistake(
        "you ask for an exact zero, which rounding rarely gives. Allow up to 1e-6.",
        {"abs((v - shadow) @ u) < 1e-6": "(v - shadow) @ u == 0"},
        id="exact-zero",
    ),
    Mistake(
        "you ask for the shadow to be orthogonal to u. It is the rest, v - shadow, that must be.",
        {"(v - shadow) @ u": "shadow @ u"},
        id="shadow-orthogonal",
    ),
]
