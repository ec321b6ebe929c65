"""Concepts: what operations on rows and columns do to a determinant."""

from collections.abc import Callable
from fractions import Fraction

from fromscratch.linalg.systems import det, rref
from fromscratch.matrix import Matrix
from fromscratch.notation.writer import text
from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.concepts._conditions import (
    both_sides,
    each,
    matrix,
    square,
)
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Statement
from fromscratch.practice.question import Problem
from fromscratch.scalars import Scalar
from fromscratch.worked.typeset import combination, factor, say

CHAPTER = "21_determinants"


def _det_after_row_operations(dice: Dice) -> Problem:
    d, c, k = dice.pick([-5, -3, 2, 4, 7]), dice.pick([2, 3, -2]), dice.pick([4, 5, 6])
    i, j = sorted(dice.some(2, [1, 2, 3]))
    slips: list[tuple[Scalar, str]] = [
        (c * d, "The swap changes the sign."),
        (-(c**3) * d, f"Only one row is scaled, so the factor {c} comes once."),
        (-c * k * d, "Adding a multiple of another row changes nothing."),
        (Fraction(-d, c), f"Scaling a row by {c} multiplies the determinant by {c}."),
    ]
    steps = [
        say(f"After the swap the determinant is ${-d}$. After the scaling it is ${-c * d}$."),
        say(f"Adding a multiple of another row changes nothing, so $det(B) = {-c * d}$."),
    ]
    question = [
        say(
            f"$A$ is 3x3, and $det(A) = {d}$. We swap rows {i} and {j}, "
            f"then multiply row 2 by ${c}$, and then add {k} times row 1 to row 3."
        ),
        say("The result is $B$. Find $det(B)$."),
    ]
    return Problem(question, (d, i, j, c, k), Entries("det(B)", -c * d, slips), steps.copy)


def _det_of_combined_columns(dice: Dice) -> Problem:
    d, a, b, c = (
        dice.pick([-3, -2, 2, 3, 5]),
        dice.pick([2, 3, -2]),
        dice.pick([2, -1, 3]),
        dice.pick([1, -1, 2]),
    )
    first, second, third = (
        combination(*each) for each in [("u", [(a, "v")]), ("v", [(b, "w")]), ("w", [(c, "u")])]
    )
    right = (1 + a * b * c) * d
    slips = [
        (d, "All three columns change at once, so these are not three separate column operations."),
        (
            (1 - a * b * c) * d,
            "The order v, w, u is two swaps away from u, v, w, so it keeps the sign.",
        ),
    ]
    steps = [
        say("The determinant is linear in each column. Multiplying out gives 8 terms."),
        say(
            "A term with the same column twice is 0. That leaves the orders $u, v, w$ and "
            "$v, w, u$."
        ),
        say(
            f"The second has the factor ${factor(a)} * {factor(b)} * {factor(c)} = {a * b * c}$, "
            "and it is two swaps from the first."
        ),
        say(f"$det(B) = ({combination('1', [(a * b * c, '')])}) det(A) = {right}$"),
    ]
    question = [
        say(f"The 3x3 matrix $A$ has the columns $u$, $v$ and $w$, and $det(A) = {d}$."),
        say(f"$B$ has the columns ${first}$, ${second}$ and ${third}$. Find $det(B)$."),
    ]
    return Problem(question, (d, a, b, c), Entries("det(B)", right, slips), steps.copy)


def _area_of_an_image(dice: Dice) -> Problem:
    d, area = dice.pick([-5, -4, -3, -2]), dice.pick([3, 6, 7, 10])
    slips: list[tuple[Scalar, str]] = [
        (
            d * area,
            "An area is never negative. The minus sign says only that the shape is flipped over.",
        ),
        (d * d * area, "The determinant is already the factor for areas, and not for lengths."),
        (Fraction(area, -d), "That is the area after the inverse map."),
    ]
    steps = [
        say(
            "All areas are multiplied by the determinant without its sign: "
            f"${-d} * {area} = {-d * area}$."
        )
    ]
    question = [
        say(f"$A$ is 2x2, and $det(A) = {d}$. A triangle has the area {area}."),
        say("Find the area of the shape to which $A$ sends it."),
    ]
    return Problem(question, (d, area), Entries("area", -d * area, slips), steps.copy)


def _keeps_the_determinant(changed: Callable[[Matrix], Matrix]) -> Condition:
    return Condition(
        lambda A: det(changed(A)) == det(A), lambda A: f"both determinants are {text(det(A))}"
    )


_NEGATIVE = both_sides(lambda A: (det(-A), -det(A)))
_SKEW = Condition(lambda A: A.T == -A, "your A^T is not -A")
_DET_IS_ZERO = Condition(lambda A: det(A) == 0, "det(A) is 0")

