from fromscratch import (
    Vector,
    gram_schmidt,
    least_squares,
    normal_equations,
    pinv,
    project,
    qr,
    solve,
)
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vector_pairs

FORBIDDEN = [project, solve, least_squares, normal_equations, pinv, qr, gram_schmidt]

CHECKS = [
    Check(
        "project(v, u)",
        lambda v, u: project(v, u),
        examples=[
            (Vector(1, 3), Vector(4, 2)),
            (Vector(-3, 1), Vector(2, 0)),
            (Vector(1, 2), Vector(-2, 1)),
            (Vector(1, 2, 3), Vector(1, 1, 1)),
        ],
        inputs=vector_pairs((2, 5), varied=True),
    ),
]

SHADOW = "(v @ u) / (u @ u) * u"
MISTAKES = [
    Mistake(
        "this works only when u has length 1. Divide by u @ u.",
        {SHADOW: "(v @ u) * u"},
        id="assumes-unit",
    ),
    Mistake(
        "you divide by the length of u once, but u appears twice above the line. Divide by u @ u.",
        {SHADOW: "(v @ u) / u.norm() * u"},
        id="divides-by-length",
    ),
    Mistake(
        "v and u have changed places: this is the shadow of u on v.",
        {SHADOW: "(v @ u) / (v @ v) * v"},
        id="arguments-swapped",
    ),
    Mistake(
        "the number is right, but it multiplies v. The shadow lies along u.",
        {SHADOW: "(v @ u) / (u @ u) * v"},
        id="multiplies-v",
    ),
    Mistake(
        "you divide by v @ v. It should be u @ u.",
        {SHADOW: "(v @ u) / (v @ v) * u"},
        id="divides-by-v",
    ),
    Mistake("this is what is left of v, and not its shadow.", {SHADOW: f"v - {SHADOW}"}, id="rest"),
    Mistake(
        "v and u are multiplied entry by entry. The dot product is v @ u.",
        {SHADOW: "(v * u) / (u @ u) * u"},
        id="elementwise",
    ),
    Mistake(
        "this is the number of times that u fits into the shadow. Multiply u by it.",
        {SHADOW: "(v @ u) / (u @ u)"},
        id="coefficient-only",
    ),
    Mistake(
        "this is the length of the shadow. The projection is a Vector along u.",
        {"(v @ u) / (u @ u) * u": "(v @ u) / u.norm()"},
        id="length-only",
    ),
]
