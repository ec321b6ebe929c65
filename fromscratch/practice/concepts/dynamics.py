"""Concepts: the powers of a matrix in the long run."""

from fractions import Fraction

from fromscratch.linalg.geometry import project
from fromscratch.linalg.systems import det
from fromscratch.matrix import Matrix
from fromscratch.notation.writer import text
from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.concepts._conditions import (
    can_multiply,
    each,
    matrix,
    square,
    vector,
)
from fromscratch.practice.concepts._facts import (
    is_eigenvalue,
    powers_vanish,
)
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.question import Problem
from fromscratch.vector import Vector
from fromscratch.worked.typeset import combination, factor, listed, say

CHAPTER = "28_dynamics"

_VANISH = "$A^k$ approaches the zero matrix as $k$ grows"
_POWERS_VANISH = Condition(powers_vanish, "the powers of A approach 0")
_IF_POWERS_VANISH = [
    square("A"),
    Condition(powers_vanish, "the powers of your A do not approach 0"),
]


def _power_on_eigenvectors(dice: Dice) -> Problem:
    u, v = (
        Vector.of(each).exact() for each in dice.some(2, [(1, 1), (1, -1), (1, 2), (2, 1), (1, 0)])
    )
    a, b, k = dice.pick([2, -2]), dice.pick([-1, 1, 0]), dice.pick([3, 4, 5])
    c = dice.pick([-2, -1, 2, 3])
    start, result = combination("u", [(c, "v")]), a**k * u + c * b**k * v
    slips = [
        (a * u + c * b * v, f"That is A x. Apply A {k} times."),
        (
            k * (a * u + c * b * v),
            f"That is {k} A x. Each step multiplies by the eigenvalue again.",
        ),
        (a**k * u + b**k * v, f"Keep the weight {c} of v."),
    ]
    question = (
        f"$A$ has the eigenvector $u = {listed(u)}$ with the eigenvalue ${a}$, and the eigenvector "
        f"$v = {listed(v)}$ with the eigenvalue ${b}$. Find $y = A^{k} x$ for $x = {start}$."
    )
    steps = [
        say("Each step multiplies each part by its own eigenvalue."),
        say(f"$y = {combination(f'{factor(a)}^{k} u', [(c, f'({b})^{k} v')])} = {listed(result)}$"),
    ]
    return Problem([say(question)], (u, a, v, b, c, k), Entries("y", result, slips), steps.copy)


def _limit_from_eigenvectors(dice: Dice) -> Problem:
    u = Vector.of(dice.pick([(1, 2), (2, 1), (1, 3), (3, 1), (3, 2)])).exact()
    v = Vector.of(dice.pick([(1, -1), (1, 1), (-1, 2)])).exact()
    b = dice.pick([1, -1]) * Fraction(dice.pick(["1/2", "1/3", "3/4"]))
    c, d = dice.between(2, 4), dice.pick([-2, -1, 1, 2])
    x = c * u + d * v
    slips = [
        (u, "That is the right direction. Its weight depends on the start x."),
        (0 * u, "Only the part along v dies away. The part along u stays."),
        (project(x, u), "That is the shadow of x on u. But u and v are not perpendicular."),
    ]
    question = (
        f"$A$ has the eigenvector $u = {listed(u)}$ with the eigenvalue 1, and the eigenvector "
        f"$v = {listed(v)}$ with the eigenvalue ${b}$. Let $x = {listed(x)}$. "
        "Find the vector $y$ that $A^k x$ approaches as $k$ grows."
    )
    steps = [
        say(
            "Solve for the weights of the eigenvectors: "
            f"$x = {combination('', [(c, 'u'), (d, 'v')])}$."
        ),
        say(f"Each step keeps the first part, and multiplies the second by ${b}$."),
        say(f"So the second dies away, and $y = {c} u = {listed(c * u)}$."),
    ]
    return Problem([say(question)], (u, v, b, x), Entries("y", c * u, slips), steps.copy)