CONCEPTS: list[Concept] = [
    Statement(
        "det_after_subtracting_a_row",
        level=1,
        text="If $A$ is 2x2, then replacing row 2 by row 2 minus 3 times row 1 does not change "
        "its determinant.",
        parts=[matrix("A", 2, 2)],
        conclusion=_keeps_the_determinant(lambda A: Matrix([A[0], A[1] - 3 * A[0]])),
        reason="The change is $-3$ times a determinant with two equal rows.",
        wrong_reasons=[
            (
                "No row operation of any kind changes a determinant.",
                "A swap changes its sign, and scaling a row scales it.",
            ),
            (
                "The step keeps the rank, and the rank decides the determinant.",
                "I and 2 I have the same rank, but different determinants.",
            ),
        ],
        why=[
            "For $A = [a b; c d]$, the new determinant is $a (d - 3 b) - b (c - 3 a) = a d - b c$."
        ],
    ),
    Statement(
        "det_after_subtracting_from_a_multiple",
        level=2,
        text="If $A$ is 2x2, then replacing row 2 by 3 times row 2 minus row 1 does not change "
        "its determinant.",
        parts=[matrix("A", 2, 2)],
        conclusion=_keeps_the_determinant(lambda A: Matrix([A[0], 3 * A[1] - A[0]])),
        counterexample={"A": Matrix.identity(2)},
        why=[
            "The result is $[1 0; -1 3]$, with determinant 3.",
            "The step is two operations, and the first multiplies row 2 by 3.",
        ],
    ),
    Statement(
        "det_of_the_rref",
        level=1,
        text="Every square matrix $A$ has the same determinant as its rref.",
        parts=[matrix("A")],
        premises=[square("A")],
        conclusion=_keeps_the_determinant(rref),
        counterexample={"A": Matrix([[2, 0], [0, 1]])},
        why=[
            "$det(A) = 2$, but the rref is $I$. Dividing a row by its pivot divides the "
            "determinant."
        ],
    ),
    Statement(
        "det_of_a_negative",
        level=1,
        text="If $A$ is square, then $det(-A) = -det(A)$.",
        parts=[matrix("A")],
        premises=[square("A")],
        conclusion=_NEGATIVE,
        counterexample={"A": Matrix.identity(2)},
        why=[
            "Both $I$ and $-I$ have determinant 1 here. Each of the two rows gives a factor $-1$."
        ],
    ),
    Statement(
        "det_of_a_negative_with_three_rows",
        level=1,
        text="If $A$ is 3x3, then $det(-A) = -det(A)$.",
        parts=[matrix("A", 3, 3)],
        conclusion=_NEGATIVE,
        reason="Each of the three rows gives a factor $-1$.",
        wrong_reasons=[
            (
                "$det(c A) = c det(A)$ for every number $c$.",
                "For a 3x3 matrix, det(c A) is c^3 det(A).",
            ),
            (
                "Each of the nine entries gives a factor $-1$.",
                "A factor comes from each row. Each term of the determinant has three entries, "
                "and not nine.",
            ),
        ],
        why=["Scaling one row by $-1$ changes the sign. So $det(-A) = (-1)^3 det(A) = -det(A)$."],
    ),
    Statement(
        "det_when_the_rows_sum_to_zero",
        level=2,
        text="If $A$ is square, and the entries in each row add up to 0, then $det(A) = 0$.",
        parts=[matrix("A")],
        premises=[
            square("A"),
            each("A", lambda A: not any(map(sum, A)), "has a row whose entries do not add up to 0"),
        ],
        conclusion=_DET_IS_ZERO,
        reason="$A$ sends the vector of ones to 0.",
        wrong_reasons=[
            (
                "The rows of $A$ add up to the zero vector.",
                "The columns add up to zero. The rows of [1 -1; 2 -2] add up to (3, -3).",
            ),
            (
                "$A$ must have a 0 on its diagonal.",
                "[1 -1; 2 -2] has none. And [0 1; 1 0] has zeros there, but determinant -1.",
            ),
        ],
        why=[
            "The entries of $A (1, ..., 1)$ are the sums of the rows, which are all 0.",
            "So the columns are dependent, and the determinant is 0.",
        ],
    ),
    Statement(
        "det_with_a_zero_diagonal",
        level=2,
        text="If $A$ is square, and every entry on its diagonal is 0, then $det(A) = 0$.",
        parts=[matrix("A")],
        premises=[
            square("A"),
            each(
                "A",
                lambda A: not any(A[i, i] for i in range(len(A))),
                "has an entry on its diagonal that is not 0",
            ),
        ],
        conclusion=_DET_IS_ZERO,
        counterexample={"A": Matrix([[0, 1], [1, 0]])},
        why=[
            "Its determinant is $-1$. The product of the diagonal is only one term of the big sum."
        ],
    ),
    Statement(
        "det_of_a_skew_matrix_with_three_rows",
        level=3,
        text="If $A$ is 3x3 and $A^T = -A$, then $det(A) = 0$.",
        parts=[matrix("A", 3, 3)],
        premises=[_SKEW],
        conclusion=_DET_IS_ZERO,
        reason="$det(A^T)$ is both $det(A)$ and $(-1)^3 det(A)$.",
        wrong_reasons=[
            (
                "Its diagonal is zero, and that makes a determinant 0.",
                "Its diagonal is zero, but [0 1 0; 0 0 1; 1 0 0] has such a diagonal and "
                "determinant 1.",
            ),
            ("Only the zero matrix has $A^T = -A$.", "[0 1 0; -1 0 0; 0 0 0] has it too."),
        ],
        why=[
            "$det(A) = det(A^T) = det(-A) = (-1)^3 det(A) = -det(A)$.",
            "Only 0 is equal to its own negative.",
        ],
    ),
    Statement(
        "det_of_a_skew_matrix",
        level=3,
        text="If $A$ is square and $A^T = -A$, then $det(A) = 0$.",
        parts=[matrix("A")],
        premises=[square("A"), _SKEW],
        conclusion=_DET_IS_ZERO,
        counterexample={"A": Matrix([[0, 1], [-1, 0]])},
        why=[
            "Its determinant is 1.",
            "With $n$ rows we get $det(A) = (-1)^n det(A)$, which says nothing if $n$ is even.",
        ],
    ),
    Deduction("area_of_an_image", level=1, draw=_area_of_an_image),
    Deduction("det_after_row_operations", level=2, draw=_det_after_row_operations),
    Deduction("det_of_combined_columns", level=3, draw=_det_of_combined_columns),
]
