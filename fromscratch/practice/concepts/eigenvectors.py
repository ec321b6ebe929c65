"""Concepts: eigenvectors."""

from fromscratch.matrix import Matrix
from fromscratch.notation.writer import text
from fromscratch.practice.concepts._conditions import (
    can_multiply,
    different_eigenvalues,
    eigenvector,
    matrix,
    square,
    vector,
    vectors,
    without_zeros,
)
from fromscratch.practice.concepts._facts import is_eigenvector
from fromscratch.practice.concepts._kinds import Concept, Condition, Example, Statement
from fromscratch.vector import Vector

CHAPTER = "22_diagonalization"

_TWO_EIGENVECTORS = [square("A"), *eigenvector("u", "A"), *eigenvector("v", "A")]

CONCEPTS: list[Concept] = [
    Statement(
        "sum_of_eigenvectors",
        level=1,
        text="If $u$ and $v$ are eigenvectors of a square matrix $A$, and $u + v != 0$, then "
        "$u + v$ is an eigenvector of $A$.",
        parts=[matrix("A"), *vectors("u", "v")],
        premises=[*_TWO_EIGENVECTORS, Condition(lambda u, v: any(u + v), "your u + v is zero")],
        conclusion=Condition(
            lambda A, u, v: is_eigenvector(u + v, A), "u + v is an eigenvector of A"
        ),
        counterexample={"A": Matrix([[1, 0], [0, 2]]), "u": Vector(1, 0), "v": Vector(0, 1)},
        why=[
            "$A$ sends $u + v = (1, 1)$ to $(1, 2)$, which is not on the same line.",
            "The statement is true if $u$ and $v$ have the same eigenvalue.",
        ],
    ),
    Statement(
        "eigenvectors_of_a_transpose",
        level=2,
        text="If $v$ is a real eigenvector of a square matrix $A$, "
        "then $v$ is an eigenvector of $A^T$.",
        parts=[matrix("A"), vector("v")],
        premises=[square("A"), *eigenvector("v", "A")],
        conclusion=Condition(lambda A, v: is_eigenvector(v, A.T), "v is an eigenvector of A^T"),
        counterexample={"A": Matrix([[1, 1], [0, 2]]), "v": Vector(1, 0)},
        why=[
            "$A v = (1, 0) = v$, but $A^T v = (1, 1)$ is not a multiple of $v$.",
            "$A$ and $A^T$ have the same eigenvalues, but the eigenvectors may differ.",
        ],
    ),
    Statement(
        "eigenvector_passes_to_the_square",
        level=2,
        text="Let $A$ be square. If $v$ is an eigenvector of $A$, "
        "then $v$ is an eigenvector of $A^2$.",
        parts=[matrix("A"), vector("v")],
        premises=[square("A"), *eigenvector("v", "A")],
        conclusion=Condition(lambda A, v: is_eigenvector(v, A @ A), "v is an eigenvector of A^2"),
        reason="If $A v = lambda v$, then $A (A v) = lambda A v$.",
        wrong_reasons=[
            (
                "If $A v = lambda v$, then $A = lambda I$, and so $A^2 = lambda^2 I$.",
                "A vector cannot be cancelled. A need not act like lambda on other vectors.",
            ),
            (
                "$A$ and $A^2$ always have exactly the same eigenvectors.",
                "A^2 may have more. [0 -1; 1 0] has no real eigenvector, but its square is -I.",
            ),
        ],
        why=[
            "If $A v = lambda v$ and $v != 0$, then "
            "$A^2 v = A (lambda v) = lambda A v = lambda^2 v$."
        ],
    ),
    Statement(
        "eigenvector_comes_from_the_square",
        level=2,
        text="Let $A$ be square. If $v$ is an eigenvector of $A^2$, "
        "then $v$ is an eigenvector of $A$.",
        parts=[matrix("A"), vector("v")],
        premises=[
            square("A"),
            can_multiply("A", "v"),
            Condition(lambda A, v: is_eigenvector(v, A @ A), "your v is not an eigenvector of A^2"),
        ],
        conclusion=Condition(is_eigenvector, "v is an eigenvector of A"),
        counterexample={"A": Matrix([[0, 1], [1, 0]]), "v": Vector(1, 0)},
        why=[
            "$A$ swaps the two entries. So $A^2 v = v$, "
            "but $A v = (0, 1)$ is not a multiple of $v$."
        ],
    ),
    Statement(
        "sum_across_eigenspaces",
        level=3,
        text="If $u$ and $v$ are eigenvectors of a square matrix $A$ with different eigenvalues, "
        "then $u + v$ is not an eigenvector of $A$.",
        parts=[matrix("A"), *vectors("u", "v")],
        premises=[*_TWO_EIGENVECTORS, different_eigenvalues("u", "v", "A")],
        conclusion=Condition(
            lambda A, u, v: not is_eigenvector(u + v, A), "u + v is not an eigenvector of A"
        ),
        reason="$u$ and $v$ are independent, so $A (u + v) = c (u + v)$ would make both "
        "eigenvalues equal to $c$.",
        wrong_reasons=[
            (
                "The eigenvalue of $u + v$ would be the sum of the two, and that is never an "
                "eigenvalue of $A$.",
                "Eigenvalues do not add like that. Also, 0 + 1 is an eigenvalue of [0 0; 0 1].",
            ),
            (
                "$u$ and $v$ are independent, and a sum of independent eigenvectors is never an "
                "eigenvector.",
                "It can be one. For A = I, every vector but 0 is an eigenvector.",
            ),
        ],
        why=[
            "Let $A u = a u$ and $A v = b v$. Suppose that $A (u + v) = c (u + v)$.",
            "Then $(a - c) u + (b - c) v = 0$.",
            "Eigenvectors with different eigenvalues are independent, so $a = c = b$. "
            "But $a != b$.",
        ],
    ),
    Example(
        "given_eigenvector_without_zeros",
        level=1,
        text="Give a 2x2 matrix $A$ that has no entry 0 and has the eigenvector $(1, 2)$ with the "
        "eigenvalue 3, or say that none exists.",
        parts=[matrix("A", 2, 2)],
        conditions=[
            without_zeros("A"),
            Condition(
                lambda A: A @ Vector(1, 2) == Vector(3, 6),
                lambda A: f"your A sends (1, 2) to {text(A @ Vector(1, 2))}, and not to (3, 6)",
            ),
        ],
        answer={"A": Matrix([[1, 1], [2, 2]])},
        why=[
            "$A$ must send $(1, 2)$ to $(3, 6)$. That is one equation for each row, "
            "as in $[1 1; 2 2]$."
        ],
    ),
]
