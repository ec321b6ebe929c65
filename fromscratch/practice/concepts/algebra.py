"""Concepts: the algebra of matrices."""

from fromscratch.matrix import Matrix
from fromscratch.notation.writer import one_line
from fromscratch.practice.concepts._conditions import (
    both_sides,
    invertible,
    matrix,
    not_zero,
    same_size,
    square,
)
from fromscratch.practice.concepts._kinds import Concept, Condition, Example, Statement
from fromscratch.practice.concepts._spans import is_zero

CHAPTER = "27_inverses"


def _identity(A: Matrix) -> Matrix:
    return Matrix.identity(len(A))


_TWO = [matrix("A"), matrix("B")]
_THREE = [*_TWO, matrix("C")]
_SQUARE_PAIR = [square("A"), same_size("A", "B")]
_CAN_CANCEL = [same_size("A", "B", "C"), square("A")]
_B_IS_C = Condition(lambda B, C: B == C, "B and C are equal")
_EQUAL_PRODUCTS = Condition(lambda A, B, C: A @ B == A @ C, "your A B and A C differ")

CONCEPTS: list[Concept] = [
    Statement(
        "difference_of_two_squares",
        level=1,
        text="If $A$ and $B$ are square and of one size, then $(A + B) (A - B) = A^2 - B^2$.",
        parts=_TWO,
        premises=_SQUARE_PAIR,
        conclusion=both_sides(lambda A, B: ((A + B) @ (A - B), A @ A - B @ B)),
        counterexample={"A": Matrix([[0, 1], [0, 0]]), "B": Matrix([[0, 0], [1, 0]])},
        why=[
            "The left side is $A^2 - A B + B A - B^2$. The middle terms cancel only if "
            "$A B = B A$.",
            "Here the left side is $[-1 0; 0 1]$, and the right side is zero.",
        ],
    ),
    Statement(
        "difference_of_a_square_and_the_identity",
        level=1,
        text="If $A$ is square, and $I$ is the identity matrix of its size, "
        "then $(A + I) (A - I) = A^2 - I$.",
        parts=[matrix("A")],
        premises=[square("A")],
        conclusion=both_sides(
            lambda A: ((A + _identity(A)) @ (A - _identity(A)), A @ A - _identity(A))
        ),
        reason="The middle terms cancel, because $A I = I A$.",
        wrong_reasons=[
            (
                "$(A + B) (A - B) = A^2 - B^2$ for all square matrices.",
                "That fails whenever A B and B A differ.",
            ),
            (
                "Each entry obeys $(a + 1) (a - 1) = a^2 - 1$.",
                "Matrices are not multiplied entry by entry, and I has zeros off its diagonal.",
            ),
        ],
        why=["$(A + I) (A - I) = A^2 - A I + I A - I^2 = A^2 - A + A - I = A^2 - I$."],
    ),
    Statement(
        "transpose_of_a_product",
        level=1,
        text="If $A$ and $B$ are square and of one size, then $(A B)^T = A^T B^T$.",
        parts=_TWO,
        premises=_SQUARE_PAIR,
        conclusion=both_sides(lambda A, B: ((A @ B).T, A.T @ B.T)),
        counterexample={"A": Matrix([[0, 1], [0, 0]]), "B": Matrix([[0, 0], [1, 0]])},
        why=[
            "Then $(A B)^T = [1 0; 0 0]$, but $A^T B^T = [0 0; 0 1]$. "
            "The rule is $(A B)^T = B^T A^T$."
        ],
    ),
    Statement(
        "transpose_of_a_square",
        level=2,
        text="If $A$ is square, then $(A^2)^T = (A^T)^2$.",
        parts=[matrix("A")],
        premises=[square("A")],
        conclusion=both_sides(lambda A: ((A @ A).T, A.T @ A.T)),
        reason="A transpose reverses the order of the factors, and here both factors are $A$.",
        wrong_reasons=[
            (
                "A transpose keeps the order of the factors in every product.",
                "It reverses it: (A B)^T = B^T A^T.",
            ),
            (
                "$A^2$ squares each entry, and a transpose only moves the entries.",
                "A^2 is the product A A. For A = [0 1; 1 0], it is I.",
            ),
        ],
        why=["Put $B = A$ in $(A B)^T = B^T A^T$. That gives $(A A)^T = A^T A^T$."],
    ),
    Statement(
        "cancel_a_nonzero_matrix",
        level=2,
        text="Let $A$, $B$ and $C$ be square and of one size. If $A$ is not zero and $A B = A C$, "
        "then $B = C$.",
        parts=_THREE,
        premises=[*_CAN_CANCEL, not_zero("A"), _EQUAL_PRODUCTS],
        conclusion=_B_IS_C,
        counterexample={
            "A": Matrix([[1, 0], [0, 0]]),
            "B": Matrix.identity(2),
            "C": Matrix([[1, 0], [0, 2]]),
        },
        why=[
            "Both products are $[1 0; 0 0]$. This $A$ erases the second row, "
            "where $B$ and $C$ differ."
        ],
    ),
    Statement(
        "cancel_an_invertible_matrix",
        level=2,
        text="Let $A$, $B$ and $C$ be square and of one size. "
        "If $A$ is invertible and $A B = A C$, then $B = C$.",
        parts=_THREE,
        premises=[*_CAN_CANCEL, invertible("A"), _EQUAL_PRODUCTS],
        conclusion=_B_IS_C,
        reason="Multiplying both sides by $A^-1$ on the left removes $A$.",
        wrong_reasons=[
            (
                "Multiplying both sides by $A^-1$ on the right removes $A$.",
                "That gives A B A^-1, which need not be B.",
            ),
            (
                "$A (B - C) = 0$, and in a product that is zero, a factor is zero.",
                "[1 0; 0 0] times [0 0; 0 1] is zero, and neither factor is.",
            ),
        ],
        why=["$B = A^-1 (A B) = A^-1 (A C) = C$."],
    ),
    Statement(
        "cancel_on_different_sides",
        level=3,
        text="Let $A$, $B$ and $C$ be square and of one size. "
        "If $A$ is invertible and $A B = C A$, then $B = C$.",
        parts=_THREE,
        premises=[
            *_CAN_CANCEL,
            invertible("A"),
            Condition(lambda A, B, C: A @ B == C @ A, "your A B and C A differ"),
        ],
        conclusion=_B_IS_C,
        counterexample={
            "A": Matrix([[0, 1], [1, 0]]),
            "B": Matrix([[1, 0], [0, 0]]),
            "C": Matrix([[0, 0], [0, 1]]),
        },
        why=[
            "Both products are $[0 0; 1 0]$. All that follows is $C = A B A^-1$.",
            "To find such an example, choose $A$ and $B$ with $A B != B A$, and compute that $C$.",
        ],
    ),
    Statement(
        "commuting_with_a_product",
        level=3,
        text="Let $A$, $B$ and $C$ be square and of one size. If $A B = B A$ and $A C = C A$, "
        "then $A B C = B C A$.",
        parts=_THREE,
        premises=[
            *_CAN_CANCEL,
            Condition(lambda A, B: A @ B == B @ A, "your A B and B A differ"),
            Condition(lambda A, C: A @ C == C @ A, "your A C and C A differ"),
        ],
        conclusion=both_sides(lambda A, B, C: (A @ B @ C, B @ C @ A)),
        reason="$A$ can move past $B$, and then past $C$.",
        wrong_reasons=[
            (
                "It follows that $B C = C B$, so any order is the same.",
                "It does not follow. With A = I, B and C can be any matrices.",
            ),
            (
                "Brackets do not matter in a product of three.",
                "That is true, but moving brackets never changes the order of the factors.",
            ),
        ],
        why=["$(A B) C = (B A) C = B (A C) = B (C A)$."],
    ),
    Example(
        "cube_is_zero_but_not_the_square",
        level=3,
        text="Give a 3x3 matrix $A$ such that $A^3$ is zero but $A^2$ is not, "
        "or say that none exists.",
        parts=[matrix("A", 3, 3)],
        conditions=[
            Condition(
                lambda A: is_zero(A @ A @ A), lambda A: f"your A^3 is [{one_line(A @ A @ A)}]"
            ),
            Condition(lambda A: not is_zero(A @ A), "your A^2 is zero"),
        ],
        answer={"A": Matrix([[0, 1, 0], [0, 0, 1], [0, 0, 0]])},
        why=[
            "Let $A$ send $e3$ to $e2$, $e2$ to $e1$, and $e1$ to 0.",
            "After two steps, $e3$ is still not zero. After three steps, every vector is.",
        ],
    ),
]
