"""Concepts: the narrow valley."""

from fromscratch.practice.concepts._conditions import not_zero, number, positive, vector
from fromscratch.practice.concepts._kinds import Concept, Condition, Statement
from fromscratch.practice.concepts._spans import are_independent
from fromscratch.vector import Vector

CHAPTER = "10_valley"

_LET = "Let $J = p x1^2 + q x2^2$ with positive $p$ and $q$, and let $x = (x1, x2)$ not be 0."
_PARTS = [number("p"), number("q"), vector("x", 2)]
_PREMISES = [positive("p"), positive("q"), not_zero("x")]

CONCEPTS: list[Concept] = [
    Statement(
        "gradient_points_at_the_minimum",
        level=2,
        text=f"{_LET} Then minus the gradient at $x$ points straight at the minimum.",
        parts=_PARTS,
        premises=_PREMISES,
        conclusion=Condition(
            lambda p, q, x: not are_independent(x, x * Vector(p, q)), "it points straight at (0, 0)"
        ),
        counterexample={"p": 1, "q": 25, "x": Vector(1, 1)},
        why=[
            "Minus the gradient is $(-2, -50)$, but the minimum lies in the direction "
            "$(-1, -1)$. The step goes mostly in the steep direction."
        ],
    ),
    Statement(
        "gradient_points_near_the_minimum",
        level=2,
        text=f"{_LET} Then minus the gradient at $x$ makes an angle of less than 90 degrees with "
        "the direction to the minimum.",
        parts=_PARTS,
        premises=_PREMISES,
        conclusion=Condition(
            lambda p, q, x: x @ (x * Vector(p, q)) > 0, "the angle is less than 90 degrees"
        ),
        reason="Its dot product with $-x$ is $2 J$, which is positive.",
        wrong_reasons=[
            (
                "It is a positive multiple of $-x$, so the angle is 0.",
                "For p = 1, q = 25 and x = (1, 1), it is (-2, -50).",
            ),
            (
                "It runs along a contour, and that leads to the minimum.",
                "It crosses the contour at a right angle. A contour stays at one height.",
            ),
        ],
        why=[
            "The way to the minimum is $-x$, and minus the gradient is $(-2 p x1, -2 q x2)$.",
            "Their dot product is $2 p x1^2 + 2 q x2^2 > 0$, so the angle is less than 90 degrees.",
        ],
    ),
]
