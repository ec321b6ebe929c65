"""Concepts: vectors and dot products."""

from fromscratch.notation.writer import text
from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.concepts._conditions import (
    both_sides,
    dot_is_zero,
    each,
    not_zero,
    same_size,
    vector,
    vectors,
)
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.concepts._spans import is_combination
from fromscratch.practice.question import Problem
from fromscratch.vector import Vector
from fromscratch.worked.typeset import combination, say

CHAPTER = "01_vectors"


def _dot_with_a_combination(dice: Dice) -> Problem:
    p, q = dice.some(2, [-5, -4, -3, -2, 2, 3, 4, 5])
    a, b = dice.pick([2, 3, 4]), dice.pick([-3, -2, 2, 5])
    asked = f"u . ({combination('', [(a, 'v'), (b, 'w')])})"
    slips = [
        (p + q, "That is u . (v + w). Scaling a vector scales its dot products too."),
        (a * q + b * p, f"The {a} goes with u . v, and the {b} with u . w."),
    ]
    steps = [
        say("Each entry of $u$ multiplies a sum, so the dot product splits in two."),
        say(f"${asked} = {combination('', [(a, '(u . v)'), (b, '(u . w)')])} = {a * p + b * q}$"),
    ]
    question = [say(f"Three vectors have $u . v = {p}$ and $u . w = {q}$. Find ${asked}$.")]
    return Problem(question, (p, q, a, b), Entries(asked, a * p + b * q, slips), steps.copy)


_W_IS_A_MULTIPLE = Condition(lambda u, w: is_combination(w, u), "w is a multiple of u")
_BOTH_PERPENDICULAR = [
    not_zero("u"),
    not_zero("v"),
    dot_is_zero("u", "v"),
    dot_is_zero("w", "v"),
]
_EQUAL_DOTS = Condition(lambda u, v, w: u @ v == u @ w, "your u . v and u . w differ")

