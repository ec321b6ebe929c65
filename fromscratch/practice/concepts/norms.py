"""Concepts: norms."""

from fromscratch.notation.writer import text
from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.concepts._conditions import (
    both_sides,
    dot_is_zero,
    each,
    number,
    same_size,
    vector,
    vectors,
)
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.concepts._spans import is_zero
from fromscratch.practice.question import Problem
from fromscratch.vector import Vector
from fromscratch.worked.typeset import combination, say

CHAPTER = "01_vectors"


def _norm_of_a_combination(dice: Dice) -> Problem:
    (p, q), d, c = (
        dice.some(2, [2, 3, 4, 5]),
        dice.pick([-4, -3, -1, 1, 2, 5]),
        dice.pick([-2, 2, 3]),
    )
    w = combination("u", [(c, "v")])
    right = p * p + 2 * c * d + c * c * q * q
    slips = [
        (right - 2 * c * d, "That leaves out the terms with u . v, which is not 0 here."),
        (right - c * d, "u . v comes twice: once as u . v, and once as v . u."),
        (p + 2 * c * d + c * c * q, "u . u is the square of the norm of u."),
        (p * p + 2 * c * d + c * q * q, f"In the term with v . v, the factor {c} comes twice."),
    ]
    terms = combination("u . u", [(2 * c, "(u . v)"), (c * c, "(v . v)")])
    steps = [
        say(f"Multiply out: $({w}) . ({w}) = {terms}$."),
        say(f"Here $u . u = {p * p}$ and $v . v = {q * q}$, so it is ${right}$."),
    ]
    question = [
        say(f"Two vectors have $||u|| = {p}$, $||v|| = {q}$ and $u . v = {d}$. Find $||{w}||^2$.")
    ]
    return Problem(question, (p, q, d, c), Entries(f"||{w}||^2", right, slips), steps.copy)


CONCEPTS: list[Concept] = [
    Statement(
        "norm_of_a_multiple",
        level=1,
        text="For every vector $v$ and every number $c$, $||c v|| = c ||v||$.",
        parts=[vector("v"), number("c")],
        conclusion=Condition(
            lambda v, c: c >= 0 or is_zero(v),
            lambda v: (
                "both sides are 0"
                if is_zero(v)
                else "c is not negative, so the two sides are equal"
            ),
        ),
        counterexample={"v": Vector(3, 4), "c": -1},
        why=[
            "Then $||c v|| = 5$, but $c ||v|| = -5$.",
            "A norm is never negative. The right rule has $|c|$ in the place of $c$.",
        ],
    ),
    Statement(
        "squared_norm_of_a_multiple",
        level=1,
        text="For every vector $v$ and every number $c$, $||c v||^2 = c^2 ||v||^2$.",
        parts=[vector("v"), number("c")],
        conclusion=both_sides(lambda v, c: ((c * v) @ (c * v), c * c * (v @ v))),
        reason="The square of each entry is multiplied by $c^2$.",
        wrong_reasons=[
            (
                "$||c v|| = c ||v||$ for every $c$, and we square both sides.",
                "That first equation fails for c = -1 and v = (3, 4).",
            ),
            (
                "Each entry of $v$ is multiplied by $c^2$.",
                "Each entry of c v is c times the entry of v, and not c^2 times.",
            ),
        ],
        why=["$||c v||^2 = (c v1)^2 + (c v2)^2 + ... = c^2 (v1^2 + v2^2 + ...) = c^2 ||v||^2$."],
    ),
    Statement(
        "norms_add_at_a_right_angle",
        level=2,
        text="If $u$ and $v$ have the same number of entries, and $u . v = 0$, "
        "then $||u + v|| = ||u|| + ||v||$.",
        parts=vectors("u", "v"),
        premises=[same_size("u", "v"), dot_is_zero("u", "v")],
        conclusion=Condition(
            lambda u, v: is_zero(u) or is_zero(v),
            "one of the vectors is zero, so both sides are the norm of the other",
        ),
        counterexample={"u": Vector(3, 0), "v": Vector(0, 4)},
        why=[
            "Then $||u + v|| = 5$, but $||u|| + ||v|| = 7$.",
            "The rule is $||u + v||^2 = ||u||^2 + ||v||^2$.",
        ],
    ),
    Statement(
        "sum_and_difference_at_a_right_angle",
        level=2,
        text="If $u$ and $v$ have the same number of entries, and $u . v = 0$, "
        "then $||u + v|| = ||u - v||$.",
        parts=vectors("u", "v"),
        premises=[same_size("u", "v"), dot_is_zero("u", "v")],
        conclusion=Condition(
            lambda u, v: (u + v) @ (u + v) == (u - v) @ (u - v),
            lambda u, v: f"both sides have the square {text((u + v) @ (u + v))}",
        ),
        reason="The squares of the two sides differ by $4 (u . v)$.",
        wrong_reasons=[
            (
                "Both sides are equal to $||u|| + ||v||$.",
                "For u = (3, 0) and v = (0, 4), both sides are 5, and not 7.",
            ),
            (
                "$v$ and $-v$ have the same norm, and the norms decide the norm of a sum.",
                "The angle matters too: for u = v = (1, 0), u + v has the norm 2, but u - v has 0.",
            ),
        ],
        why=[
            "$||u + v||^2 = u . u + 2 (u . v) + v . v$, and "
            "$||u - v||^2 = u . u - 2 (u . v) + v . v$.",
            "With $u . v = 0$ these are equal, and norms are never negative.",
        ],
    ),
    Statement(
        "diagonals_of_a_rhombus",
        level=3,
        text="If $u$ and $v$ have the same number of entries, and $||u|| = ||v||$, "
        "then $(u + v) . (u - v) = 0$.",
        parts=vectors("u", "v"),
        premises=[
            same_size("u", "v"),
            Condition(lambda u, v: u @ u == v @ v, "your u and v have different norms"),
        ],
        conclusion=both_sides(lambda u, v: ((u + v) @ (u - v), 0)),
        reason="When we multiply out, the terms with $u . v$ cancel.",
        wrong_reasons=[
            (
                "Equal norms mean that $u = v$ or $u = -v$.",
                "(1, 0) and (0, 1) have equal norms too.",
            ),
            (
                "The norm of $u - v$ is $||u|| - ||v||$, which is 0.",
                "For u = (1, 0) and v = (0, 1), the norm of u - v is sqrt(2).",
            ),
        ],
        why=["$(u + v) . (u - v) = u . u - u . v + v . u - v . v = ||u||^2 - ||v||^2 = 0$."],
    ),
    Example(
        "short_vectors_with_a_large_dot_product",
        level=2,
        text="Give an example of vectors $u$ and $v$ with 2 entries each, "
        "such that $||u|| = ||v|| = 1$ and $u . v = 2$, or say that none exists.",
        parts=vectors("u", "v", length=2),
        conditions=[
            *(each(name, lambda x: x @ x == 1, "does not have the norm 1") for name in "uv"),
            Condition(lambda u, v: u @ v == 2, lambda u, v: f"your u . v is {text(u @ v)}"),
        ],
        answer=None,
        why=[
            "We would have $||u - v||^2 = u . u - 2 (u . v) + v . v = 1 - 4 + 1 = -2$.",
            "But a sum of squares is never negative.",
        ],
    ),
    Deduction("norm_of_a_combination", level=2, draw=_norm_of_a_combination),
]
