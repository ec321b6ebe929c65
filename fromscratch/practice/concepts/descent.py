"""Concepts: descent with one parameter."""

from fractions import Fraction

from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.concepts._conditions import (
    not_zero,
    number,
    positive,
)
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Statement
from fromscratch.practice.question import Problem
from fromscratch.worked.typeset import say

CHAPTER = "08_descent"

_LET = "Take one step of descent on $J(t) = t^2$, from $t != 0$, with a learning rate $alpha > 0$."
_PARTS, _PREMISES = [number("t"), number("alpha")], [not_zero("t"), positive("alpha")]


def _minimum_from_two_steps(dice: Dice) -> Problem:
    c, m = Fraction(dice.pick(["1/2", "-1/2", "1/3", "2/3", "-1/3"])), dice.between(-3, 6)
    gap = dice.pick([-2, -1, 1, 2]) * c.denominator**2
    t0, t1, t2 = (m + gap * c**k for k in range(3))
    slips = [(t2, "That is only the position after the second step.")]
    question = (
        "Descent with a fixed learning rate runs on a parabola. It starts at "
        f"${t0}$, and its first two steps go to ${t1}$ and ${t2}$. "
        "Find the point $m$ that it approaches."
    )
    steps = [
        say(
            "Each step multiplies the distance from $m$ by one factor, "
            "so the steps shrink by it too."
        ),
        say(f"The steps are ${t1 - t0}$ and ${t2 - t1}$, so the factor is ${c}$."),
        say(f"Solve ${t1} - m = {c} * ({t0} - m)$ to get $m = {m}$."),
    ]
    return Problem([say(question)], (t0, t1, t2), Entries("m", m, slips), steps.copy)


CONCEPTS: list[Concept] = [
    Statement(
        "past_the_minimum_is_worse",
        level=1,
        text=f"{_LET} If the step goes past the minimum, then the cost does not fall.",
        parts=_PARTS,
        premises=[
            *_PREMISES,
            Condition(lambda alpha: 2 * alpha > 1, "your step does not go past the minimum"),
        ],
        conclusion=Condition(
            lambda t, alpha: (t - 2 * alpha * t) ** 2 >= t * t, "the cost does not fall"
        ),
        counterexample={"t": 4, "alpha": Fraction(3, 4)},
        why=[
            "The step goes from 4 to $4 - 3/4 * 8 = -2$. That is past 0, "
            "but the cost falls from 16 to 4."
        ],
    ),
    Statement(
        "short_of_the_minimum_is_better",
        level=1,
        text=f"{_LET} If the step does not go past the minimum, then the cost falls.",
        parts=_PARTS,
        premises=[
            *_PREMISES,
            Condition(lambda alpha: 2 * alpha <= 1, "your step goes past the minimum"),
        ],
        conclusion=Condition(lambda t, alpha: (t - 2 * alpha * t) ** 2 < t * t, "the cost falls"),
        reason="The step multiplies $t$ by a number that is at least 0 and less than 1.",
        wrong_reasons=[
            (
                "A step against the derivative lowers the cost, whatever its length.",
                "With alpha = 2, a step goes from 1 to -3.",
            ),
            (
                "The step makes $t$ smaller, and a smaller $t$ has a smaller cost.",
                "From a negative t, the step makes t larger.",
            ),
        ],
        why=[
            "The derivative is $2 t$, so the step goes to $(1 - 2 alpha) t$.",
            "The factor is less than 1. It is not negative, since the step does not pass 0. "
            "So $t^2$ falls.",
        ],
    ),
    Deduction("minimum_from_two_steps", level=3, draw=_minimum_from_two_steps),
]
