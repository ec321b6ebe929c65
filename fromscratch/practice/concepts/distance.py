"""Concepts: distance, and the nearest neighbour."""

from fromscratch.practice.concepts._conditions import number, positive, vectors
from fromscratch.practice.concepts._kinds import Concept, Condition, Statement
from fromscratch.vector import Vector

CHAPTER = "05_distance"

_LET = "In the plane, let the point $p$ be nearer to $x$ than $q$ is, and let $c > 0$."
_PARTS = [*vectors("x", "p", "q", length=2), number("c")]


def _is_nearer(x: Vector, p: Vector, q: Vector) -> bool:
    return (p - x) @ (p - x) < (q - x) @ (q - x)


_PREMISES = [positive("c"), Condition(_is_nearer, "your p is not nearer to x than q is")]

CONCEPTS: list[Concept] = [
    Statement(
        "nearest_after_one_new_unit",
        level=1,
        text=f"{_LET} If we multiply the first feature of all three points by $c$, "
        "then $p$ is still the nearer.",
        parts=_PARTS,
        premises=_PREMISES,
        conclusion=Condition(
            lambda x, p, q, c: _is_nearer(*(y * Vector(c, 1) for y in (x, p, q))),
            "p is still the nearer",
        ),
        counterexample={"x": Vector(0, 0), "p": Vector(1, 0), "q": Vector(0, 2), "c": 10},
        why=[
            "The distances 1 and 2 become 10 and 2. If we measure one feature in other units, "
            "the nearest neighbour can change."
        ],
    ),
    Statement(
        "nearest_after_all_new_units",
        level=1,
        text=f"{_LET} If we multiply both features of all three points by $c$, "
        "then $p$ is still the nearer.",
        parts=_PARTS,
        premises=_PREMISES,
        conclusion=Condition(
            lambda x, p, q, c: _is_nearer(c * x, c * p, c * q), "p is still the nearer"
        ),
        reason="Both distances are multiplied by the same positive number.",
        wrong_reasons=[
            (
                "Both distances stay as they were, since $c$ cancels in a difference.",
                "c p - c x is c (p - x). It is a shift that cancels.",
            ),
            (
                "Each feature keeps its order, and only those orders decide a distance.",
                "Multiplying only one feature keeps the orders too, "
                "and it can change the nearest point.",
            ),
        ],
        why=[
            "$||c p - c x|| = c ||p - x||$, and the same holds for $q$. "
            "A positive factor keeps the order."
        ],
    ),
]
