"""Concepts: the limit on the learning rate."""

from fractions import Fraction

from fromscratch.notation.writer import text
from fromscratch.practice._dice import Dice
from fromscratch.practice.concepts._conditions import (
    each,
    number,
    positive,
    vector,
)
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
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


def _cost_after(x: Vector, alpha: float) -> float:
    """J = x1^2 + 4 x2^2, after one step from x."""
    weights = Vector(1, 4)
    y = x - 2 * alpha * weights * x
    return weights @ (y * y)


def _cost_falls(x: Vector, alpha: float) -> bool:
    return _cost_after(x, alpha) < _cost_after(x, 0)


def _three_costs(x: Vector, alpha: float) -> str:
    start, whole, half = (text(_cost_after(x, rate)) for rate in (0, alpha, alpha / 2))
    return f"the cost goes from {start} to {whole} at your rate, and to {half} at half of it"


_LET = (
    "On $J = x1^2 + 4 x2^2$, one step of descent from $x$ with the rate $alpha > 0$ "
    "lowers the cost."
)
_PARTS = [vector("x", 2), number("alpha")]
_LOWERS = Condition(_cost_falls, "your first step does not lower the cost")

CONCEPTS: list[Concept] = [
    Statement(
        "half_of_a_good_rate_is_good",
        level=3,
        text=f"{_LET} Then one step from $x$ with half that rate lowers the cost too.",
        parts=_PARTS,
        premises=[positive("alpha"), _LOWERS],
        conclusion=Condition(lambda x, alpha: _cost_falls(x, alpha / 2), _three_costs),
        reason="Along the line of the step, the cost is a parabola that opens upwards.",
        wrong_reasons=[
            (
                "A rate that lowers the cost once is below the limit $1/4$, and so is half of it.",
                "It may be above the limit. The rate 1/2 takes (1, 0) to the minimum.",
            ),
            (
                "With half the rate, the cost always falls by exactly half as much.",
                "From (1, 0), the cost falls by 1 at the rate 1/2, and by 3/4 at the rate 1/4.",
            ),
        ],
        why=[
            "A step with the rate $t$ goes to $((1 - 2 t) x1, (1 - 8 t) x2)$.",
            "Multiply out. The cost changes by $t (c t - b)$, where $b = 4 x1^2 + 64 x2^2$ "
            "and $c = 4 x1^2 + 256 x2^2$.",
            "So it falls exactly when $c t < b$. If that holds for $t = alpha$, "
            "it holds for $t = alpha/2$ too, since $c$ is not negative.",
        ],
    ),
    Statement(
        "half_of_a_good_rate_is_slower",
        level=2,
        text=f"{_LET} Then it lowers the cost at least as much as one step from $x$ with half "
        "that rate does.",
        parts=_PARTS,
        premises=[positive("alpha"), _LOWERS],
        conclusion=Condition(
            lambda x, alpha: _cost_after(x, alpha) <= _cost_after(x, alpha / 2), _three_costs
        ),
        counterexample={"x": Vector(0, 5), "alpha": Fraction(1, 5)},
        why=[
            "The cost starts at 100. The rate $1/5$ goes past the minimum to $(0, -3)$, "
            "where the cost is 36.",
            "The rate $1/10$ goes to $(0, 1)$, where the cost is 4. "
            "A rate near the limit can be slower than a smaller one.",
        ],
    ),
    Example(
        "good_step_at_a_bad_rate",
        level=2,
        text="Descent on $J = x1^2 + 4 x2^2$ can diverge at any rate above $1/4$. "
        "Give a start $x$ with "
        "no entry 0 and a rate $alpha > 1/4$ for which the first step lowers the cost, "
        "or say that none exists.",
        parts=_PARTS,
        conditions=[
            each("x", all, "has an entry that is 0"),
            each("alpha", lambda alpha: 4 * alpha > 1, "is not above 1/4"),
            _LOWERS,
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
