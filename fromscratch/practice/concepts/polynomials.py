"""Concepts: polynomials as vectors."""

from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.concepts._conditions import each, independent, vector, vectors
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.concepts._spans import are_independent
from fromscratch.practice.question import Problem
from fromscratch.vector import Vector
from fromscratch.worked.typeset import combination, say

CHAPTER = "24_change_of_basis"

_TYPED = "Write $a + b t + c t^2$ as $(a, b, c)$."


def _dimension_with_given_roots(dice: Dice) -> Problem:
    n, k = dice.between(4, 8), dice.pick([2, 3])
    roots = sorted(dice.some(k, range(-2, 4)))
    equations = " = ".join(f"p({t})" for t in roots)
    factors = " ".join(f"({combination('t', [(-t, '')])})" if t else "t" for t in roots)
    slips = [
        (
            n - k,
            f"The polynomials of degree at most {n} have {n + 1} coefficients, "
            "with the constant term.",
        ),
        (n + 1, "That is the dimension of the whole space, without the conditions."),
        (k, "That is the number of conditions. Each takes one dimension away."),
    ]
    steps = [
        say(f"Such a $p$ is ${factors}$ times any polynomial of degree at most {n - k}."),
        say(
            f"That polynomial has {n - k + 1} coefficients to choose, "
            f"so the dimension is {n - k + 1}."
        ),
    ]
    question = [
        say(
            f"The polynomials $p$ of degree at most {n} with ${equations} = 0$ form a vector "
            "space. Find its dimension."
        )
    ]
    return Problem(
        question, (n, Vector(*roots)), Entries("dimension", n + 1 - k, slips), steps.copy
    )


def _derivative(p: Vector) -> Vector:
    return Vector(p[1], 2 * p[2], 0)


def _has_a_real_root(p: Vector) -> bool:
    a, b, c = p
    return b * b >= 4 * a * c if b or c else a == 0


def _degree_two(name: str) -> Condition:
    return each(name, lambda p: p[2], "does not have degree 2")


def _zero_at_one(name: str) -> Condition:
    return Condition(lambda **values: sum(values[name]) == 0, f"your {name}(1) is not 0")


_TWO, _THREE = vectors("p", "q", length=3), vectors("p", "q", "r", length=3)
_ARE_DEPENDENT = Condition(lambda p, q, r: not are_independent(p, q, r), "p, q and r are dependent")

