"""Concepts: scaling."""

from fractions import Fraction

from fromscratch.practice._dice import Dice
from fromscratch.practice.concepts._conditions import (
    each,
    not_constant,
    not_zero,
    number,
    positive,
    vector,
)
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.concepts._numbers import named_numbers
from fromscratch.practice.question import Problem
from fromscratch.scalars import Scalar
from fromscratch.scaling import center
from fromscratch.stats import variance
from fromscratch.vector import Vector
from fromscratch.worked.typeset import say

CHAPTER = "04_scaling"

_LET = "Let the values in $x$ not all be equal, and let $c$ be a number."


def _signed_squares(x: Vector) -> Vector:
    """z |z| for each z-score. It tells z-scores apart, and needs no root."""
    return center(x) * abs(center(x)) / variance(x)


_SAME_SCORES = Condition(
    lambda x, c: _signed_squares(c * x) == _signed_squares(x), "the z-scores are the same"
)


def _ruler_from_scores(dice: Dice) -> Problem:
    m, s = dice.between(20, 60), dice.between(2, 6)
    j, k = dice.pick([(-1, 2), (-2, 1), (1, 3), (-1, 3), (-2, 3)])
    x, y = m + j * s, m + k * s
    slips: list[tuple[str, Scalar, str]] = [
        ("s", y - x, f"The two values are {k - j} standard deviations apart."),
        (
            "m",
            Fraction(x + y, 2),
            "The mean is the value with the z-score 0. It is not halfway between these two.",
        ),
    ]
    question = (
        f"In one column, the value {x} has the z-score ${j}$, "
        f"and the value {y} has the z-score ${k}$. "
        "Find the standard deviation $s$ and the mean $m$ of the column."
    )
    steps = [
        say(
            f"The values are {k - j} standard deviations apart, so $s = ({y} - {x})/{k - j} = {s}$."
        ),
        say(f"Go back from the second value: $m = {y} - {k} * {s} = {m}$."),
    ]
    return Problem(
        [say(question)], (x, j, y, k), named_numbers({"s": s, "m": m}, slips), steps.copy
    )


CONCEPTS: list[Concept] = [
    Statement(
        "scores_after_any_factor",
        level=2,
        text=f"{_LET} If $c != 0$, then $c x$ has the same z-scores as $x$, in the same order.",
        parts=[vector("x"), number("c")],
        premises=[not_constant("x"), not_zero("c")],
        conclusion=_SAME_SCORES,
        counterexample={"x": Vector(0, 2), "c": -1},
        why=[
            "The z-scores $(-1, 1)$ become $(1, -1)$. The deviations change their sign, "
            "but $sigma$ stays positive."
        ],
    ),
    Statement(
        "scores_after_a_positive_factor",
        level=2,
        text=f"{_LET} If $c > 0$, then $c x$ has the same z-scores as $x$, in the same order.",
        parts=[vector("x"), number("c")],
        premises=[not_constant("x"), positive("c")],
        conclusion=_SAME_SCORES,
        reason="Both the deviations and the standard deviation are multiplied by $c$.",
        wrong_reasons=[
            (
                "Both the deviations and the variance are multiplied by $c$.",
                "The variance is multiplied by c^2.",
            ),
            (
                "Both lists of z-scores have the mean 0 and the variance 1.",
                "That also holds for (-1, 1) and (1, -1), but these two lists differ.",
            ),
        ],
        why=[
            "The new mean is $c mu$, and the new standard deviation is $c sigma$. "
            "So $c$ cancels in $(c x - c mu)/(c sigma)$."
        ],
    ),
    Example(
        "large_score_among_three",
        level=3,
        text="Let the variance divide by $N$. Give a list $x$ of three values in which one has "
        "the z-score 2, "
        "or say that none exists.",
        parts=[vector("x", 3)],
        conditions=[
            not_constant("x"),
            each("x", lambda x: 4 in _signed_squares(x), "has no value with the z-score 2"),
        ],
        answer=None,
        why=[
            "Z-scores have the mean 0 and the variance 1. "
            "So the squares of these three add up to 3.",
            "But the square of 2 is already 4.",
        ],
    ),
    Deduction("ruler_from_scores", level=2, draw=_ruler_from_scores),
]
