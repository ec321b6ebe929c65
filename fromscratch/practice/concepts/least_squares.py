"""Concepts: least squares."""

from fractions import Fraction

from fromscratch.matrix import Matrix
from fromscratch.practice._dice import Dice
from fromscratch.practice.concepts._conditions import (
    both_sides,
    each,
    least_cost,
    matrix,
    vector,
    vectors,
    without_zeros,
)
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.concepts._numbers import named_numbers
from fromscratch.practice.question import Problem
from fromscratch.scalars import Scalar
from fromscratch.vector import Vector
from fromscratch.worked.typeset import factor, listed, say

CHAPTER = "07_least_squares"

_LET = "Let $theta$ make $||y - X theta||$ as small as possible, and let $r = y - X theta$."
_LET_TWO = (
    "Let both $u$ and $v$ be vectors $theta$ that make $||y - X theta||$ as small as possible."
)
_FIT = [matrix("X"), *vectors("y", "theta")]
_TWO_FITS = [matrix("X"), *vectors("y", "u", "v")]
_SUM_IS_ZERO = Condition(lambda X, y, theta: sum(y - X @ theta) == 0, "the residuals add up to 0")


def _line_from_statistics(dice: Dice) -> Problem:
    x, y, spread = dice.between(2, 6), dice.between(5, 20), dice.pick([2, 3, 4, 5])
    b = dice.pick([-3, -2, 2, 3])
    a, together = y - b * x, b * spread
    slips: list[tuple[str, Scalar, str]] = [
        ("a", y, "That is the height of the line at the mean of x, and not at x = 0."),
        ("a", y + b * x, "Subtract the slope times the mean of x."),
        (
            "b",
            Fraction(1, b),
            "Divide the covariance by the variance, and not the other way round.",
        ),
    ]
    question = (
        f"The values $x$ have the mean {x} and the variance {spread}. The values $y$ have the mean "
        f"{y}, and the covariance of $x$ and $y$ is ${together}$. "
        "Find the slope $b$ and the intercept $a$ of the least-squares line $y = a + b x$."
    )
    steps = [
        say(
            "The slope is the covariance divided by the variance of $x$: "
            f"$b = {together}/{spread} = {b}$."
        ),
        say(f"The line goes through the two means: $a = {y} - {factor(b)} * {x} = {a}$."),
    ]
    return Problem(
        [say(question)],
        (x, spread, y, together),
        named_numbers({"b": b, "a": a}, slips),
        steps.copy,
    )


def _missing_residuals(dice: Dice) -> Problem:
    x = [0, 1, *sorted(dice.some(2, range(2, 6)))]
    c, d = dice.some(2, [-3, -2, -1, 1, 2, 3])
    b = -c * x[2] - d * x[3]
    a = -b - c - d
    slips = [("b", -b, "Check the sign: the dot product of x with all four residuals is 0.")]
    question = (
        "A line with an intercept is fitted by least squares to four points with "
        f"$x = {listed(x)}$. "
        f"The residuals are $(a, b, {c}, {d})$. Find $b$ and $a$."
    )
    steps = [
        say("The residuals are perpendicular to both columns: to $x$, and to the column of ones."),
        say(
            f"The first gives $b + {x[2]} * {factor(c)} + {x[3]} * {factor(d)} = 0$, so $b = {b}$."
        ),
        say(f"The second says that the residuals add up to 0, so $a = {a}$."),
    ]
    return Problem(
        [say(question)], (Vector.of(x), c, d), named_numbers({"b": b, "a": a}, slips), steps.copy
    )


