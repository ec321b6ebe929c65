"""Concepts: the mean, the median and the variance."""

from fromscratch.notation.writer import text
from fromscratch.practice._dice import Dice
from fromscratch.practice.concepts._conditions import each, not_constant, vector
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.concepts._numbers import named_numbers
from fromscratch.practice.question import Problem
from fromscratch.scaling import center
from fromscratch.stats import mean, median, variance
from fromscratch.vector import Vector
from fromscratch.worked.typeset import factor, say

CHAPTER = "03_statistics"

_LET = "Let the $N$ values in $x$ not all be equal, and let the variance divide by $N$."


def _count_far_values(x: Vector) -> int:
    limit = 4 * variance(x)
    return sum(d * d > limit for d in center(x))


def _new_units(dice: Dice) -> Problem:
    m, v, c, d = (
        dice.between(2, 9),
        dice.pick([2, 3, 5, 7]),
        dice.pick([-3, -2, 3, 4]),
        dice.between(1, 9),
    )
    slips = [
        ("m", c * m, f"Adding {d} moves the mean too."),
        ("v", c * c * v + d, "A shift does not change the spread."),
        *(
            ("v", k * v, "The variance is a mean of squares, so the factor is squared.")
            for k in (c, abs(c))
        ),
    ]
    question = (
        f"The values $x$ have the mean {m} and the variance {v}. Find the mean $m$ and the "
        f"variance $v$ of the values ${c} x + {d}$."
    )
    steps = [
        say(f"The mean changes as each value does: $m = {c} * {m} + {d} = {c * m + d}$."),
        say(f"Each deviation is multiplied by ${c}$, so $v = {factor(c)}^2 * {v} = {c * c * v}$."),
    ]
    return Problem(
        [say(question)],
        (m, v, c, d),
        named_numbers({"m": c * m + d, "v": c * c * v}, slips),
        steps.copy,
    )


CONCEPTS: list[Concept] = [
    Statement(
        "half_reach_the_mean",
        level=1,
        text="At least half of the values in any list $x$ are greater than or equal to its mean.",
        parts=[vector("x")],
        conclusion=Condition(
            lambda x: 2 * sum(d >= 0 for d in x - mean(x)) >= len(x), "at least half of them are"
        ),
        counterexample={"x": Vector(0, 0, 9)},
        why=[
            "The mean is 3, and only one of the three values reaches it. "
            "One large value pulls the mean up."
        ],
    ),
    Statement(
        "half_reach_the_median",
        level=1,
        text="At least half of the values in any list $x$ are greater than or equal to its median.",
        parts=[vector("x")],
        conclusion=Condition(
            lambda x: 2 * sum(d >= 0 for d in x - median(x)) >= len(x), "at least half of them are"
        ),
        reason="In sorted order, no value in the second half is below the median.",
        wrong_reasons=[
            (
                "The median lies halfway between the least value and the greatest.",
                "The median of 0, 1 and 10 is 1.",
            ),
            (
                "The deviations from the median always add up to 0.",
                "That holds for the mean. From the median of 0, 1 and 10, they add up to 8.",
            ),
        ],
        why=[
            "Sort the values. If their number is odd, the middle one and all after it reach the "
            "median.",
            "If it is even, the median is at most the first value of the second half.",
        ],
    ),
    Statement(
        "within_two_deviations",
        level=3,
        text=f"{_LET} Then all the values are at most two standard deviations from the mean.",
        parts=[vector("x")],
        premises=[not_constant("x")],
        conclusion=Condition(lambda x: not _count_far_values(x), "no value is farther away"),
        counterexample={"x": Vector(0, 0, 0, 0, 0, 6)},
        why=[
            "The mean is 1, and the variance is 5. The last value is 5 from the mean, "
            "and $5 > 2 sqrt(5)$."
        ],
    ),
    Statement(
        "most_within_two_deviations",
        level=3,
        text=f"{_LET} Then at least $3/4$ of the values are at most two standard deviations from "
        "the mean.",
        parts=[vector("x")],
        premises=[not_constant("x")],
        conclusion=Condition(
            lambda x: 4 * _count_far_values(x) <= len(x), "at most 1/4 of them are farther away"
        ),
        reason="Each value that is farther away adds more than $4 sigma^2$ to a sum that is "
        "$N sigma^2$.",
        wrong_reasons=[
            (
                "All data follows a bell curve, which has about 95% of its values in that range.",
                "Data can have any shape, such as two humps.",
            ),
            (
                "The third quartile lies exactly two standard deviations above the mean.",
                "For 0, 0, 2 and 2 that would be 3, which is above every value.",
            ),
        ],
        why=[
            "The squared deviations add up to $N sigma^2$, and none is negative.",
            "If $k$ values are farther away, then $4 k sigma^2 <= N sigma^2$. So $k <= N/4$.",
        ],
    ),
    Example(
        "mean_below_the_median",
        level=1,
        text="Give a list $x$ of values that has a mean below its median and no two values "
        "equal, or say that none exists.",
        parts=[vector("x")],
        conditions=[
            each("x", lambda x: len(set(x)) == len(x), "has two equal values"),
            Condition(
                lambda x: mean(x) < median(x),
                lambda x: f"your mean is {text(mean(x))}, and your median is {text(median(x))}",
            ),
        ],
        answer={"x": Vector(0, 7, 8)},
        why=[
            "One low value pulls down the mean, but not the median. "
            "For $(0, 7, 8)$ they are 5 and 7."
        ],
    ),
    Deduction("mean_and_variance_in_new_units", level=1, draw=_new_units),
]
