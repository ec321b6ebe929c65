"""Concepts: linear independence."""

from fromscratch.matrix import Matrix
from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.concepts._conditions import (
    dependent,
    each,
    independent,
    not_zero,
    same_size,
    vectors,
)
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.concepts._spans import are_independent, has_a_multiple, is_combination
from fromscratch.practice.question import Problem
from fromscratch.vector import Vector
from fromscratch.worked.typeset import combination, listed, say

CHAPTER = "18_span"


def _column_from_the_rref(dice: Dice) -> Problem:
    R = Matrix(
        [
            [1, dice.pick([-2, 2, 3]), 0, dice.pick([-2, 2, 3])],
            [0, 0, 1, dice.pick([-3, -1, 4])],
            [0] * 4,
        ]
    ).exact()
    u, v = dice.vector(3), dice.vector(3)
    while not are_independent(u, v) or not (u[2] or v[2]):
        u, v = dice.vector(3), dice.vector(3)
    p, q = R[0, 3], R[1, 3]
    recipe = combination("", [(p, "a1"), (q, "a3")])
    slips = [
        (
            R.column(3),
            "That is column 4 of the rref. It holds the weights for the pivot columns of A.",
        ),
        (q * u + p * v, "The first weight goes with a1, and the second with a3."),
    ]
    steps = [
        say("Row operations keep every relation among the columns. The pivot columns are 1 and 3."),
        say(f"Column 4 of the rref holds the weights: $y = {recipe} = {listed(p * u + q * v)}$."),
    ]
    question = [
        say("The reduced row echelon form of $A$ is", R),
        say(
            f"Columns 1 and 3 of $A$ are $a1 = {listed(u)}$ and $a3 = {listed(v)}$. "
            "Find its column 4, $y$."
        ),
    ]
    return Problem(question, (R, u, v), Entries("y", p * u + q * v, slips), steps.copy)


def _solution_from_a_relation(dice: Dice) -> Problem:
    p, q = dice.some(2, [-4, -3, -2, 2, 3, 5])
    recipe = combination("", [(p, "a1"), (q, "a3")])
    relation = combination("", [(-p, "a1"), (1, "a2"), (-q, "a3")])
    slips = [
        (Vector(p, 1, q), "The weights change sign when they cross to the side of a2."),
        (Vector(p, -1, q), "That solves A x = 0, but its x2 is -1."),
    ]
    steps = [
        say(f"Move everything to one side: ${relation} = 0$."),
        say(f"$A x$ is $x1 a1 + x2 a2 + x3 a3$, so $x = {listed([-p, 1, -q])}$."),
    ]
    question = [
        say(
            "$A$ has the columns $a1$, $a2$ and $a3$. Of these, $a1$ and $a3$ are independent, "
            f"and $a2 = {recipe}$."
        ),
        say("Find the solution of $A x = 0$ that has $x2 = 1$."),
    ]
    return Problem(question, (p, q), Entries("x", Vector(-p, 1, -q).exact(), slips), steps.copy)


_THREE = vectors("u", "v", "w")
_ONE_SIZE = same_size("u", "v", "w")
_NO_MULTIPLE = Condition(
    lambda u, v, w: not has_a_multiple(u, v, w), "one of your vectors is a multiple of another"
)
_ARE_INDEPENDENT = Condition(lambda u, v, w: are_independent(u, v, w), "u, v and w are independent")
_ARE_DEPENDENT = Condition(lambda u, v, w: not are_independent(u, v, w), "u, v and w are dependent")
_W_IN_THE_SPAN = Condition(lambda u, v, w: is_combination(w, u, v), "w is a combination of u and v")

