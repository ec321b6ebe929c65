"""Concepts: the paths of a computation graph."""

from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.concepts._kinds import Concept, Deduction
from fromscratch.practice.question import Problem
from fromscratch.worked.typeset import factor, say

CHAPTER = "26_automatic_gradients"


def _sum_over_paths(dice: Dice) -> Problem:
    a, b, c, d = dice.some(4, [-4, -3, -2, 2, 3, 4, 5])
    slips = [
        (a * c, "That is only the path through u."),
        (b * d, "That is only the path through v."),
        (a * b * c * d, "Multiply along a path, but add up the paths."),
        (a + b + c + d, "Along a path, the derivatives multiply."),
    ]
    question = (
        "A cost $J$ is computed from $u$ and $v$, and both are computed from $w$. At one point, "
        "the "
        f"local derivatives of $u$ and $v$ by $w$ are ${a}$ and ${b}$. "
        "Those of $J$ by $u$ and by $v$ "
        f"are ${c}$ and ${d}$. Find the derivative $g$ of $J$ by $w$."
    )
    steps = [
        say("Multiply along each of the two paths, and add up the paths."),
        say(f"$g = {a} * {factor(c)} + {factor(b)} * {factor(d)} = {a * c + b * d}$"),
    ]
    return Problem([say(question)], (a, b, c, d), Entries("g", a * c + b * d, slips), steps.copy)


CONCEPTS: list[Concept] = [Deduction("sum_over_paths", level=1, draw=_sum_over_paths)]
