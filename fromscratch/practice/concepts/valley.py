"""Concepts: the narrow valley."""

from fromscratch.practice.concepts._conditions import not_zero, number, positive, vector
from fromscratch.practice.concepts._kinds import Concept, Condition, Statement
from fromscratch.practice.concepts._spans import are_independent
from fromscratch.vector import Vector

CHAPTER = "10_valley"

_LET = "Let $J = a x1^2 + b x2^2$ with positive $a$ and $b$, and let $x = (x1, x2)$ not be 0."
_PARTS = [number("a"), number("b"), vector("x", 2)]
_PREMISES = [positive("a"), positive("b"), not_zero("x")]

CONCEPTS: list[Concept] = [
    Statement(
        "gradient_points_at_the_minimum",
        level=2,
        text=f"{_LET} Then minus the gradient at $x$ points straight at the minimum.",
        parts=_PARTS,
        premises=_PREMISES,
        conclusion=Condition(
            lambda a, b, x: not are_independent(x, x * Vector(a, b)), "it points straight at (0, 0)"
        ),
        counterexample={"a": 1, "b": 25, "x": Vector(1, 1)},
        why=[
            "Minus the gradient is $(-2, -50)$, but the minimum lies in the direction "
            "$(-1, -1)$. The steep wall wins."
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
            lambda a, b, x: x @ (x * Vector(a, b)) > 0, "the angle is less than 90 degrees"
        ),
        reason="Its dot product with $-x$ is $2 J$, which is positive.",
        wrong_reasons=[
            (
                "It is a positive multiple of $-x$, so the angle is 0.",
                "For a = 1, b = 25 and x = (1, 1), it is (-2, -50).",
            ),
            (
                "It runs along a contour, and that leads to the minimum.",
                "It crosses the contour at a right angle. A contour stays at one height.",
            ),
        ],
        why=[
            "The way to the minimum is $-x$, and minus the gradient is $(-2 a x1, -2 b x2)$.",
            "Their dot product is $2 a x1^2 + 2 b x2^2 > 0$, so the angle is less than 90 degrees.",
        ],
    ),
]
