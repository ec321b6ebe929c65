"""Concepts: scaling new rows."""

from fromscratch.practice.concepts._conditions import not_constant, number, vector
from fromscratch.practice.concepts._kinds import Concept, Condition, Statement
from fromscratch.stats import mean
from fromscratch.vector import Vector

CHAPTER = "12_golden_rule"

_LET = (
    "A scaler is fitted to the values $x$, which are not all equal. "
    "A new value $t$ is above the mean of $x$."
)
_PARTS = [vector("x"), number("t")]
_PREMISES = [
    not_constant("x"),
    Condition(lambda x, t: t > mean(x), "your t is not above the mean of x"),
]

CONCEPTS: list[Concept] = [
    Statement(
        "new_value_stays_in_range",
        level=1,
        text=f"{_LET} Then min-max scaling takes $t$ to a number that is at most 1.",
        parts=_PARTS,
        premises=_PREMISES,
        conclusion=Condition(lambda x, t: t <= max(x), "the scaled t is at most 1"),
        counterexample={"x": Vector(0, 10), "t": 20},
        why=[
            "It goes to $(20 - 0)/10 = 2$. The scaler keeps the range of its training values, "
            "so a new value can land above 1."
        ],
    ),
    Statement(
        "new_value_stays_positive",
        level=1,
        text=f"{_LET} Then min-max scaling takes $t$ to a number that is more than 0.",
        parts=_PARTS,
        premises=_PREMISES,
        conclusion=Condition(lambda x, t: t > min(x), "the scaled t is more than 0"),
        reason="The mean of $x$ is above its least value, and that value goes to 0.",
        wrong_reasons=[
            (
                "Min-max scaling subtracts the mean of $x$, so the mean goes to 0.",
                "It subtracts the least value. Z-scores subtract the mean.",
            ),
            (
                "Min-max scaling takes every new value to a number from 0 to 1.",
                "A value outside the range of x lands outside 0 to 1.",
            ),
        ],
        why=[
            "$t$ is above the mean, so it is above the least value. "
            "We divide that positive difference by a positive range."
        ],
    ),
]
