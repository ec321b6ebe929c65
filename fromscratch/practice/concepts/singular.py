"""Concepts: singular matrices and pivots."""

from fromscratch.matrix import Matrix
from fromscratch.practice.concepts._conditions import (
    each,
    matrix,
    right_side,
    square,
    vector,
    without_zeros,
)
from fromscratch.practice.concepts._facts import is_invertible
from fromscratch.practice.concepts._kinds import Concept, Condition, Example, Statement
from fromscratch.practice.concepts._spans import (
    has_a_multiple,
    is_solvable,
)
from fromscratch.vector import Vector

CHAPTER = "06_linear_systems"


def _needs_a_swap(A: Matrix) -> bool:
    """With no zeros in A, the second pivot's place holds 0 if the top left corner is singular."""
    return not is_invertible(A[:2, :2])


_SYSTEM = [matrix("A"), vector("b")]
_SINGULAR = each("A", lambda A: not is_invertible(A), "is not singular")
_FULL_DIAGONAL = each("A", lambda A: all(A[i, i] for i in range(len(A))), "has a 0 on its diagonal")
_ONE_SOLUTION = Condition(lambda A: is_invertible(A), "the system has exactly one solution")
_ROW_IS_A_MULTIPLE = each(
    "A", lambda A: has_a_multiple(*A), "has a row that is a multiple of another"
)

CONCEPTS: list[Concept] = [
    Statement(
        "singular_means_no_solution",
        level=1,
        text="If $A$ is square and singular, and $b$ has one entry for each row, "
        "then $A x = b$ has no solution.",
        parts=_SYSTEM,
        premises=[square("A"), right_side("A", "b"), _SINGULAR],
        conclusion=Condition(lambda A, b: not is_solvable(A, b), "the system has no solution"),
        counterexample={"A": Matrix([[1, 1], [2, 2]]), "b": Vector(1, 2)},
        why=[
            "The second equation is twice the first, so $(1, 0)$ and $(0, 1)$ are both solutions.",
            "With a singular matrix there is no solution or there are many. It depends on $b$.",
        ],
    ),
    Statement(
        "full_diagonal_means_one_solution",
        level=1,
        text="If $A$ is square with no 0 on its diagonal, and $b$ has one entry for each row, "
        "then $A x = b$ has exactly one solution.",
        parts=_SYSTEM,
        premises=[square("A"), right_side("A", "b"), _FULL_DIAGONAL],
        conclusion=_ONE_SOLUTION,
        counterexample={"A": Matrix([[1, 1], [1, 1]]), "b": Vector(0, 1)},
        why=[
            "$x1 + x2$ cannot be both 0 and 1.",
            "What counts is the diagonal after elimination, and there a 0 appears.",
        ],
    ),
    Statement(
        "triangular_with_a_full_diagonal",
        level=1,
        text="If $A$ is square with no 0 on its diagonal and only zeros below it, "
        "and $b$ has one entry for each row, then $A x = b$ has exactly one solution.",
        parts=_SYSTEM,
        premises=[
            square("A"),
            right_side("A", "b"),
            _FULL_DIAGONAL,
            each(
                "A",
                lambda A: not any(any(row[:i]) for i, row in enumerate(A)),
                "has an entry below its diagonal that is not 0",
            ),
        ],
        conclusion=_ONE_SOLUTION,
        reason="From the last row upwards, each row fixes one more unknown.",
        wrong_reasons=[
            (
                "There are exactly as many equations as there are unknowns.",
                "That is not enough: x1 + x2 = 0 and x1 + x2 = 1 have no solution.",
            ),
            (
                "Each unknown is its entry of $b$, divided by the diagonal entry.",
                "That ignores the entries above the diagonal.",
            ),
        ],
        why=[
            "The last row has one unknown. Its factor is not 0, so it has exactly one value.",
            "Put that into the row above, which then has one unknown too, and so on to the top.",
        ],
    ),
    Statement(
        "singular_with_two_rows",
        level=2,
        text="If a 2x2 matrix $A$ is singular, then one of its rows is a multiple of another row.",
        parts=[matrix("A", 2, 2)],
        premises=[_SINGULAR],
        conclusion=_ROW_IS_A_MULTIPLE,
        reason="Either a row is zero, or subtracting a multiple of the other row makes it zero.",
        wrong_reasons=[
            (
                "In a singular matrix of any size, some row is a multiple of another row.",
                "[1 0 1; 0 1 1; 1 1 2] is singular, and no row is a multiple of another.",
            ),
            (
                "A singular matrix has a row of zeros, which is 0 times the other row.",
                "[1 1; 2 2] is singular. Its row of zeros appears only after elimination.",
            ),
        ],
        why=[
            "If the first column is zero, the rows are $(0, a)$ and $(0, b)$. "
            "One is a multiple of the other.",
            "If not, clear that column by subtracting a multiple of one row from the other.",
            "There is no second pivot, so the new row is zero. The old row was that multiple.",
        ],
    ),
    Statement(
        "singular_with_three_rows",
        level=3,
        text="If a 3x3 matrix $A$ is singular, then one of its rows is a multiple of another row.",
        parts=[matrix("A", 3, 3)],
        premises=[_SINGULAR],
        conclusion=_ROW_IS_A_MULTIPLE,
        counterexample={"A": Matrix([[1, 0, 1], [0, 1, 1], [1, 1, 2]])},
        why=["The third row is the sum of the other two, so elimination turns it into zeros."],
    ),
    Example(
        "one_solution_and_none",
        level=2,
        text="Give a 2x2 matrix $A$ such that $A x = (1, 0)$ has exactly one solution and "
        "$A x = (0, 1)$ has no solution, or say that none exists.",
        parts=[matrix("A", 2, 2)],
        conditions=[
            Condition(
                lambda A: is_invertible(A),
                "with your A, A x = (1, 0) does not have exactly one solution",
            ),
            Condition(
                lambda A: not is_solvable(A, Vector(0, 1)),
                "with your A, A x = (0, 1) has a solution",
            ),
        ],
        answer=None,
        why=[
            "The pivots depend only on $A$, and not on the right side.",
            "With two pivots, every right side gives exactly one solution. With fewer, "
            "no right side does.",
        ],
    ),
    Example(
        "swap_without_zeros",
        level=3,
        text="Give a 3x3 matrix $A$ that has no entry 0 and is not singular, but for which "
        "elimination cannot go on without a swap of rows, or say that none exists.",
        parts=[matrix("A", 3, 3)],
        conditions=[
            without_zeros("A"),
            each("A", is_invertible, "is singular"),
            each("A", _needs_a_swap, "gets all three pivots without a swap"),
        ],
        answer={"A": Matrix([[1, 1, 1], [1, 1, 2], [1, 2, 1]])},
        why=[
            "Let row 2 begin like row 1. Clearing column 1 then leaves a 0 in the second pivot's "
            "place.",
            "If rows 2 and 3 become $(0, 0, 1)$ and $(0, 1, 0)$, a swap gives three pivots.",
        ],
    ),
]
