"""Concepts: orthogonal bases and orthogonal complements."""

from fromscratch.linalg.geometry import project
from fromscratch.linalg.span import in_span
from fromscratch.matrix import Matrix
from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.concepts._conditions import (
    both_sides,
    each,
    independent,
    matrix,
    not_zero,
    perpendicular,
    right_side,
    same_size,
    vector,
    vectors,
)
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Statement
from fromscratch.practice.concepts._numbers import named_numbers
from fromscratch.practice.concepts._spans import are_independent
from fromscratch.practice.question import Problem
from fromscratch.vector import Vector
from fromscratch.worked.typeset import combination, factor, say

CHAPTER = "29_projections"

_INDEPENDENT = Condition(lambda u, v, w: are_independent(u, v, w), "u, v and w are independent")
_AT_RIGHT_ANGLES = [
    same_size("u", "v", "w"),
    perpendicular("u", "v"),
    perpendicular("u", "w"),
    perpendicular("v", "w"),
]
_UNIT_VECTORS = [each(name, lambda x: x @ x == 1, "does not have length 1") for name in "uv"]
_EXPANSION = both_sides(lambda u, v, x: (x, (x @ u) * u + (x @ v) * v))
_LET_W = (
    "Let $W$ be the column space of $A$, and let $W^perp$ hold the vectors that are "
    "orthogonal to all of $W$."
)


def _length_from_weights(dice: Dice) -> Problem:
    a, b, c = dice.vector(3, -3, 3)
    p, q, r = dice.some(3, [1, 2, 3])
    x, total = (
        combination("", [(a, "u"), (b, "v"), (c, "w")]),
        (a * p) ** 2 + (b * q) ** 2 + (c * r) ** 2,
    )
    slips = [
        (a * a + b * b + c * c, "That would be right if u, v and w had length 1."),
        (
            a * a * p + b * b * q + c * c * r,
            "Square the lengths too: u . u is the square of the length.",
        ),
        (
            (abs(a * p) + abs(b * q) + abs(c * r)) ** 2,
            "At right angles the squares add, and not the lengths.",
        ),
    ]
    question = (
        f"$u$, $v$ and $w$ are orthogonal to each other, and have the lengths {p}, {q} and {r}. "
        f"Let $x = {x}$. Find $x . x$."
    )
    terms = " + ".join(f"{factor(y)}^2 * {size}^2" for y, size in [(a, p), (b, q), (c, r)] if y)
    steps = [
        say("Multiply out. The products $u . v$, $u . w$ and $v . w$ are all 0."),
        say(f"$x . x = {terms} = {total}$"),
    ]
    return Problem([say(question)], (a, b, c, p, q, r), Entries("x . x", total, slips), steps.copy)


def _dimensions_of_complements(dice: Dice) -> Problem:
    m, n = dice.some(2, range(4, 10))
    r = dice.between(2, min(m, n) - 1)
    slips = [
        ("c", n - r, f"That is the dimension of the null space. The columns lie in R^{m}."),
        ("d", n - r, "That is the dimension of the null space itself."),
        ("d", m - n + r, f"The null space lies in R^{n}."),
    ]
    question = (
        f"$A$ is {m}x{n}, and has rank {r}. The orthogonal complement of a subspace holds the "
        "vectors "
        "that are orthogonal to all of it. Find the dimension $c$ of the orthogonal complement of "
        "the column space, and the dimension $d$ of that of the null space."
    )
    steps = [
        say("In $R^n$, the dimensions of a subspace and of its complement add up to $n$."),
        say(f"The column space lies in $R^{m}$, so $c = {m} - {r} = {m - r}$."),
        say(f"The null space lies in $R^{n}$ and has dimension {n - r}, so $d = {r}$."),
    ]
    return Problem(
        [say(question)], (m, n, r), named_numbers({"c": m - r, "d": r}, slips), steps.copy
    )


