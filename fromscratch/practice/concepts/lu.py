"""Concepts: elementary matrices and the LU factorization."""

from fromscratch.linalg.systems import inverse
from fromscratch.matrix import Matrix
from fromscratch.notation.writer import one_line
from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.concepts._conditions import each, invertible, matrix, same_size, square
from fromscratch.practice.concepts._facts import is_invertible, is_upper_triangular
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Statement
from fromscratch.practice.concepts._spans import same_row_space
from fromscratch.practice.question import Problem
from fromscratch.worked.typeset import say

CHAPTER = "27_inverses"


def _inverse_after_a_row_operation(dice: Dice) -> Problem:
    M, c = dice.of_rank(3, 3, 3), dice.pick([-3, -2, 2, 3])
    i, j = dice.some(2, range(3))
    E = Matrix.identity(3).exact()
    E[i, j] = c
    undo = inverse(E)
    slips = [
        (E @ M, "That does the same row operation to A^-1. But B^-1 is A^-1 E^-1, where B = E A."),
        (undo @ M, "That is E^-1 A^-1, where B = E A. The order reverses in an inverse."),
        (M @ E, "That is A^-1 E, where B = E A. It needs the inverse of E."),
    ]
    steps = [
        say(f"$B = E A$, where $E = [{one_line(E)}]$. So $B^-1 = A^-1 E^-1$."),
        say(
            f"On the right, $E^-1$ acts on columns. It adds ${-c}$ times column {i + 1} to column "
            f"{j + 1}."
        ),
        say("$B^-1 =$", M @ undo),
    ]
    question = [
        say("$A^-1 =$", M),
        say(f"We get $B$ from $A$ by adding ${c}$ times row {j + 1} to row {i + 1}. Find $B^-1$."),
    ]
    return Problem(question, (M, c, i, j), Entries("B^-1", M @ undo, slips), steps.copy)


def _has_lu(A: Matrix) -> bool:
    """An invertible matrix has one exactly when elimination needs no swap."""
    return all(is_invertible(A[:k, :k]) for k in range(1, len(A)))


_FACTORS = [matrix("L"), matrix("U")]
_ARE_FACTORS = [
    square("L"),
    same_size("L", "U"),
    each("L", lambda L: is_upper_triangular(L.T), "is not lower triangular"),
    each(
        "L",
        lambda L: all(L[i, i] == 1 for i in range(len(L))),
        "has an entry on its diagonal that is not 1",
    ),
    each("U", is_upper_triangular, "is not upper triangular"),
]
_LET = (
    "Let $L$ and $U$ be square and of one size, with $L$ lower triangular with ones on its "
    "diagonal, and $U$ upper triangular."
)

CONCEPTS: list[Concept] = [
    Statement(
        "null_space_of_the_upper_factor",
        level=2,
        text=f"{_LET} Then $L U$ and $U$ have the same null space.",
        parts=_FACTORS,
        premises=_ARE_FACTORS,
        conclusion=Condition(
            lambda L, U: same_row_space(L @ U, U), "L U and U have the same null space"
        ),
        reason="$L$ is invertible, so it sends only 0 to 0.",
        wrong_reasons=[
            (
                "$U$ is invertible, so it sends only 0 to 0.",
                "U may have a 0 on its diagonal, and then it is singular.",
            ),
            (
                "A factor on the left never changes a null space.",
                "It can make it larger: the zero matrix times U sends everything to 0.",
            ),
        ],
        why=[
            "If $U x = 0$, then $L U x = 0$.",
            "$L$ has a pivot in every column, so $L (U x) = 0$ gives $U x = 0$ too.",
        ],
    ),
    Statement(
        "column_space_of_the_upper_factor",
        level=2,
        text=f"{_LET} Then $L U$ and $U$ have the same column space.",
        parts=_FACTORS,
        premises=_ARE_FACTORS,
        conclusion=Condition(
            lambda L, U: same_row_space((L @ U).T, U.T), "L U and U have the same column space"
        ),
        counterexample={"L": Matrix([[1, 0], [1, 1]]), "U": Matrix([[1, 1], [0, 0]])},
        why=[
            "Both columns of $L U$ are $(1, 1)$, but both columns of $U$ are $(1, 0)$.",
            "$L$ does row operations, and these can change the column space.",
        ],
    ),
    Statement(
        "every_invertible_matrix_has_an_lu",
        level=3,
        text="Every invertible matrix $A$ is the product $L U$ of a lower triangular matrix and "
        "an upper triangular matrix, both of its size.",
        parts=[matrix("A")],
        premises=[invertible("A")],
        conclusion=each("A", _has_lu, "needs no swap in elimination, so it is such a product"),
        counterexample={"A": Matrix([[0, 1], [1, 0]])},
        why=[
            "The top left entry of $L U$ is $L_11 U_11$, and $A$ has 0 there.",
            "So $L_11$ or $U_11$ would be 0.",
            "Then the first row or the first column of $L U$ would be zero.",
            "This $A$ needs a swap of rows.",
        ],
    ),
    Deduction("inverse_after_a_row_operation", level=3, draw=_inverse_after_a_row_operation),
]