CONCEPTS: list[Concept] = [
    Statement(
        "sum_of_polynomials_of_one_degree",
        level=1,
        text=f"If the polynomials $p$ and $q$ have degree exactly 2, then so has $p + q$. {_TYPED}",
        parts=_TWO,
        premises=[*map(_degree_two, "pq")],
        conclusion=Condition(lambda p, q: p[2] + q[2], "p + q has degree 2"),
        counterexample={"p": Vector(0, 0, 1), "q": Vector(0, 1, -1)},
        why=[
            "$t^2$ plus $t - t^2$ is $t$. So the polynomials of degree exactly 2 are not a vector "
            "space."
        ],
    ),
    Statement(
        "sum_of_polynomials_with_one_root",
        level=1,
        text="If the polynomials $p$ and $q$ have degree at most 2, and both are 0 at $t = 1$, "
        f"then so is $p + q$. {_TYPED}",
        parts=_TWO,
        premises=[*map(_zero_at_one, "pq")],
        conclusion=Condition(lambda p, q: sum(p + q) == 0, "p + q is 0 at t = 1"),
        reason="The value of a sum at a point is the sum of the values there.",
        wrong_reasons=[
            (
                "Every root of $p$, and every root of $q$, is a root of $p + q$.",
                "That holds for the product. 0 is a root of t, but not of t + (t - 1).",
            ),
            (
                "Both polynomials have the constant term 0, and so has their sum.",
                "The constant term is the value at 0. t - 1 is 0 at t = 1, "
                "and its constant term is -1.",
            ),
        ],
        why=["At $t = 1$, the sum has the value $p(1) + q(1) = 0 + 0 = 0$."],
    ),
    Statement(
        "sum_of_polynomials_with_some_root",
        level=3,
        text="If the polynomials $p$ and $q$ have degree at most 2, "
        f"and each is 0 at some real $t$, then $p + q$ is 0 at some real $t$. {_TYPED}",
        parts=_TWO,
        premises=[each(name, _has_a_real_root, "is not 0 at any real t") for name in "pq"],
        conclusion=Condition(lambda p, q: _has_a_real_root(p + q), "p + q is 0 at some real t"),
        counterexample={"p": Vector(0, 1, 0), "q": Vector(1, -1, 0)},
        why=["$t$ is 0 at 0, and $1 - t$ is 0 at 1. But their sum is 1 everywhere."],
    ),
    Statement(
        "three_polynomials_of_one_degree",
        level=2,
        text="If the polynomials $p$, $q$ and $r$ all have degree exactly 2, "
        f"then they are dependent. {_TYPED}",
        parts=_THREE,
        premises=[*map(_degree_two, "pqr")],
        conclusion=_ARE_DEPENDENT,
        counterexample={"p": Vector(0, 0, 1), "q": Vector(0, 1, 1), "r": Vector(1, 0, 1)},
        why=[
            "These are $t^2$, $t + t^2$ and $1 + t^2$. From them we can make $t = q - p$ and "
            "$1 = r - p$.",
            "So the three span a space of dimension 3, and are independent.",
        ],
    ),
    Statement(
        "polynomial_and_its_derivatives",
        level=2,
        text="If the polynomial $p$ has degree exactly 2, then $p$, "
        f"its derivative and its second derivative are independent. {_TYPED}",
        parts=[vector("p", 3)],
        premises=[_degree_two("p")],
        conclusion=Condition(
            lambda p: are_independent(p, _derivative(p), _derivative(_derivative(p))),
            "the three are independent",
        ),
        reason="Their degrees are 2, 1 and 0, so their coefficients form a triangle.",
        wrong_reasons=[
            (
                "They are three different polynomials in a space of dimension 3.",
                "So are t, 2 t and 3 t, which are dependent.",
            ),
            (
                "None of them is a multiple of another, and that is independence.",
                "1, t and 1 + t are dependent, and none is a multiple of another.",
            ),
        ],
        why=[
            "With $c != 0$, the three are $(a, b, c)$, $(b, 2 c, 0)$ and $(2 c, 0, 0)$.",
            "In a combination that is 0, the last entry shows that the first weight is 0.",
            "Then the middle entry shows it for the second weight, "
            "and the first entry for the third.",
        ],
    ),
    Statement(
        "three_polynomials_with_one_root",
        level=3,
        text="If the polynomials $p$, $q$ and $r$ have degree at most 2, "
        f"and all are 0 at $t = 1$, then they are dependent. {_TYPED}",
        parts=_THREE,
        premises=[*map(_zero_at_one, "pqr")],
        conclusion=_ARE_DEPENDENT,
        reason="All three lie in the span of $t - 1$ and $t^2 - 1$.",
        wrong_reasons=[
            (
                "The polynomials of degree at most 2 have dimension 2.",
                "They have dimension 3, with the basis 1, t, t^2.",
            ),
            (
                "Each is a number times $t - 1$.",
                "t^2 - 1 is 0 at t = 1, but it is not a number times t - 1.",
            ),
        ],
        why=[
            "If $a + b + c = 0$, then $a + b t + c t^2 = b (t - 1) + c (t^2 - 1)$.",
            "Three vectors in a space of dimension 2 are dependent.",
        ],
    ),
    Example(
        "basis_with_equal_values",
        level=2,
        text=f"{_TYPED} Give a basis $p$, $q$, $r$ of the polynomials of degree at most 2 in "
        "which all three have the value 1 at $t = 1$, or say that none exists.",
        parts=_THREE,
        conditions=[
            *(
                each(name, lambda p: sum(p) == 1, "does not have the value 1 at t = 1")
                for name in "pqr"
            ),
            independent("p", "q", "r"),
        ],
        answer={"p": Vector(1, 0, 0), "q": Vector(0, 1, 0), "r": Vector(0, 0, 1)},
        why=[
            "The usual basis $1, t, t^2$ will do. Each of these three has the value 1 at $t = 1$."
        ],
    ),
    Deduction("dimension_with_given_roots", level=3, draw=_dimension_with_given_roots),
]
