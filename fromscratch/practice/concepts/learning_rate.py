"""Concepts: the limit on the learning rate."""

from fractions import Fraction

from fromscratch.practice._dice import Dice
from fromscratch.practice.concepts._conditions import (
    each,
    number,
    vector,
)
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example
from fromscratch.practice.concepts._numbers import named_numbers
from fromscratch.practice.question import Problem
from fromscratch.vector import Vector
from fromscratch.worked.typeset import combination, say

CHAPTER = "11_learning_rate"


def _rates_from_curvatures(dice: Dice) -> Problem:
    low, high = dice.between(1, 4), dice.pick([8, 10, 16, 20, 40])
    limit, best = Fraction(2, high), Fraction(2, low + high)
    slips = [
        ("a", Fraction(2, low), "The steepest direction diverges first."),
        ("a", limit / 2, "At that rate the steep factor is 0. It may go down to -1."),
    ]
    question = (
        f"The Hessian of a mean squared error has the eigenvalues {low} and {high}. "
        "Find the limit $a$ "
        "above which a learning rate can diverge. Find also the rate $b$ at which a step shrinks "
        "the "
        "error in both directions of the valley by a factor of the same size."
    )
    steps = [
        say(
            f"At the rate $alpha$, the factors are $1 - {high} alpha$ and "
            f"$1 - {combination('', [(low, 'alpha')])}$."
        ),
        say(f"The first reaches $-1$ at $a = {limit}$."),
        say(
            f"They have the same size when they add up to 0: $2 - {low + high} b = 0$, "
            f"so $b = {best}$."
        ),
    ]
    return Problem(
        [say(question)], (low, high), named_numbers({"a": limit, "b": best}, slips), steps.copy
    )


def _cost_falls(x: Vector, alpha: float) -> bool:
    weights = Vector(1, 4)
    y = x - 2 * alpha * weights * x
    return weights @ (y * y) < weights @ (x * x)


CONCEPTS: list[Concept] = [
    Example(
        "good_step_at_a_bad_rate",
        level=2,
        text="Descent on $J = x1^2 + 4 x2^2$ can diverge at any rate above $1/4$. "
        "Give a start $x$ with "
        "no entry 0 and a rate $alpha > 1/4$ for which the first step lowers the cost, "
        "or say that none exists.",
        parts=[vector("x", 2), number("alpha")],
        conditions=[
            each("x", all, "has an entry that is 0"),
            each("alpha", lambda alpha: 4 * alpha > 1, "is not above 1/4"),
            Condition(_cost_falls, "your first step does not lower the cost"),
        ],
        answer={"x": Vector(10, 1), "alpha": Fraction(1, 2)},
        why=[
            "Start far along the flat direction. The rate $1/2$ takes $(10, 1)$ to $(0, -3)$, "
            "and the cost from 104 to 36.",
            "The next step gives 324. So watch the whole cost curve, and not only its beginning.",
        ],
    ),
    Deduction("rates_from_curvatures", level=3, draw=_rates_from_curvatures),
]