CONCEPTS: list[Concept] = [
    Statement(
        "dot_product_of_nonzero_vectors",
        level=1,
        text="If $u$ and $v$ have the same number of entries, and neither is the zero vector, "
        "then $u . v != 0$.",
        parts=vectors("u", "v"),
        premises=[same_size("u", "v"), not_zero("u"), not_zero("v")],
        conclusion=Condition(lambda u, v: u @ v, lambda u, v: f"u . v is {text(u @ v)}"),
        counterexample={"u": Vector(1, 1), "v": Vector(1, -1)},
        why=["Then $u . v = 1 - 1 = 0$. Any two perpendicular arrows have the dot product 0."],
    ),
    Statement(
        "dot_product_with_itself",
        level=1,
        text="If $v$ is not the zero vector, then $v . v != 0$.",
        parts=[vector("v")],
        premises=[not_zero("v")],
        conclusion=Condition(lambda v: v @ v, lambda v: f"v . v is {text(v @ v)}"),
        reason="It is a sum of squares, and at least one of them is positive.",
        wrong_reasons=[
            (
                "A dot product is 0 only if one of the two vectors is zero.",
                "(1, 1) . (1, -1) is 0, and neither vector is zero.",
            ),
            (
                "No entry of $v$ is 0, so no product of two entries is 0.",
                "Some entries may be 0: (1, 0) is not the zero vector.",
            ),
        ],
        why=[
            "$v . v = v1^2 + v2^2 + ...$, and no square is negative.",
            "Some entry is not 0. Its square is positive, and so is the sum.",
        ],
    ),
    Statement(
        "cancel_in_a_dot_product",
        level=2,
        text="Let $u$, $v$ and $w$ have the same number of entries. If $u . v = u . w$, "
        "and $u$ is not the zero vector, then $v = w$.",
        parts=vectors("u", "v", "w"),
        premises=[same_size("u", "v", "w"), not_zero("u"), _EQUAL_DOTS],
        conclusion=Condition(lambda v, w: v == w, "v and w are equal"),
        counterexample={"u": Vector(1, 0), "v": Vector(2, 3), "w": Vector(2, 5)},
        why=[
            "Both dot products are 2. We cannot divide by a vector.",
            "All that follows is $u . (v - w) = 0$.",
        ],
    ),
    Statement(
        "equal_dot_products",
        level=2,
        text="Let $u$, $v$ and $w$ have the same number of entries. If $u . v = u . w$, "
        "then $u . (v - w) = 0$.",
        parts=vectors("u", "v", "w"),
        premises=[same_size("u", "v", "w"), _EQUAL_DOTS],
        conclusion=both_sides(lambda u, v, w: (u @ (v - w), 0)),
        reason="Multiplying out gives $u . v - u . w$.",
        wrong_reasons=[
            (
                "Cancelling $u$ gives $v = w$, so $v - w$ is zero.",
                "We cannot cancel: (1, 0) . (2, 3) = (1, 0) . (2, 5).",
            ),
            (
                "Both $v$ and $w$ are perpendicular to $u$.",
                "The two dot products are equal, but they need not be 0.",
            ),
        ],
        why=[
            "Entry $i$ gives the term $u_i (v_i - w_i) = u_i v_i - u_i w_i$.",
            "These terms add up to $u . v - u . w$, which is 0.",
        ],
    ),
    Statement(
        "two_perpendiculars_in_space",
        level=3,
        text="Let $u$, $v$ and $w$ have 3 entries each, and let neither $u$ nor $v$ be the zero "
        "vector. If $u . v = 0$ and $w . v = 0$, then $w$ is a multiple of $u$.",
        parts=vectors("u", "v", "w", length=3),
        premises=_BOTH_PERPENDICULAR,
        conclusion=_W_IS_A_MULTIPLE,
        counterexample={"u": Vector(1, 0, 0), "v": Vector(0, 0, 1), "w": Vector(0, 1, 0)},
        why=["In space, the arrows that are perpendicular to $v$ fill a whole plane."],
    ),
    Statement(
        "two_perpendiculars_in_the_plane",
        level=3,
        text="Let $u$, $v$ and $w$ have 2 entries each, and let neither $u$ nor $v$ be the zero "
        "vector. If $u . v = 0$ and $w . v = 0$, then $w$ is a multiple of $u$.",
        parts=vectors("u", "v", "w", length=2),
        premises=_BOTH_PERPENDICULAR,
        conclusion=_W_IS_A_MULTIPLE,
        reason="The solutions of $v1 x + v2 y = 0$ form one line through the origin.",
        wrong_reasons=[
            (
                "From $u . v = w . v$ we can cancel $v$, which leaves $u = w$.",
                "We cannot cancel: take v = (0, 1), u = (1, 0) and w = (2, 0).",
            ),
            (
                "With any number of entries, only one line is perpendicular to $v$.",
                "With 3 entries, (1, 0, 0) and (0, 1, 0) are both perpendicular to (0, 0, 1).",
            ),
        ],
        why=[
            "Since $v$ is not zero, the solutions of $v1 x + v2 y = 0$ are the multiples of "
            "$(-v2, v1)$.",
            "So $u = a (-v2, v1)$ and $w = b (-v2, v1)$, with $a != 0$. Then $w = (b/a) u$.",
        ],
    ),
    Statement(
        "positive_dot_products_in_a_chain",
        level=3,
        text="Let $u$, $v$ and $w$ have the same number of entries. "
        "If $u . v > 0$ and $v . w > 0$, then $u . w > 0$.",
        parts=vectors("u", "v", "w"),
        premises=[
            same_size("u", "v", "w"),
            Condition(lambda u, v: u @ v > 0, "your u . v is not positive"),
            Condition(lambda v, w: v @ w > 0, "your v . w is not positive"),
        ],
        conclusion=Condition(lambda u, w: u @ w > 0, lambda u, w: f"u . w is {text(u @ w)}"),
        counterexample={"u": Vector(1, 0), "v": Vector(1, 1), "w": Vector(0, 1)},
        why=[
            "Then $u . v = v . w = 1$, but $u . w = 0$. Two small turns can add up to a right "
            "angle."
        ],
    ),
    Example(
        "perpendicular_without_zeros",
        level=1,
        text="Give a vector $v$ that is perpendicular to $(1, 2, 3)$ and has no entry 0, "
        "or say that none exists.",
        parts=[vector("v", 3)],
        conditions=[
            each("v", all, "has an entry that is 0"),
            Condition(
                lambda v: v @ Vector(1, 2, 3) == 0,
                lambda v: f"your v . (1, 2, 3) is {text(v @ Vector(1, 2, 3))}, and not 0",
            ),
        ],
        answer={"v": Vector(1, 1, -1)},
        why=["We need $v1 + 2 v2 + 3 v3 = 0$. Choose $v1 = v2 = 1$, and then $v3 = -1$."],
    ),
    Example(
        "three_arrows_that_point_apart",
        level=3,
        text="Give an example of three vectors $u$, $v$ and $w$ with 2 entries each, "
        "such that $u . v$, $u . w$ and $v . w$ are all negative, or say that none exists.",
        parts=vectors("u", "v", "w", length=2),
        conditions=[
            Condition(lambda u, v: u @ v < 0, "your u . v is not negative"),
            Condition(lambda u, w: u @ w < 0, "your u . w is not negative"),
            Condition(lambda v, w: v @ w < 0, "your v . w is not negative"),
        ],
        answer={"u": Vector(1, 0), "v": Vector(-1, 2), "w": Vector(-1, -2)},
        why=[
            "Each angle must be more than a right angle. Spread the arrows evenly round the origin."
        ],
    ),
    Deduction("dot_with_a_combination", level=1, draw=_dot_with_a_combination),
]
