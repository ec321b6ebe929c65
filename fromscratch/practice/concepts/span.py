"""Concepts: span, and counting pivots."""

from fromscratch.linalg.spaces import rank
from fromscratch.matrix import Matrix
from fromscratch.practice.concepts._conditions import (
    each,
    matrix,
    not_zero,
    right_side,
    same_size,
    square,
    vector,
    vectors,
    without_zeros,
)
from fromscratch.practice.concepts._kinds import Concept, Condition, Example, Statement
from fromscratch.practice.concepts._spans import (
    is_combination,
    is_onto,
    is_solvable,
    nullity,
)
from fromscratch.vector import Vector
from fromscratch.worked.typeset import joined

CHAPTER = "18_span"


def _pivot_columns(A: Matrix) -> list[int]:
    """Counted from 1."""
    return [
        j
        for j in range(1, A.shape[1] + 1)
        if rank(A[:, :j]) > (rank(A[:, : j - 1]) if j > 1 else 0)
    ]


_SYSTEM = [matrix("A"), vector("b")]
_INDEPENDENT_COLUMNS = each("A", lambda A: nullity(A) == 0, "has dependent columns")
_COLUMNS_SPAN = Condition(lambda A: is_onto(A), lambda A: f"the columns of A span R^{len(A)}")
_IS_CONSISTENT = Condition(lambda A, b: is_solvable(A, b), "the system is consistent")

