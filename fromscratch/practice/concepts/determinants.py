"""Concepts: determinants of sums, products and inverses."""

from fractions import Fraction
from numbers import Rational

from fromscratch.linalg.systems import det, inverse
from fromscratch.matrix import Matrix
from fromscratch.notation.writer import one_line, text
from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.concepts._conditions import (
    both_sides,
    can_multiply,
    each,
    invertible,
    matrix,
    same_size,
    square,
)
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.question import Problem
from fromscratch.scalars import Scalar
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


def _det_of_a_product(dice: Dice) -> Problem:
    a, b = dice.some(2, [-4, -3, -2, 2, 3, 5])
    right = Fraction(a * a, b)
    slips: list[tuple[Scalar, str]] = [
        (a * a * b, "det(B^-1) is 1/det(B)."),
        (-a * a * b, "det(B^-1) is 1/det(B), and not -det(B)."),
        (Fraction(1, b), "A^T is not the inverse of A. It has the same determinant as A."),
    ]
    steps = [
        say(
            "The determinants of the factors multiply. $det(A^T) = det(A)$, "
            "and $det(B^-1) = 1/(det(B))$."
        ),
        say(f"So it is ${factor(a)} * (1/{factor(b)}) * {factor(a)} = {right}$."),
    ]
    question = [
        say(f"$A$ and $B$ are 3x3, $det(A) = {a}$ and $det(B) = {b}$. Find $det(A^T B^-1 A)$.")
    ]
    return Problem(question, (a, b), Entries("det(A^T B^-1 A)", right, slips), steps.copy)


def _is_whole(A: Matrix) -> bool:
    return all(isinstance(x, Rational) and x.denominator == 1 for row in A for x in row)


_BOTH_ORDERS = both_sides(lambda A, B: (det(A @ B), det(B @ A)))

