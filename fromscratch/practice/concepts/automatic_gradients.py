"""Concepts: the paths of a computation graph."""

from fromscratch.notation.writer import text
from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.concepts._conditions import number
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Statement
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


def _paths_are_cut(a: float, b: float, c: float, d: float) -> bool:
    return 0 in (a, b) and 0 in (c, d)


def _derivative_is_zero(a: float, b: float, c: float, d: float) -> bool:
    return a * b + c * d == 0


def _derivative(a: float, b: float, c: float, d: float) -> str:
    return f"your derivative of J by w is {text(a * b + c * d)}"


_LET = (
    "In a computation graph, exactly two paths lead from $w$ to $J$, and each has two steps. "
    "At one point, the local derivatives are $a$ and $b$ along the first path, "
    "and $c$ and $d$ along the second."
)
_PARTS = [number(name) for name in "abcd"]

CONCEPTS: list[Concept] = [
    Statement(
        "zero_on_each_path",
        level=1,
        text=f"{_LET} If each path has a local derivative that is 0, "
        "then the derivative of $J$ by $w$ is 0.",
        parts=_PARTS,
        premises=[Condition(_paths_are_cut, "one of your paths has no local derivative 0")],
        conclusion=Condition(_derivative_is_zero, _derivative),
        reason="The derivative is $a b + c d$, and each of these products has a factor 0.",
        wrong_reasons=[
            (
                "The derivative is $a b c d$, and this product has a factor 0.",
                "Multiply along a path, but add up the paths.",
            ),
            (
                "A local derivative 0 means that the step is constant, so $J$ never changes.",
                "The step w^2 has the derivative 0 at w = 0, but it is not constant.",
            ),
        ],
        why=[
            "Multiply along each path, and add up the paths. That gives $a b + c d$.",
            "One of $a$ and $b$ is 0, and so is one of $c$ and $d$. So the sum is $0 + 0$.",
        ],
    ),
    Statement(
        "zero_sum_over_paths",
        level=1,
        text=f"{_LET} If the derivative of $J$ by $w$ is 0, "
        "then each path has a local derivative that is 0.",
        parts=_PARTS,
        premises=[Condition(_derivative_is_zero, _derivative)],
        conclusion=Condition(_paths_are_cut, "each path has a local derivative that is 0"),
        counterexample={"a": 2, "b": 1, "c": 2, "d": -1},
        why=[
            "The paths bring $a b = 2$ and $c d = -2$, and these add up to 0.",
            "This happens for $J = u - v$ with $u = 2 w$ and $v = 2 w$.",
        ],
    ),
    Deduction("sum_over_paths", level=1, draw=_sum_over_paths),
]
