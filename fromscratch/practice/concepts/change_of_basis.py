"""Concepts: the same map in another basis."""

from fromscratch.linalg.spaces import rank
from fromscratch.linalg.systems import det, inverse
from fromscratch.matrix import Matrix
from fromscratch.notation.writer import text
from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.concepts._conditions import (
    both_sides,
    each,
    invertible,
    matrix,
    same_size,
    without_zeros,
)
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.concepts._numbers import named_numbers
from fromscratch.practice.concepts._spans import same_row_space
from fromscratch.practice.question import Problem
from fromscratch.worked.typeset import combination, say

CHAPTER = "24_change_of_basis"


def _matrix_in_a_basis(dice: Dice) -> Problem:
    M = dice.matrix(2, 2)
    while M == M.T:
        M = dice.matrix(2, 2)
    first, second = (combination("", zip(column, ["b1", "b2"])) for column in M.T)
    slips = [(M.T, "The coordinates of T(b1) are the first column, and not the first row.")]
    steps = [
        say("Column $j$ of $M$ holds the coordinates of $T(b_j)$ in the basis."),
        say("$M =$", M),
    ]
    question = [
        say(
            f"$b1, b2$ is a basis of $R^2$. A linear map has $T(b1) = {first}$ and "
            f"$T(b2) = {second}$."
        ),
        say("Find the matrix $M$ of $T$ in this basis."),
    ]
    return Problem(question, (M,), Entries("M", M, slips), steps.copy)


def _entries_of_a_similar_matrix(dice: Dice) -> Problem:
    p, q, a = dice.some(3, [-3, -2, -1, 1, 2, 3, 4, 5])
    b = dice.pick([1, -1])
    y = p + q - a
    x = (a * y - p * q) * b
    slips = [
        ("y", q, "Similar matrices have the same trace, but their diagonals can differ."),
        ("x", -x, "Check the sign: the determinant of [a b; c d] is a d - b c."),
    ]
    steps = [
        say(f"The traces are equal: ${a} + y = {p + q}$, so $y = {y}$."),
        say(
            f"The determinants are equal: ${combination(str(a * y), [(-b, 'x')])} = {p * q}$, "
            f"so $x = {x}$."
        ),
    ]
    question = [say(f"$[{a} {b}; x y]$ is similar to $[{p} 0; 0 {q}]$. Find $x$ and $y$.")]
    return Problem(question, (p, q, a, b), named_numbers({"y": y, "x": x}, slips), steps.copy)


def _trace(A: Matrix) -> float:
    return sum(A[i, i] for i in range(len(A)))


def _is_scalar(A: Matrix) -> bool:
    return A[0, 0] * Matrix.identity(len(A)) == A


def _in_basis(A: Matrix, B: Matrix) -> Matrix:
    return inverse(B) @ A @ B


_MAP_AND_BASIS = [matrix("A"), matrix("B")]
_CAN_CHANGE = [same_size("A", "B"), invertible("B")]
_LET_M = "Let $A$ and $B$ be square and of one size, with $B$ invertible."
_LIKE_THE_DIAGONAL = [  # Its eigenvalues differ, so the trace and the determinant decide.
    Condition(
        lambda A: _trace(A) == 3, lambda A: f"your A has the trace {text(_trace(A))}, and not 3"
    ),
    Condition(
        lambda A: det(A) == 2, lambda A: f"your A has the determinant {text(det(A))}, and not 2"
    ),
]

