"""Concepts: symmetric matrices."""

from fromscratch.matrix import Matrix
from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.concepts._conditions import (
    different_eigenvalues,
    each,
    eigenvector,
    independent,
    matrix,
    not_zero,
    square,
    symmetric,
    vectors,
    without_zeros,
)
from fromscratch.practice.concepts._facts import is_diagonalizable, is_eigenvalue, is_symmetric
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.concepts._spans import is_zero
from fromscratch.practice.question import Problem
from fromscratch.vector import Vector
from fromscratch.worked.typeset import combination, factor, listed, say

CHAPTER = "30_quadratic_forms"

_TWO_EIGENVECTORS = [symmetric("A"), *eigenvector("u", "A"), *eigenvector("v", "A")]
_ARE_ORTHOGONAL = Condition(lambda u, v: u @ v == 0, "u . v is 0")
_LET = "Let $u$ and $v$ be real eigenvectors of a real symmetric matrix $A$."


def _other_eigenvector(dice: Dice) -> Problem:
    p, q = dice.pick([(1, 2), (2, 1), (1, 3), (3, 1), (1, -2), (2, -1), (2, 3)])
    a, b = dice.some(2, [-3, -2, -1, 2, 3, 4, 5])
    u, v = Vector(p, q).exact(), Vector(-q, p).exact()
    x, y = u + v, a * u + b * v
    slips = [
        (a * x, f"x is not on the line through u. Only its part along u is multiplied by {a}."),
        (b * u + a * v, "The two eigenvalues have changed places."),
        (a * u + (a + b) * v, "The trace is the sum of both eigenvalues, and not the second one."),
    ]
    question = (
        f"A symmetric 2x2 matrix $A$ has the trace ${a + b}$. "
        f"It has the eigenvector $u = {listed(u)}$ "
        f"with the eigenvalue ${a}$. Find $y = A x$ for $x = {listed(x)}$."
    )
    steps = [
        say(f"The other eigenvalue is ${a + b} - {factor(a)} = {b}$."),
        say(
            "$A$ is symmetric, so the other eigenvector is orthogonal to $u$. "
            f"Take $v = {listed(v)}$."
        ),
        say(f"Then $x = u + v$, so $y = {combination('', [(a, 'u'), (b, 'v')])} = {listed(y)}$."),
    ]
    return Problem([say(question)], (a + b, u, a, x), Entries("y", y, slips), steps.copy)


CONCEPTS: list[Concept] = [
    Statement(
        "diagonalizable_is_symmetric",
        level=1,
        text="If a real square matrix $A$ has a basis of real eigenvectors, then it is symmetric.",
        parts=[matrix("A")],
        premises=[square("A"), each("A", is_diagonalizable, "has no basis of real eigenvectors")],
        conclusion=Condition(is_symmetric, "A is symmetric"),
        counterexample={"A": Matrix([[1, 1], [0, 2]])},
        why=[
            "Its eigenvectors $(1, 0)$ and $(1, 1)$ are a basis.",
            "Only a basis of orthogonal real eigenvectors would make it symmetric.",
        ],
    ),
    Statement(
        "symmetric_is_diagonalizable",
        level=1,
        text="If a real square matrix $A$ is symmetric, then it has a basis of real eigenvectors.",
        parts=[matrix("A")],
        premises=[symmetric("A")],
        conclusion=Condition(is_diagonalizable, "A has a basis of real eigenvectors"),
        reason="With $n$ rows, it has $n$ eigenvectors at right angles to each other.",
        wrong_reasons=[
            (
                "With $n$ rows, it has $n$ eigenvalues that all differ from each other.",
                "I is symmetric, and its only eigenvalue is 1.",
            ),
            (
                "Its columns are eigenvectors, and they are at right angles to each other.",
                "Neither holds for the symmetric matrix [2 1; 1 2].",
            ),
        ],
        why=[
            "The spectral theorem gives $n$ real eigenvectors that are orthogonal to each other.",
            "Orthogonal vectors that are not 0 are independent, so these $n$ are a basis.",
        ],
    ),
    Statement(
        "independent_eigenvectors_are_orthogonal",
        level=2,
        text=f"{_LET} If they are independent, then they are orthogonal.",
        parts=[matrix("A"), *vectors("u", "v")],
        premises=[*_TWO_EIGENVECTORS, independent("u", "v")],
        conclusion=_ARE_ORTHOGONAL,
        counterexample={"A": Matrix.identity(2), "u": Vector(1, 0), "v": Vector(1, 1)},
        why=[
            "Both have the eigenvalue 1, and $u . v = 1$.",
            "Within one eigenspace you can choose orthogonal vectors, but you do not have to.",
        ],
    ),
    Statement(
        "eigenspaces_are_orthogonal",
        level=2,
        text=f"{_LET} If their eigenvalues differ, then they are orthogonal.",
        parts=[matrix("A"), *vectors("u", "v")],
        premises=[*_TWO_EIGENVECTORS, different_eigenvalues("u", "v", "A")],
        conclusion=_ARE_ORTHOGONAL,
        reason="$(A u) . v = u . (A v)$, so two different multiples of $u . v$ are equal.",
        wrong_reasons=[
            (
                "$(A u) . (A v) = u . v$, because a symmetric matrix keeps dot products.",
                "It need not. The symmetric matrix 2 I multiplies every dot product by 4.",
            ),
            (
                "They are independent, and independent vectors are at right angles.",
                "(1, 0) and (1, 1) are independent, and not at right angles.",
            ),
        ],
        why=[
            "Let $A u = a u$ and $A v = b v$. Since $A^T = A$, we have $(A u) . v = u . (A v)$.",
            "So $a (u . v) = b (u . v)$. Since $a != b$, we get $u . v = 0$.",
        ],
    ),
    Example(
        "symmetric_with_given_eigenvalues",
        level=2,
        text="Give a real symmetric 2x2 matrix $A$ that has no entry 0 and has the eigenvalues 1 "
        "and 5, "
        "or say that none exists.",
        parts=[matrix("A", 2, 2)],
        conditions=[
            symmetric("A"),
            without_zeros("A"),
            each("A", lambda A: is_eigenvalue(1, A), "does not have the eigenvalue 1"),
            each("A", lambda A: is_eigenvalue(5, A), "does not have the eigenvalue 5"),
        ],
        answer={"A": Matrix([[3, 2], [2, 3]])},
        why=["$[a b; b a]$ has the eigenvalues $a + b$ and $a - b$. Take $a = 3$ and $b = 2$."],
    ),
    Example(
        "symmetric_with_square_zero",
        level=3,
        text="Give a real symmetric 3x3 matrix $A$ with $A != 0$ and $A^2 = 0$, "
        "or say that none exists.",
        parts=[matrix("A", 3, 3)],
        conditions=[
            symmetric("A"),
            not_zero("A"),
            Condition(lambda A: is_zero(A @ A), "your A^2 is not 0"),
        ],
        answer=None,
        why=[
            "$A^2 = A^T A$, and its diagonal holds the squared lengths of the columns of $A$.",
            "If these are all 0, then every column is 0.",
        ],
    ),
    Deduction("other_eigenvector", level=3, draw=_other_eigenvector),
]
