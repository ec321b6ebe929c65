"""Concepts: determinants."""

from fromscratch.linalg.systems import det
from fromscratch.matrix import Matrix
from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.concepts._conditions import each, invertible, matrix, same_size, square
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.question import Problem
from fromscratch.worked.typeset import factor, say

CHAPTER = "21_determinants"


def _det_of_a_multiple(dice: Dice) -> Problem:
    n, c, d = dice.pick([3, 4]), dice.pick([2, 3, -2]), dice.pick([-3, -2, 2, 4, 5])
    slips = [
        (c * d, f"That scales only one row. {c} A has all {n} rows scaled."),
        (c * n * d, f"Each row gives a factor {c}, and the factors multiply."),
    ]
    steps = [
        say(f"Each of the {n} rows is multiplied by ${c}$, and each gives that factor once."),
        say(f"$det({c} A) = {factor(c)}^{n} det(A) = {c**n} * {factor(d)} = {c**n * d}$"),
    ]
    question = [say(f"$A$ is {n}x{n}, and $det(A) = {d}$. Find $det({c} A)$.")]
    return Problem(question, (n, c, d), Entries(f"det({c} A)", c**n * d, slips), steps.copy)


CONCEPTS: list[Concept] = [
    Statement(
        "det_of_a_sum",
        level=1,
        text="If $A$ and $B$ are square and of one size, then $det(A + B) = det(A) + det(B)$.",
        parts=[matrix("A"), matrix("B")],
        premises=[square("A"), same_size("A", "B")],
        conclusion=Condition(
            lambda A, B: det(A + B) == det(A) + det(B),
            lambda A, B: f"both sides are {det(A + B)}",
        ),
        counterexample={"A": Matrix.identity(2), "B": Matrix.identity(2)},
        why=[
            "Then $A + B = [2 0; 0 2]$ has determinant 4, but $det(A) + det(B) = 2$.",
            "The determinant is linear in one row at a time, and not in the whole matrix.",
        ],
    ),
    Statement(
        "det_of_an_inverse",
        level=2,
        text="If $A$ and $B$ are square and $A B = I$, then $det(B) = 1/det(A)$.",
        parts=[matrix("A"), matrix("B")],
        premises=[
            square("A"),
            same_size("A", "B"),
            Condition(lambda A, B: Matrix.identity(len(A)) == A @ B, "your A B is not I"),
        ],
        conclusion=Condition(
            lambda A, B: det(A) * det(B) == 1,
            lambda A, B: f"det(A) is {det(A)}, and det(B) is {det(B)}",
        ),
        reason="The determinant of a product is the product of the determinants.",
        wrong_reasons=[
            (
                "Each entry of $B$ is 1 divided by the same entry of $A$.",
                "It is not. For A = B = I, that would divide by 0.",
            ),
            (
                "$B$ comes from $A$ by row operations, and these never change a determinant.",
                "They can: a swap changes its sign, and scaling a row scales it.",
            ),
        ],
        why=[
            "$det(A) det(B) = det(A B) = det(I) = 1$.",
            "So $det(A)$ is not 0, and we can divide by it.",
        ],
    ),
    Example(
        "invertible_with_zero_diagonal",
        level=1,
        text="Give an invertible 3x3 matrix $A$ with only zeros on its diagonal, or say "
        "that none exists.",
        parts=[matrix("A", 3, 3)],
        conditions=[
            each(
                "A",
                lambda A: not any(A[i, i] for i in range(3)),
                "has an entry on its diagonal that is not 0",
            ),
            invertible("A"),
        ],
        answer={"A": Matrix([[0, 1, 0], [0, 0, 1], [1, 0, 0]])},
        why=[
            "Move every row of $I$ to another place. A swap changes only the determinant's sign.",
            "The diagonal alone gives the determinant only if the matrix is triangular.",
        ],
    ),
    Deduction("det_of_a_multiple", level=1, draw=_det_of_a_multiple),
]