CONCEPTS: list[Concept] = [
    Statement(
        "determinant_in_another_basis",
        level=1,
        text=f"{_LET_M} Then $B^-1 A B$ has the same determinant as $A$.",
        parts=_MAP_AND_BASIS,
        premises=_CAN_CHANGE,
        conclusion=both_sides(lambda A, B: (det(_in_basis(A, B)), det(A))),
        reason="The numbers $det(B^-1)$ and $det(B)$ cancel.",
        wrong_reasons=[
            (
                "The matrices $B^-1$ and $B$ cancel, which leaves $A$.",
                "A stands between them, and the order of matrices matters.",
            ),
            ("An invertible matrix has determinant 1.", "It can have any determinant but 0."),
        ],
        why=["$det(B^-1 A B) = det(B^-1) det(A) det(B)$, and $det(B^-1) = 1/(det(B))$."],
    ),
    Statement(
        "null_space_in_another_basis",
        level=2,
        text=f"{_LET_M} Then $B^-1 A B$ has the same null space as $A$.",
        parts=_MAP_AND_BASIS,
        premises=_CAN_CHANGE,
        conclusion=Condition(
            lambda A, B: same_row_space(A, A @ B), "the two null spaces are the same"
        ),
        counterexample={"A": Matrix([[1, 0], [0, 0]]), "B": Matrix([[0, 1], [1, 0]])},
        why=[
            "Then $B^-1 A B = [0 0; 0 1]$. It sends $(1, 0)$ to 0, but $A$ does not.",
            "The map sends the same vectors to 0, but these now have other coordinates.",
        ],
    ),
    Statement(
        "rank_in_another_basis",
        level=2,
        text=f"{_LET_M} Then $B^-1 A B$ has the same rank as $A$.",
        parts=_MAP_AND_BASIS,
        premises=_CAN_CHANGE,
        conclusion=both_sides(lambda A, B: (rank(_in_basis(A, B)), rank(A))),
        reason="$B$ turns a basis of one null space into a basis of the other.",
        wrong_reasons=[
            (
                "The two have the same determinant, which decides the rank.",
                "[1 0; 0 0] and the zero matrix have the same determinant, but different ranks.",
            ),
            (
                "The two have the same column space, and so one dimension.",
                "[1 0; 0 0] and [0 0; 0 1] are similar, but their column spaces differ.",
            ),
        ],
        why=[
            "$B^-1 A B c = 0$ exactly when $A (B c) = 0$. "
            "So $B$ sends one null space onto the other.",
            "$B$ is one-to-one, so the nullities are equal. Then so are the ranks.",
        ],
    ),
    Statement(
        "same_trace_and_determinant",
        level=3,
        text="If the 2x2 matrices $A$ and $M$ have the same trace and the same determinant, "
        "then they are similar.",
        parts=[matrix("A", 2, 2), matrix("M", 2, 2)],
        premises=[
            Condition(lambda A, M: _trace(A) == _trace(M), "your A and M have different traces"),
            Condition(lambda A, M: det(A) == det(M), "your A and M have different determinants"),
        ],
        # With v and A v as the basis, a matrix that is no multiple of I becomes [0 -det; 1 trace].
        conclusion=Condition(lambda A, M: _is_scalar(A) == _is_scalar(M), "A and M are similar"),
        counterexample={"A": Matrix.identity(2), "M": Matrix([[1, 1], [0, 1]])},
        why=[
            "Both have the trace 2 and the determinant 1.",
            "But $B^-1 I B = I$ for every $B$, so $I$ is similar only to itself.",
        ],
    ),
    Statement(
        "square_in_another_basis",
        level=3,
        text=f"{_LET_M} Then $(B^-1 A B)^2 = B^-1 A^2 B$.",
        parts=_MAP_AND_BASIS,
        premises=_CAN_CHANGE,
        conclusion=both_sides(
            lambda A, B: (_in_basis(A, B) @ _in_basis(A, B), _in_basis(A @ A, B))
        ),
        reason="In the middle of the product, $B$ stands beside $B^-1$.",
        wrong_reasons=[
            (
                "The square of a product is the product of the squares.",
                "(A B)^2 is A B A B, which is usually not A A B B.",
            ),
            ("$B^-1 A B$ is $A$, so both sides are $A^2$.", "B^-1 A B is A only if A B = B A."),
        ],
        why=["$(B^-1 A B) (B^-1 A B) = B^-1 A (B B^-1) A B = B^-1 A^2 B$."],
    ),
    Example(
        "similar_without_zeros",
        level=3,
        text="Give a matrix $A$ that has no entry 0 and is similar to $[1 0; 0 2]$, "
        "or say that none exists.",
        parts=[matrix("A", 2, 2)],
        conditions=[without_zeros("A"), *_LIKE_THE_DIAGONAL],
        answer={"A": Matrix([[4, -2], [3, -1]])},
        why=[
            "Choose entries that give the trace 3 and the determinant 2.",
            "Then the eigenvalues are 1 and 2. They differ, so there is a basis of eigenvectors.",
        ],
    ),
    Example(
        "similar_with_a_zero_diagonal",
        level=2,
        text="Give a matrix $A$ that has only zeros on its diagonal and is similar to "
        "$[1 0; 0 2]$, or say that none exists.",
        parts=[matrix("A", 2, 2)],
        conditions=[
            each(
                "A",
                lambda A: not (A[0, 0] or A[1, 1]),
                "has an entry on its diagonal that is not 0",
            ),
            _LIKE_THE_DIAGONAL[0],
        ],
        answer=None,
        why=["Similar matrices have the same trace. So the diagonal of $A$ must add up to 3."],
    ),
    Deduction("matrix_in_a_basis", level=1, draw=_matrix_in_a_basis),
    Deduction("entries_of_a_similar_matrix", level=3, draw=_entries_of_a_similar_matrix),
]
