"""Concepts: coordinates."""

from fromscratch.linalg.systems import det, inverse
from fromscratch.matrix import Matrix
from fromscratch.notation.writer import text
from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.concepts._conditions import (
    both_sides,
    each,
    matrix,
    right_side,
    same_size,
    vector,
    vectors,
)
from fromscratch.practice.concepts._facts import is_invertible
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.question import Problem
from fromscratch.vector import Vector
from fromscratch.worked.typeset import combination, listed, say

CHAPTER = "24_change_of_basis"


def _coordinates_in_the_other_basis(dice: Dice) -> Problem:
    M, x = dice.matrix(2, 2), dice.vector(2, 1, 4)
    while not det(M) or M == M.T:
        M = dice.matrix(2, 2)
    b1, b2 = (combination("", zip(column, ["c1", "c2"])) for column in M.T)
    slips = [
        (
            M.T @ x,
            "The weights of b1 and b2 are the columns of the change of basis matrix, "
            "and not its rows.",
        ),
        (
            inverse(M) @ x,
            "That goes in the other direction, from the basis c1, c2 to the basis b1, b2.",
        ),
    ]
    steps = [
        say(
            f"$v = {combination('', zip(x, ['b1', 'b2']))}$. Put in the formulas for $b1$ and $b2$."
        ),
        say(
            f"That gives $v = {combination('', zip(M @ x, ['c1', 'c2']))}$, "
            f"so $y = {listed(M @ x)}$."
        ),
    ]
    question = [
        say(f"Two bases of a vector space are related by $b1 = {b1}$ and $b2 = {b2}$."),
        say(
            f"$v$ has the coordinates ${listed(x)}$ in the basis $b1, b2$. "
            "Find its coordinates $y$ in the basis $c1, c2$."
        ),
    ]
    return Problem(question, (M, x), Entries("y", M @ x, slips), steps.copy)


_BASIS = [each("B", is_invertible, "has columns that are not a basis of R^n"), right_side("B", "v")]
_LET = "Let the columns of $B$ be a basis of $R^n$"

CONCEPTS: list[Concept] = [
    Statement(
        "coordinates_are_a_product",
        level=1,
        text=f"{_LET}, and let $v$ be in $R^n$. Then the coordinates of $v$ in this basis are "
        "$B v$.",
        parts=[matrix("B"), vector("v")],
        premises=_BASIS,
        conclusion=Condition(
            lambda B, v: B @ (B @ v) == v,
            lambda B, v: f"the coordinates and B v are both {text(B @ v)}",
        ),
        counterexample={"B": Matrix([[2, 0], [0, 1]]), "v": Vector(2, 0)},
        why=[
            "$v$ is the first basis vector, so its coordinates are $(1, 0)$. But $B v = (4, 0)$.",
            "$B$ turns coordinates into the vector. The coordinates are $B^-1 v$.",
        ],
    ),
    Statement(
        "coordinates_of_a_sum",
        level=1,
        text=f"{_LET}, and let $u$ and $v$ be in $R^n$. Then the coordinates of $u + v$ are those "
        "of $u$ plus those of $v$.",
        parts=[matrix("B"), *vectors("u", "v")],
        premises=[*_BASIS, same_size("u", "v")],
        conclusion=both_sides(
            lambda B, u, v: (inverse(B) @ (u + v), inverse(B) @ u + inverse(B) @ v)
        ),
        reason="Adding two combinations of the basis adds their weights.",
        wrong_reasons=[
            (
                "In every basis, the coordinates of a vector are its entries.",
                "That holds only in the standard basis.",
            ),
            (
                "The coordinates of $v$ are $B v$, and $B (u + v) = B u + B v$.",
                "The coordinates of v are B^-1 v.",
            ),
        ],
        why=[
            "If $u = B c$ and $v = B d$, then $u + v = B (c + d)$.",
            "Coordinates are unique, so those of $u + v$ are $c + d$.",
        ],
    ),
    Statement(
        "coordinates_keep_the_norm",
        level=2,
        text=f"{_LET}, each with the norm 1. Then every $v$ in $R^n$ has the same norm as its "
        "vector of coordinates.",
        parts=[matrix("B"), vector("v")],
        premises=[
            *_BASIS,
            each("B", lambda B: all(b @ b == 1 for b in B.T), "has a column whose norm is not 1"),
        ],
        conclusion=Condition(
            lambda B, v: (c := inverse(B) @ v) @ c == v @ v,
            lambda B, v: f"the coordinates {text(inverse(B) @ v)} have the same norm as v",
        ),
        counterexample={"B": Matrix([[5, 3], [0, 4]]).exact() / 5, "v": Vector(8, 4)},
        why=[
            "The coordinates are $(5, 5)$, with the norm $sqrt(50)$. "
            "But $v$ has the norm $sqrt(80)$.",
            "The basis vectors would also have to be at right angles.",
        ],
    ),
    Example(
        "basis_for_given_coordinates",
        level=1,
        text="Give a matrix $B$ whose columns are a basis of $R^2$ in which $(1, 5)$ has the "
        "coordinates $(1, 1)$, or say that none exists.",
        parts=[matrix("B", 2, 2)],
        conditions=[
            each("B", is_invertible, "has dependent columns"),
            Condition(
                lambda B: B @ Vector(1, 1) == Vector(1, 5),
                lambda B: (
                    f"in your basis, (1, 5) has the coordinates {text(inverse(B) @ Vector(1, 5))}"
                ),
            ),
        ],
        answer={"B": Matrix([[1, 0], [0, 5]])},
        why=["The two columns must be independent, and must add up to $(1, 5)$."],
    ),
    Deduction("coordinates_in_the_other_basis", level=2, draw=_coordinates_in_the_other_basis),
]