CONCEPTS: list[Concept] = [
    Statement(
        "residuals_sum_to_zero",
        level=1,
        text=f"{_LET} If $X$ has no entry 0, then the entries of $r$ add up to 0.",
        parts=_FIT,
        premises=[without_zeros("X"), *least_cost("theta")],
        conclusion=_SUM_IS_ZERO,
        counterexample={"X": Matrix([[1], [2]]), "y": Vector(5, 0), "theta": Vector(1)},
        why=[
            "Here $r = (4, -2)$. It is perpendicular to the column $(1, 2)$, "
            "so $theta$ is the best.",
            "Its entries add up to 2. A column of ones would make the sum 0, "
            "but this model has no intercept.",
        ],
    ),
    Statement(
        "residuals_with_an_intercept",
        level=1,
        text=f"{_LET} If $X$ has a column of ones, then the entries of $r$ add up to 0.",
        parts=_FIT,
        premises=[
            each("X", lambda X: Vector.ones(len(X)) in list(X.T), "has no column of ones"),
            *least_cost("theta"),
        ],
        conclusion=_SUM_IS_ZERO,
        reason="$r$ is perpendicular to every column of $X$.",
        wrong_reasons=[
            (
                "$r$ is perpendicular to every row of $X$.",
                "r has one entry for each row, so its dot products are with the columns.",
            ),
            (
                "As many entries of $r$ are positive as are negative.",
                "The best constant for 0, 0 and 3 is 1, and its residuals are -1, -1 and 2.",
            ),
        ],
        why=[
            "The normal equations say that $r$ has the dot product 0 with each column of $X$.",
            "Its dot product with a column of ones is the sum of its entries.",
        ],
    ),
    Statement(
        "residuals_and_true_values",
        level=2,
        text=f"{_LET} Then $r$ is perpendicular to the true values $y$.",
        parts=_FIT,
        premises=least_cost("theta"),
        conclusion=Condition(lambda X, y, theta: (y - X @ theta) @ y == 0, "r . y is 0"),
        counterexample={"X": Matrix([[1], [1]]), "y": Vector(0, 2), "theta": Vector(1)},
        why=[
            "Here $r = (-1, 1)$, and $r . y = 2$.",
            "In general $r . y = r . r$, which is 0 only for a perfect fit.",
        ],
    ),
    Statement(
        "residuals_and_predictions",
        level=2,
        text=f"{_LET} Then $r$ is perpendicular to the predictions $X theta$.",
        parts=_FIT,
        premises=least_cost("theta"),
        conclusion=Condition(
            lambda X, y, theta: (y - X @ theta) @ (X @ theta) == 0, "r . (X theta) is 0"
        ),
        reason="$X theta$ is a sum of multiples of the columns, and $X^T r = 0$.",
        wrong_reasons=[
            (
                "The best $theta$ has $X theta = y$, and so $r$ is the zero vector.",
                "Often no theta fits exactly. No one constant is both 0 and 2.",
            ),
            (
                "The entries of $r$ add up to 0, so its dot products are 0 too.",
                "The entries of (1, -1) add up to 0, but its dot product with (1, 0) is 1.",
            ),
        ],
        why=[
            "The normal equations say that $X^T r = 0$. So $(X theta) . r = theta . (X^T r) = 0$."
        ],
    ),
    Statement(
        "best_parameters_are_unique",
        level=3,
        text=f"{_LET_TWO} If $X$ has more rows than columns, then $u = v$.",
        parts=_TWO_FITS,
        premises=[
            each("X", lambda X: len(X) > X.shape[1], "does not have more rows than columns"),
            *least_cost("u"),
            *least_cost("v"),
        ],
        conclusion=Condition(lambda u, v: u == v, "u and v are equal"),
        counterexample={
            "X": Matrix([[1, 1]] * 3),
            "y": Vector(1, 1, 1),
            "u": Vector(1, 0),
            "v": Vector(0, 1),
        },
        why=[
            "The two columns are equal, so the model can use either. Both fits are perfect.",
            "The best $theta$ is unique only if no column is a combination of the others.",
        ],
    ),
    Statement(
        "best_predictions_are_unique",
        level=3,
        text=f"{_LET_TWO} Then $X u = X v$, whatever the shape of $X$.",
        parts=_TWO_FITS,
        premises=[*least_cost("u"), *least_cost("v")],
        conclusion=both_sides(lambda X, y, u, v: (X @ u, X @ v)),
        reason="$X (u - v)$ is perpendicular to every column of $X$, and so also to itself.",
        wrong_reasons=[
            (
                "The normal equations have exactly one solution, and so $u$ is equal to $v$.",
                "They have many if a column is a combination of the others.",
            ),
            (
                "$X u$ and $X v$ are equally far from $y$, and that alone makes them equal.",
                "(1, 0) and (0, 1) are equally far from (0, 0), and they differ.",
            ),
        ],
        why=[
            "Subtract the two normal equations. For $d = u - v$, that gives $X^T X d = 0$.",
            "So $||X d||^2 = d . (X^T X d) = 0$, and $X d = 0$.",
        ],
    ),
    Example(
        "points_off_a_given_line",
        level=2,
        text="Give a vector $y$ of three values, at $x = 0$, $1$ and $2$, "
        "whose least-squares line is "
        "$1 + 2 x$ although no point lies on that line, or say that none exists.",
        parts=[vector("y", 3)],
        conditions=[
            Condition(lambda y: all(y - Vector(1, 3, 5)), "one of your points lies on the line"),
            Condition(lambda y: sum(y) == 9, "your residuals from 1 + 2 x do not add up to 0"),
            Condition(
                lambda y: y @ Vector(0, 1, 2) == 13,
                "your residuals from 1 + 2 x are not perpendicular to x",
            ),
        ],
        answer={"y": Vector(2, 1, 6)},
        why=[
            "The line gives $(1, 3, 5)$. Add residuals that are perpendicular to $(1, 1, 1)$ and "
            "to $(0, 1, 2)$.",
            "They are the multiples of $(1, -2, 1)$. One answer is $y = (2, 1, 6)$.",
        ],
    ),
    Deduction("line_from_statistics", level=1, draw=_line_from_statistics),
    Deduction("missing_residuals", level=3, draw=_missing_residuals),
]
