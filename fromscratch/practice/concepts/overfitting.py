"""Concepts: overfitting and ridge."""

import operator

from fromscratch.notation.writer import text
from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.concepts._conditions import number, vector
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Statement
from fromscratch.practice.question import Problem
from fromscratch.vector import Vector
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


def _fits(y: Vector, at: int) -> Vector:
    """What the best line and the best constant predict, from values at x = 0, 1 and 2."""
    middle, slope = sum(y) / 3, (y[2] - y[0]) / 2
    return Vector(middle + slope * (at - 1), middle)


def _training_costs(y: Vector) -> Vector:
    """The sums of squared residuals: the line's, and then the constant's."""
    return sum(((_fits(y, at) - y[at]) ** 2 for at in range(3)), Vector(0, 0))


def _both(what: str, values: Vector) -> str:
    return f"{what} is {text(values[0])} for the line, and {text(values[1])} for the constant"


_LET = (
    "A constant and a line $a + b x$ are both fitted by least squares to three values $y$, "
    "at $x = 0$, 1 and 2."
)

CONCEPTS: list[Concept] = [
    Statement(
        "more_freedom_on_the_fitted_rows",
        level=1,
        text=f"{_LET} Then the line's sum of squared residuals is at most that of the constant.",
        parts=[vector("y", 3)],
        conclusion=Condition(
            lambda y: operator.le(*_training_costs(y)),
            lambda y: _both("the sum", _training_costs(y)),
        ),
        reason="The constant is one of the lines from which least squares chooses.",
        wrong_reasons=[
            (
                "At each of the three points, the line is at least as near as the constant.",
                "For y = (1, 0, 2), the constant 1 hits the first point, but the line gives 1/2.",
            ),
            (
                "The line passes through all three points, so its sum is 0.",
                "No line passes through all the values of y = (0, 1, 0).",
            ),
        ],
        why=[
            "A constant is a line with $b = 0$. The fitted line has the least sum of all lines, "
            "so its sum is at most that of the constant.",
            "So the error on the fitted rows cannot tell us when a model has too much freedom.",
        ],
    ),
    Statement(
        "more_freedom_on_a_hidden_row",
        level=2,
        text=f"{_LET} A hidden row has the value $h$ at $x = 3$. If the line has the smaller sum "
        "of squared residuals, then it predicts $h$ at least as well as the constant does.",
        parts=[vector("y", 3), number("h")],
        premises=[
            Condition(
                lambda y: operator.lt(*_training_costs(y)), "your line is equal to your constant"
            )
        ],
        conclusion=Condition(
            lambda y, h: operator.le(*abs(_fits(y, 3) - h)),
            lambda y, h: _both("the distance from h", abs(_fits(y, 3) - h)),
        ),
        counterexample={"y": Vector(0, 0, 6), "h": 2},
        why=[
            "The constant is 2, with the sum 24. The line is $-1 + 3 x$, with the sum 6.",
            "But at $x = 3$ the constant is exactly right, and the line predicts 8. "
            "A better fit may only have followed the noise.",
        ],
    ),
    Deduction("ridge_from_two_slopes", level=2, draw=_ridge_from_two_slopes),
]