CONCEPTS: list[Concept] = [
    Statement(
        "orthogonal_vectors_are_independent",
        level=1,
        text="If three different vectors $u$, $v$ and $w$ in $R^n$ are orthogonal to each other, "
        "then "
        "they are independent.",
        parts=vectors("u", "v", "w"),
        premises=[
            *_AT_RIGHT_ANGLES,
            Condition(lambda u, v, w: u != v != w != u, "two of your vectors are equal"),
        ],
        conclusion=_INDEPENDENT,
        counterexample={"u": Vector(1, 0), "v": Vector(0, 1), "w": Vector(0, 0)},
        why=["The zero vector is orthogonal to every vector, and it makes every list dependent."],
    ),
    Statement(
        "nonzero_orthogonal_vectors_are_independent",
        level=1,
        text="If three non-zero vectors $u$, $v$ and $w$ in $R^n$ are orthogonal to each other, "
        "then "
        "they are independent.",
        parts=vectors("u", "v", "w"),
        premises=[*_AT_RIGHT_ANGLES, *map(not_zero, "uvw")],
        conclusion=_INDEPENDENT,
        reason="The dot product of $a u + b v + c w = 0$ with each vector shows that its weight "
        "is 0.",
        wrong_reasons=[
            (
                "None of them is a multiple of another, and that makes three vectors independent.",
                "It does not. (1, 0), (0, 1) and (1, 1) are dependent.",
            ),
            (
                "The matrix with these columns is invertible, because none of its columns is 0.",
                "[1 1; 1 1] has no zero column, and is not invertible. "
                "The matrix need not even be square.",
            ),
        ],
        why=[
            "Let $a u + b v + c w = 0$. The dot product with $u$ leaves $a (u . u) = 0$.",
            "Since $u != 0$, we get $a = 0$. In the same way, $b = 0$ and $c = 0$.",
        ],
    ),
    Statement(
        "weights_in_a_unit_basis",
        level=2,
        text="If $u$ and $v$ in $R^2$ have length 1 and are independent, then every $x$ in $R^2$ "
        "is $(x . u) u + (x . v) v$.",
        parts=vectors("u", "v", "x", length=2),
        premises=[*_UNIT_VECTORS, independent("u", "v")],
        conclusion=_EXPANSION,
        counterexample={"u": Vector(1, 0), "v": Vector(3, 4).exact() / 5, "x": Vector(1, 0)},
        why=[
            "Here $x = u$, but the formula gives $u + 3/5 v$.",
            "Dot products give the weights if the basis is orthonormal.",
        ],
    ),
    Statement(
        "weights_in_an_orthonormal_basis",
        level=2,
        text="If $u$ and $v$ in $R^2$ have length 1 and are orthogonal, then every $x$ in $R^2$ "
        "is $(x . u) u + (x . v) v$.",
        parts=vectors("u", "v", "x", length=2),
        premises=[*_UNIT_VECTORS, perpendicular("u", "v")],
        conclusion=_EXPANSION,
        reason="They are a basis, and $(a u + b v) . u = a$ and $(a u + b v) . v = b$.",
        wrong_reasons=[
            (
                "They are a basis, and in every basis the weights are dot products.",
                "In the basis (2, 0), (0, 1), the vector (2, 0) has the first weight 1, and not 4.",
            ),
            (
                "They must be $(1, 0)$ and $(0, 1)$, so the dot products are the entries.",
                "There are other such pairs, such as (3/5, 4/5) and (-4/5, 3/5).",
            ),
        ],
        why=[
            "$u$ and $v$ are independent, so they are a basis of $R^2$. Write $x = a u + b v$.",
            "Then $x . u = a (u . u) + b (v . u) = a$. In the same way, $x . v = b$.",
        ],
    ),
    Statement(
        "in_a_space_or_its_complement",
        level=2,
        text=f"{_LET_W} If $x$ has one entry for each row of $A$, "
        "then $x$ is in $W$ or in $W^perp$.",
        parts=[matrix("A"), vector("x")],
        premises=[right_side("A", "x")],
        conclusion=Condition(
            lambda A, x: in_span(x, A) or not any(A.T @ x),
            lambda A, x: f"x is in {'W' if in_span(x, A) else 'W^perp'}",
        ),
        counterexample={"A": Matrix([[1, 0], [0, 0]]), "x": Vector(1, 1)},
        why=[
            "$W$ and $W^perp$ are the two axes, and $(1, 1)$ is on neither.",
            "What is true is that every $x$ is a sum of a part in $W$ and a part in $W^perp$.",
        ],
    ),
    Statement(
        "complement_is_the_left_null_space",
        level=2,
        text=f"{_LET_W} If $A^T x = 0$, then $x$ is in $W^perp$.",
        parts=[matrix("A"), vector("x")],
        premises=[
            right_side("A", "x"),
            Condition(lambda A, x: not any(A.T @ x), "your A^T x is not 0"),
        ],
        conclusion=Condition(lambda A, x: not any(project(x, A)), "x is in W^perp"),
        reason="The entries of $A^T x$ are the dot products of $x$ with vectors that span $W$.",
        wrong_reasons=[
            (
                "The entries of $A^T x$ are the dot products of $x$ with the rows of $A$.",
                "They are the dot products with the rows of A^T, which are the columns of A.",
            ),
            (
                "$x$ is not in $W$, and every vector that is not in $W$ is in $W^perp$.",
                "If W is the first axis, then (1, 1) is in neither.",
            ),
        ],
        why=["Every vector in $W$ is $A c$ for some $c$, and $(A c) . x = c . (A^T x) = 0$."],
    ),
    Deduction("length_from_weights", level=1, draw=_length_from_weights),
    Deduction("dimensions_of_complements", level=2, draw=_dimensions_of_complements),
]