CONCEPTS: list[Concept] = [
    Statement(
        "det_of_a_sum",
        level=1,
        text="If $A$ and $B$ are square and of one size, then $det(A + B) = det(A) + det(B)$.",
        parts=[matrix("A"), matrix("B")],
        premises=[square("A"), same_size("A", "B")],
        conclusion=both_sides(lambda A, B: (det(A + B), det(A) + det(B))),
        counterexample={"A": Matrix.identity(2), "B": Matrix.identity(2)},
        why=[
            "Then $A + B = [2 0; 0 2]$ has determinant 4, but $det(A) + det(B) = 2$.",
            "The determinant is linear in one row at a time, and not in the whole matrix.",
        ],
    ),
    Statement(
        "det_of_an_inverse",
        level=2,
        text="If $A$ and $B$ are square and of one size, and $A B = I$, "
        "then $det(B) = 1/(det(A))$.",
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
    Statement(
        "det_in_both_orders",
        level=2,
        text="If $A$ and $B$ are square and of one size, then $det(A B) = det(B A)$.",
        parts=[matrix("A"), matrix("B")],
        premises=[square("A"), same_size("A", "B")],
        conclusion=_BOTH_ORDERS,
        reason="Each side is a product of the same two numbers.",
        wrong_reasons=[
            ("$A B$ and $B A$ are the same matrix.", "They usually differ."),
            (
                "$B A$ is the transpose of $A B$, which has the same determinant.",
                "The transpose of A B is B^T A^T.",
            ),
        ],
        why=["$det(A B) = det(A) det(B) = det(B) det(A) = det(B A)$."],
    ),
    Statement(
        "det_in_both_orders_of_any_shape",
        level=3,
        text="If both $A B$ and $B A$ are defined, then $det(A B) = det(B A)$.",
        parts=[matrix("A"), matrix("B")],
        premises=[can_multiply("A", "B"), can_multiply("B", "A")],
        conclusion=_BOTH_ORDERS,
        counterexample={"A": Matrix([[1, 0, 0], [0, 1, 0]]), "B": Matrix([[1, 0], [0, 1], [0, 0]])},
        why=[
            "Then $A B = I$ has determinant 1, but $B A$ has a row of zeros.",
            "The rule for a product needs square factors, since only these have determinants.",
        ],
    ),
    Statement(
        "det_of_a_square_is_not_negative",
        level=1,
        text="If $A$ is square, then $det(A^2) >= 0$.",
        parts=[matrix("A")],
        premises=[square("A")],
        conclusion=Condition(
            lambda A: det(A @ A) >= 0, lambda A: f"det(A^2) is {text(det(A @ A))}"
        ),
        reason="It is the square of the number $det(A)$.",
        wrong_reasons=[
            (
                "No entry of $A^2$ is negative.",
                "The square of [0 -1; 1 0] is -I. And positive entries can give a negative "
                "determinant.",
            ),
            (
                "A determinant is a volume, so it is never negative.",
                "It is a volume with a sign: [0 1; 1 0] has determinant -1.",
            ),
        ],
        why=["$det(A A) = det(A) det(A)$, and the square of a real number is never negative."],
    ),
    Statement(
        "det_of_positive_entries",
        level=2,
        text="If $A$ is invertible, and all its entries are positive, then $det(A) > 0$.",
        parts=[matrix("A")],
        premises=[
            invertible("A"),
            each(
                "A",
                lambda A: all(x > 0 for row in A for x in row),
                "has an entry that is not positive",
            ),
        ],
        conclusion=Condition(lambda A: det(A) > 0, lambda A: f"det(A) is {text(det(A))}"),
        counterexample={"A": Matrix([[1, 2], [2, 1]])},
        why=[
            "$det(A) = 1 - 4 = -3$. A swap of two rows keeps the entries positive, "
            "but changes the sign."
        ],
    ),
    Statement(
        "whole_inverse",
        level=3,
        text="If $A$ is square, its entries are integers (whole numbers of any sign), "
        "and $det(A) = 1$, then the entries of $A^-1$ are integers.",
        parts=[matrix("A")],
        premises=[
            square("A"),
            each("A", _is_whole, "has an entry that is not an integer"),
            Condition(lambda A: det(A) == 1, "your det(A) is not 1"),
        ],
        conclusion=Condition(
            lambda A: _is_whole(inverse(A)), lambda A: f"A^-1 is [{one_line(inverse(A))}]"
        ),
        reason="Each entry of $A^-1$ is a cofactor divided by $det(A)$.",
        wrong_reasons=[
            (
                "Every pivot is 1, so elimination never has to divide.",
                "The pivots need not be 1: elimination gives [2 1; 1 1] the pivots 2 and 1/2.",
            ),
            (
                "$det(A^-1)$ is an integer, so its entries are too.",
                "[2 0; 0 1/2] has determinant 1, and an entry that is not an integer.",
            ),
        ],
        why=[
            "A cofactor is made from entries of $A$ by multiplying, adding and subtracting. "
            "So it is an integer.",
            "$A^-1$ is the matrix of cofactors, transposed, and divided by $det(A) = 1$.",
        ],
    ),
    Example(
        "determinants_that_add",
        level=2,
        text="Give an example of invertible 2x2 matrices $A$ and $B$ with "
        "$det(A + B) = det(A) + det(B)$, or say that none exists.",
        parts=[matrix("A", 2, 2), matrix("B", 2, 2)],
        conditions=[
            invertible("A"),
            invertible("B"),
            Condition(
                lambda A, B: det(A + B) == det(A) + det(B),
                lambda A, B: (
                    f"your det(A + B) is {text(det(A + B))}, "
                    f"but det(A) + det(B) is {text(det(A) + det(B))}"
                ),
            ),
        ],
        answer={"A": Matrix.identity(2), "B": Matrix([[1, 0], [0, -1]])},
        why=[
            "The rule fails in general, but it holds for some pairs. "
            "Take $A = I$ and $B = [a b; c d]$.",
            "Then $det(A + B) = 1 + (a + d) + det(B)$, so choose an invertible $B$ with "
            "$a + d = 0$.",
        ],
    ),
    Example(
        "square_root_of_minus_the_identity_in_space",
        level=3,
        text="Give a 3x3 matrix $A$ with real entries and $A^2 = -I$, or say that none exists.",
        parts=[matrix("A", 3, 3)],
        conditions=[
            Condition(
                lambda A: -Matrix.identity(3) == A @ A, lambda A: f"your A^2 is [{one_line(A @ A)}]"
            )
        ],
        answer=None,
        why=["We would have $det(A)^2 = det(-I) = (-1)^3 = -1$. No real number has that square."],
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
            "The rule that multiplies the diagonal entries is for triangular matrices.",
        ],
    ),
    Deduction("det_of_a_multiple", level=1, draw=_det_of_a_multiple),
    Deduction("det_of_a_product", level=2, draw=_det_of_a_product),
]
