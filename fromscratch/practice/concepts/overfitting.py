"""Concepts: overfitting and ridge."""

from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.concepts._kinds import Concept, Deduction
from fromscratch.practice.question import Problem
from fromscratch.worked.typeset import say

CHAPTER = "25_overfitting"


def _ridge_from_two_slopes(dice: Dice) -> Problem:
    squares, k, slope = dice.between(2, 9), dice.pick([2, 3, 4]), dice.between(1, 3)
    price = (k - 1) * squares
    slips = [(k * squares, "That is the whole divisor. Take away the sum of squares.")]
    question = (
        f"One centred feature has $x . x = {squares}$. Least squares gives it the slope "
        f"{k * slope}. "
        "Ridge adds $c$ times the squared slope to the sum of squared residuals, "
        f"and gives the slope {slope}. Find $c$."
    )
    steps = [
        say(
            "The ridge slope is $(x . y)/(x . x + c)$. With $c = 0$, "
            f"that gives $x . y = {k * slope * squares}$."
        ),
        say(f"So ${k * slope * squares}/({squares} + c) = {slope}$, and $c = {price}$."),
    ]
    return Problem(
        [say(question)], (squares, k * slope, slope), Entries("c", price, slips), steps.copy
    )


CONCEPTS: list[Concept] = [Deduction("ridge_from_two_slopes", level=2, draw=_ridge_from_two_slopes)]