CONCEPTS: list[Concept] = [
    Statement(
        "small_entries_vanish",
        level=2,
        text=f"If every entry of a square matrix $A$ is less than 1 in size, then {_VANISH}.",
        parts=[matrix("A")],
        premises=[
            square("A"),
            each(
                "A", lambda A: max(map(max, abs(A))) < 1, "has an entry that is 1 or more in size"
            ),
        ],
        conclusion=_POWERS_VANISH,
        counterexample={"A": Matrix([[1, 1], [1, 1]]).exact() / 2},
        why=[
            "Here $A^2 = A$, so every power is $A$.",
            "The eigenvalues decide the long run, and this matrix has the eigenvalue 1.",
        ],
    ),
    Statement(
        "small_det_vanishes",
        level=2,
        text=f"Let $A$ be square. If $|det(A)| < 1$, then {_VANISH}.",
        parts=[matrix("A")],
        premises=[
            square("A"),
            Condition(lambda A: abs(det(A)) < 1, "your A does not have |det(A)| < 1"),
        ],
        conclusion=_POWERS_VANISH,
        counterexample={"A": Matrix([[2, 0], [0, 0]])},
        why=[
            "The determinant is 0, but the first entry of $A^k$ is $2^k$.",
            "Each eigenvalue must be less than 1 in size. A small product is not enough.",
        ],
    ),
    Statement(
        "vanishing_has_a_small_det",
        level=2,
        text=f"Let $A$ be square. If {_VANISH}, then $|det(A)| < 1$.",
        parts=[matrix("A")],
        premises=_IF_POWERS_VANISH,
        conclusion=Condition(lambda A: abs(det(A)) < 1, lambda A: f"det(A) is {text(det(A))}"),
        reason="$det(A^k)$ approaches 0, and it is the power $k$ of $det(A)$.",
        wrong_reasons=[
            (
                "Every entry of $A$ must be less than 1 in size, and so is $det(A)$.",
                "The entries may be large. The square of [0 5; 0 0] is 0.",
            ),
            (
                "Some power $A^k$ is the zero matrix, so $det(A)$ must be 0.",
                "The powers of I/2 approach 0, but never reach it.",
            ),
        ],
        why=[
            "All the entries of $A^k$ approach 0, so $det(A^k) = (det(A))^k$ approaches 0.",
            "The powers of a number approach 0 only if it is less than 1 in size.",
        ],
    ),
    Statement(
        "vanishing_shrinks_at_once",
        level=3,
        text=f"Let $A$ be square, and let $A x$ be defined. If {_VANISH}, then $||A x|| <= ||x||$.",
        parts=[matrix("A"), vector("x")],
        premises=[*_IF_POWERS_VANISH, can_multiply("A", "x")],
        conclusion=Condition(lambda A, x: (A @ x) @ (A @ x) <= x @ x, "A x is not longer than x"),
        counterexample={"A": Matrix([[0, 5], [0, 0]]), "x": Vector(0, 1)},
        why=[
            "$A^2$ is the zero matrix, but $A x = (5, 0)$ is five times as long as $x$.",
            "The eigenvalues decide what happens in the end. A vector may still grow at first.",
        ],
    ),
    Statement(
        "vanishing_has_no_fixed_vector",
        level=3,
        text=f"Let $A$ be square. If {_VANISH}, then $I - A$ is invertible.",
        parts=[matrix("A")],
        premises=_IF_POWERS_VANISH,
        conclusion=Condition(lambda A: not is_eigenvalue(1, A), "I - A is invertible"),
        reason="A vector with $A v = v$ never changes, so it can approach 0 only if it is 0.",
        wrong_reasons=[
            (
                "$det(I - A) = 1 - det(A)$, and this is not 0 because $|det(A)| < 1$.",
                "The determinant of a difference is not the difference of the determinants. "
                "Try A = I/2 with 2 rows.",
            ),
            (
                "$A$ is not invertible, and $I$ minus such a matrix is always invertible.",
                "A may be invertible, as I/2 is. And I - [1 0; 0 0] is not invertible.",
            ),
        ],
        why=[
            "Suppose that $(I - A) v = 0$. Then $A v = v$, and so $A^k v = v$ for every $k$.",
            "But $A^k v$ approaches 0, so $v = 0$. The null space of $I - A$ holds only 0.",
        ],
    ),
    Example(
        "large_entries_that_vanish",
        level=3,
        text=f"Give a 2x2 matrix $A$ such that every entry is at least 1 in size and {_VANISH}, "
        "or say that none exists.",
        parts=[matrix("A", 2, 2)],
        conditions=[
            each(
                "A",
                lambda A: min(map(min, abs(A))) >= 1,
                "has an entry that is less than 1 in size",
            ),
            each("A", powers_vanish, "has an eigenvalue that is 1 or more in size"),
        ],
        answer={"A": Matrix([[1, 1], [-1, -1]])},
        why=[
            "Only the eigenvalues must be small. With the trace 0 and the determinant 0, "
            "both are 0.",
            "The square of $[1 1; -1 -1]$ is already the zero matrix.",
        ],
    ),
    Deduction("power_on_eigenvectors", level=1, draw=_power_on_eigenvectors),
    Deduction("limit_from_eigenvectors", level=3, draw=_limit_from_eigenvectors),
]