CONCEPTS: list[Concept] = [
    Statement(
        "four_vectors_span_space",
        level=1,
        text="If $A$ is 3x4, and none of its columns is zero, then its columns span $R^3$.",
        parts=[matrix("A", 3, 4)],
        premises=[each("A", lambda A: all(map(any, A.T)), "has a column of zeros")],
        conclusion=_COLUMNS_SPAN,
        counterexample={"A": Matrix([[1, 0, 1, 1], [0, 1, 1, 2], [0, 0, 0, 0]])},
        why=["Every combination of these columns ends in 0. Many vectors can lie in one plane."],
    ),
    Statement(
        "span_of_a_sum_and_a_difference",
        level=1,
        text="For all $u$ and $v$ in $R^n$, the vector $u$ is in the span of $u + v$ and $u - v$.",
        parts=vectors("u", "v"),
        premises=[same_size("u", "v")],
        conclusion=Condition(
            lambda u, v: is_combination(u, u + v, u - v), "u is (u + v)/2 + (u - v)/2"
        ),
        reason="The weights $1/2$ and $1/2$ make it from those two.",
        wrong_reasons=[
            ("The weights 1 and $-1$ make it from those two.", "Those weights give 2 v."),
            (
                "The span of $u + v$ alone contains both $u$ and $v$.",
                "It need not: (1, 0) is not a multiple of (1, 0) + (0, 1).",
            ),
        ],
        why=["$(u + v)/2 + (u - v)/2 = u$, so $u$ is a combination of the two."],
    ),
    Statement(
        "independent_columns_of_a_square_matrix",
        level=2,
        text="If $A$ has $m$ rows and $m$ columns, and its columns are independent, "
        "then they span $R^m$.",
        parts=[matrix("A")],
        premises=[square("A"), _INDEPENDENT_COLUMNS],
        conclusion=_COLUMNS_SPAN,
        reason="There are $m$ pivots, so every row of the rref has one.",
        wrong_reasons=[
            (
                "Independent vectors in $R^m$ always span $R^m$.",
                "(1, 0, 0) and (0, 1, 0) are independent, but they span only a plane.",
            ),
            (
                "Any $m$ vectors in $R^m$ are enough to span it.",
                "(1, 1) and (2, 2) span only a line.",
            ),
        ],
        why=[
            "Each of the $m$ columns has a pivot, and no row has two. "
            "So each row of the rref has one.",
            "Then no $b$ can give the equation $0 = 1$, and every $b$ is in the span.",
        ],
    ),
    Statement(
        "independent_columns_of_any_matrix",
        level=2,
        text="If $A$ has $m$ rows and $n$ columns, and its columns are independent, "
        "then they span $R^m$.",
        parts=[matrix("A")],
        premises=[_INDEPENDENT_COLUMNS],
        conclusion=_COLUMNS_SPAN,
        counterexample={"A": Matrix([[1, 0], [0, 1], [0, 0]])},
        why=[
            "$(0, 0, 1)$ is not in the span.",
            "The rref has a pivot in every column, but to span it needs one in every row.",
        ],
    ),
    Statement(
        "zero_row_in_the_rref",
        level=2,
        text="If the rref of $A$ has a row of zeros, and $b$ is not zero and has one entry for "
        "each row, then $A x = b$ is not consistent.",
        parts=_SYSTEM,
        premises=[
            right_side("A", "b"),
            not_zero("b"),
            each("A", lambda A: not is_onto(A), "has an rref with no row of zeros"),
        ],
        conclusion=Condition(lambda A, b: not is_solvable(A, b), "the system is not consistent"),
        counterexample={"A": Matrix([[1, 1], [2, 2]]), "b": Vector(1, 2)},
        why=[
            "$x = (1, 0)$ is a solution. The row of zeros says only that some $b$ is out of reach."
        ],
    ),
    Statement(
        "no_zero_row_in_the_rref",
        level=2,
        text="If the rref of $A$ has no row of zeros, and $b$ has one entry for each row, "
        "then $A x = b$ is consistent.",
        parts=_SYSTEM,
        premises=[right_side("A", "b"), each("A", is_onto, "has an rref with a row of zeros")],
        conclusion=_IS_CONSISTENT,
        reason="Every row has its pivot to the left of the column of $b$.",
        wrong_reasons=[
            (
                "Every column of $A$ is then a pivot column.",
                "[1 0 1; 0 1 1] has no row of zeros, but its third column has no pivot.",
            ),
            (
                "$A$ itself has no row of zeros, so no equation says $0 = 1$.",
                "That is not enough. [1 1; 1 1] has no row of zeros, but with b = (0, "
                "1) elimination gives 0 = 1.",
            ),
        ],
        why=[
            "Reduce the augmented matrix. Each row gets a pivot in a column of $A$.",
            "No row has two pivots, so the last column has none. So the system is consistent.",
        ],
    ),
    Statement(
        "exchange_in_a_span",
        level=3,
        text="Let $u$, $v$ and $w$ be in $R^n$. If $w$ is in the span of $u$ and $v$, "
        "but is not a multiple of $u$, then $v$ is in the span of $u$ and $w$.",
        parts=vectors("u", "v", "w"),
        premises=[
            same_size("u", "v", "w"),
            Condition(
                lambda u, v, w: is_combination(w, u, v), "your w is not in the span of u and v"
            ),
            Condition(lambda u, w: not is_combination(w, u), "your w is a multiple of u"),
        ],
        conclusion=Condition(
            lambda u, v, w: is_combination(v, u, w), "v is in the span of u and w"
        ),
        reason="In $w = a u + b v$, we may divide by $b$.",
        wrong_reasons=[
            (
                "In $w = a u + b v$, we may divide by $a$.",
                "a can be 0, as for w = v. And dividing by a would give u, and not v.",
            ),
            (
                "Each vector in a dependent list is in the span of the others.",
                "(1, 0), (0, 1) and (2, 0) are dependent, but the second is not in the span of "
                "the others.",
            ),
        ],
        why=[
            "Write $w = a u + b v$. If $b$ were 0, then $w$ would be a multiple of $u$.",
            "So $b != 0$, and $v = (1/b) w - (a/b) u$.",
        ],
    ),
    Statement(
        "exchange_for_any_nonzero_vector",
        level=3,
        text="Let $u$, $v$ and $w$ be in $R^n$. If $w$ is in the span of $u$ and $v$, "
        "but is neither zero nor $u$, then $v$ is in the span of $u$ and $w$.",
        parts=vectors("u", "v", "w"),
        premises=[
            same_size("u", "v", "w"),
            Condition(
                lambda u, v, w: is_combination(w, u, v), "your w is not in the span of u and v"
            ),
            not_zero("w"),
            Condition(lambda u, w: w != u, "your w is u"),
        ],
        conclusion=Condition(
            lambda u, v, w: is_combination(v, u, w), "v is in the span of u and w"
        ),
        counterexample={"u": Vector(1, 0), "v": Vector(0, 1), "w": Vector(2, 0)},
        why=["Here $w = 2 u + 0 v$. The weight of $v$ is 0, so we cannot solve for $v$."],
    ),
    Example(
        "two_columns_that_span_space",
        level=1,
        text="Give a 3x2 matrix $A$ whose columns span $R^3$, or say that none exists.",
        parts=[matrix("A", 3, 2)],
        conditions=[
            Condition(
                lambda A: is_onto(A),
                "the rref of your A has a row of zeros, so its columns do not span R^3",
            )
        ],
        answer=None,
        why=[
            "To span $R^3$, each of the 3 rows of the rref needs a pivot. "
            "But 2 columns hold at most 2."
        ],
    ),
    Example(
        "given_pivot_columns",
        level=2,
        text="Give a 3x4 matrix $A$ with no entry 0 whose only pivot columns are columns 1 and 3, "
        "or say that none exists.",
        parts=[matrix("A", 3, 4)],
        conditions=[
            without_zeros("A"),
            Condition(
                lambda A: _pivot_columns(A) == [1, 3],
                lambda A: f"the pivot columns of your A are: {joined(_pivot_columns(A))}",
            ),
        ],
        answer={"A": Matrix([[1, 2, 1, 2], [1, 2, 2, 3], [1, 2, 3, 4]])},
        why=[
            "A pivot column is one that is not a combination of earlier columns.",
            "So let column 2 be twice column 1. Let column 3 be new, "
            "and column 4 the sum of 1 and 3.",
        ],
    ),
]