CONCEPTS: list[Concept] = [
    Statement(
        "part_of_an_independent_list",
        level=1,
        text="If $u$, $v$ and $w$ in $R^n$ are independent, then $u$ and $v$ are independent.",
        parts=_THREE,
        premises=[_ONE_SIZE, independent("u", "v", "w")],
        conclusion=Condition(lambda u, v: are_independent(u, v), "u and v are independent"),
        reason="A relation between $u$ and $v$ is one among all three, with the weight 0 for $w$.",
        wrong_reasons=[
            (
                "Neither $u$ nor $v$ is zero, and two vectors that are not zero are independent.",
                "(1, 1) and (2, 2) are not zero, but they are dependent.",
            ),
            (
                "Independent vectors are perpendicular, so $u$ and $v$ make a right angle.",
                "(1, 0) and (1, 1) are independent, but not perpendicular.",
            ),
        ],
        why=[
            "Suppose that $a u + b v = 0$. Then $a u + b v + 0 w = 0$.",
            "The three are independent, so $a = b = 0$.",
        ],
    ),
    Statement(
        "part_of_a_dependent_list",
        level=1,
        text="If $u$, $v$ and $w$ in $R^n$ are dependent, then $u$ and $v$ are dependent.",
        parts=_THREE,
        premises=[_ONE_SIZE, dependent("u", "v", "w")],
        conclusion=Condition(lambda u, v: not are_independent(u, v), "u and v are dependent"),
        counterexample={"u": Vector(1, 0), "v": Vector(0, 1), "w": Vector(1, 1)},
        why=["The three have the relation $u + v - w = 0$, but it needs $w$."],
    ),
    Statement(
        "three_vectors_in_the_plane",
        level=1,
        text="Any three vectors $u$, $v$ and $w$ in $R^2$ are dependent.",
        parts=vectors("u", "v", "w", length=2),
        conclusion=_ARE_DEPENDENT,
        reason="As columns of a matrix, they get at most two pivots.",
        wrong_reasons=[
            (
                "One of the three must be a multiple of another.",
                "Among (1, 0), (0, 1) and (1, 1), none is a multiple of another.",
            ),
            (
                "Any two of them span $R^2$, and so make the third.",
                "(1, 0) and (2, 0) span only a line.",
            ),
        ],
        why=[
            "The matrix with these columns has 2 rows, and no row has two pivots.",
            "So one of its 3 columns has no pivot, and that gives a relation.",
        ],
    ),
    Statement(
        "two_vectors_in_space",
        level=1,
        text="Any two different vectors $u$ and $v$ in $R^3$ that are not zero are independent.",
        parts=vectors("u", "v", length=3),
        premises=[
            not_zero("u"),
            not_zero("v"),
            Condition(lambda u, v: u != v, "your u and v are equal"),
        ],
        conclusion=Condition(lambda u, v: are_independent(u, v), "u and v are independent"),
        counterexample={"u": Vector(1, 1, 1), "v": Vector(2, 2, 2)},
        why=[
            "Then $2 u - v = 0$.",
            "Four vectors in $R^3$ must be dependent, but two can be dependent too.",
        ],
    ),
    Statement(
        "independent_in_pairs",
        level=2,
        text="If none of $u$, $v$ and $w$ in $R^3$ is a multiple of another, "
        "then they are independent.",
        parts=vectors("u", "v", "w", length=3),
        premises=[_NO_MULTIPLE],
        conclusion=_ARE_INDEPENDENT,
        counterexample={"u": Vector(1, 0, 0), "v": Vector(0, 1, 0), "w": Vector(1, 1, 0)},
        why=[
            "Then $u + v - w = 0$. Three arrows can point in three directions and lie in one plane."
        ],
    ),
    Statement(
        "last_of_a_dependent_list",
        level=2,
        text="If $u$, $v$ and $w$ in $R^n$ are dependent, and none of them is zero, "
        "then $w$ is a combination of $u$ and $v$.",
        parts=_THREE,
        premises=[_ONE_SIZE, dependent("u", "v", "w"), *map(not_zero, "uvw")],
        conclusion=_W_IN_THE_SPAN,
        counterexample={"u": Vector(1, 0), "v": Vector(2, 0), "w": Vector(0, 1)},
        why=[
            "The relation is $2 u - v + 0 w = 0$.",
            "Some vector is a combination of the others, but it need not be the last one.",
        ],
    ),
    Statement(
        "vector_that_makes_a_list_dependent",
        level=2,
        text="If $u$, $v$ and $w$ in $R^n$ are dependent, but $u$ and $v$ are independent, "
        "then $w$ is a combination of $u$ and $v$.",
        parts=_THREE,
        premises=[_ONE_SIZE, dependent("u", "v", "w"), independent("u", "v")],
        conclusion=_W_IN_THE_SPAN,
        reason="In a relation among the three, the weight of $w$ cannot be 0.",
        wrong_reasons=[
            (
                "In a dependent list, each vector is a combination of the others.",
                "(1, 0), (2, 0) and (0, 1) are dependent, but the last is no combination of the "
                "others.",
            ),
            (
                "In a relation among the three, none of the weights can be 0.",
                "Some can: for w = u, the relation is u + 0 v - w = 0.",
            ),
        ],
        why=[
            "Take a relation $a u + b v + c w = 0$. If $c$ were 0, "
            "then $u$ and $v$ would be dependent.",
            "So we can divide by $c$, and $w = -(a/c) u - (b/c) v$.",
        ],
    ),
    Statement(
        "sums_of_independent_vectors",
        level=3,
        text="If $u$, $v$ and $w$ in $R^n$ are independent, then so are $u + v$, "
        "$v + w$ and $w + u$.",
        parts=_THREE,
        premises=[_ONE_SIZE, independent("u", "v", "w")],
        conclusion=Condition(
            lambda u, v, w: are_independent(u + v, v + w, w + u), "the three sums are independent"
        ),
        reason="Only $a = b = c = 0$ solves $a + c = 0$, $a + b = 0$ and $b + c = 0$.",
        wrong_reasons=[
            (
                "None of the three sums is a multiple of another of the sums.",
                "That is true, but it is not enough. Three vectors can be dependent although no "
                "two are.",
            ),
            (
                "Different combinations of independent vectors are independent.",
                "u, v and u + v are different combinations, and they are dependent.",
            ),
        ],
        why=[
            "Suppose that $a (u + v) + b (v + w) + c (w + u) = 0$.",
            "That is $(a + c) u + (a + b) v + (b + c) w = 0$, so all three brackets are 0.",
            "Then $b = -a$ and $c = -a$, so $b + c = 0$ gives $a = 0$. So all the weights are 0.",
        ],
    ),
    Statement(
        "differences_of_independent_vectors",
        level=3,
        text="If $u$, $v$ and $w$ in $R^n$ are independent, then so are $u - v$, "
        "$v - w$ and $w - u$.",
        parts=_THREE,
        premises=[_ONE_SIZE, independent("u", "v", "w")],
        conclusion=Condition(
            lambda u, v, w: are_independent(u - v, v - w, w - u),
            "the three differences are independent",
        ),
        counterexample={"u": Vector(1, 0, 0), "v": Vector(0, 1, 0), "w": Vector(0, 0, 1)},
        why=["The three differences add up to 0. So any independent vectors are a counterexample."],
    ),
    Example(
        "dependent_with_independent_pairs",
        level=1,
        text="Give an example of three dependent vectors $u$, "
        "$v$ and $w$ in $R^3$ with no entry 0, "
        "none of which is a multiple of another, or say that none exists.",
        parts=vectors("u", "v", "w", length=3),
        conditions=[
            *(each(name, all, "has an entry that is 0") for name in "uvw"),
            _NO_MULTIPLE,
            dependent("u", "v", "w"),
        ],
        answer={"u": Vector(1, 1, 1), "v": Vector(1, 2, 3), "w": Vector(2, 3, 4)},
        why=["Take two independent vectors with positive entries, and let the third be their sum."],
    ),
    Example(
        "independent_with_zero_sums",
        level=3,
        text="Give an example of three independent vectors $u$, $v$ and $w$ in $R^3$, "
        "in each of which the entries add up to 0, or say that none exists.",
        parts=vectors("u", "v", "w", length=3),
        conditions=[
            *(
                each(name, lambda x: sum(x) == 0, "has entries that do not add up to 0")
                for name in "uvw"
            ),
            independent("u", "v", "w"),
        ],
        answer=None,
        why=[
            "Three independent vectors in $R^3$ span it, "
            "so $(1, 0, 0)$ would be a combination of them.",
            "But in every combination of such vectors, the entries add up to 0.",
        ],
    ),
    Deduction("solution_from_a_relation", level=1, draw=_solution_from_a_relation),
    Deduction("column_from_the_rref", level=3, draw=_column_from_the_rref),
]
