"""Concepts: subspaces, and the four that a matrix has."""

from collections.abc import Callable

from fromscratch.linalg.spaces import rank
from fromscratch.linalg.systems import rref
from fromscratch.matrix import Matrix
from fromscratch.notation.writer import one_line, text
from fromscratch.practice.concepts._conditions import (
    can_multiply,
    each,
    matrix,
    not_zero,
    square,
    vector,
    vectors,
)
from fromscratch.practice.concepts._kinds import Concept, Condition, Example, Statement
from fromscratch.practice.concepts._spans import (
    is_combination,
    is_solvable,
    is_zero,
    nullity,
    same_row_space,
)
from fromscratch.vector import Vector

CHAPTER = "19_subspaces"


def _all_in_w(test: Callable[[Vector], bool]) -> list[Condition]:
    return [each(name, test, "is not in W") for name in "uv"]


def _on_the_plane(x: Vector) -> bool:
    return x[0] == 2 * x[1] - x[2]


def _same_signs(x: Vector) -> bool:
    return x[0] * x[1] >= 0


def _null_space_is_column_space(size: int) -> list[Condition]:
    return [
        Condition(lambda A: is_zero(A @ A), "a column of your A is not in its null space"),
        Condition(
            lambda A: 2 * rank(A) == size,
            lambda A: (
                f"your column space has dimension {rank(A)}, but your null space has {nullity(A)}"
            ),
        ),
    ]


_IN_THE_NULL_SPACE = [
    can_multiply("A", "v"),
    not_zero("v"),
    Condition(lambda A, v: is_zero(A @ v), "your v is not in the null space of A"),
]

CONCEPTS: list[Concept] = [
    Statement(
        "sum_in_two_quadrants",
        level=1,
        text="Let $W$ be the set of $x$ in $R^2$ with $x1 x2 >= 0$. If $u$ and $v$ are in $W$, "
        "then so is $u + v$.",
        parts=vectors("u", "v", length=2),
        premises=_all_in_w(_same_signs),
        conclusion=Condition(
            lambda u, v: _same_signs(u + v), lambda u, v: f"u + v = {text(u + v)} is in W"
        ),
        counterexample={"u": Vector(1, 0), "v": Vector(0, -1)},
        why=[
            "Then $u + v = (1, -1)$, whose entries have the product $-1$.",
            "$W$ contains 0, and all multiples of its vectors. But it is not a subspace.",
        ],
    ),
    Statement(
        "sum_in_a_plane",
        level=1,
        text="Let $W$ be the set of $x$ in $R^3$ with $x1 = 2 x2 - x3$. "
        "If $u$ and $v$ are in $W$, then so is $u + v$.",
        parts=vectors("u", "v", length=3),
        premises=_all_in_w(_on_the_plane),
        conclusion=Condition(
            lambda u, v: _on_the_plane(u + v), lambda u, v: f"u + v = {text(u + v)} is in W"
        ),
        reason="$W$ is the null space of a matrix with one row.",
        wrong_reasons=[
            (
                "$W$ contains 0, and that makes it a subspace.",
                "That is not enough. The two axes together contain 0, but not (1, 0) + (0, 1).",
            ),
            (
                "$W$ is a plane, and every plane is a subspace.",
                "Only planes through the origin are. The plane x3 = 1 is not.",
            ),
        ],
        why=[
            "Add $u1 = 2 u2 - u3$ and $v1 = 2 v2 - v3$.",
            "That gives $u1 + v1 = 2 (u2 + v2) - (u3 + v3)$, so $u + v$ is in $W$.",
        ],
    ),
    Statement(
        "rref_keeps_the_column_space",
        level=1,
        text="Every matrix $A$ has the same column space as its rref.",
        parts=[matrix("A")],
        conclusion=Condition(
            lambda A: same_row_space(A.T, rref(A).T),
            lambda A: f"the columns of its rref, [{one_line(rref(A))}], have the same span",
        ),
        counterexample={"A": Matrix([[1, 1], [1, 1]])},
        why=[
            "The columns of $A$ span the line through $(1, 1)$.",
            "The rref is $[1 1; 0 0]$, and its columns span the line through $(1, 0)$.",
        ],
    ),
    Statement(
        "rref_keeps_the_null_space",
        level=1,
        text="Every matrix $A$ has the same null space as its rref.",
        parts=[matrix("A")],
        conclusion=Condition(
            lambda A: same_row_space(A, rref(A)),
            lambda A: f"its rref, [{one_line(rref(A))}], has the same null space",
        ),
        reason="Row operations keep the solutions, and a right side of zeros stays zero.",
        wrong_reasons=[
            (
                "Row operations keep all four subspaces of a matrix, and this is one.",
                "They can change the column space: compare [1 1; 1 1] with [1 1; 0 0].",
            ),
            (
                "The two have the same rank, so their null spaces have the same dimension.",
                "That is true, but it is not enough. Two different lines have the same dimension.",
            ),
        ],
        why=[
            "The operations that turn $A$ into its rref $R$ turn the system $A x = 0$ into "
            "$R x = 0$.",
            "Each can be undone, so no solution is lost and none is added.",
        ],
    ),
    Statement(
        "null_space_meets_the_row_space",
        level=3,
        text="If $v$ is in the null space of $A$ and is not zero, "
        "then $v$ is not in the row space of $A$.",
        parts=[matrix("A"), vector("v")],
        premises=_IN_THE_NULL_SPACE,
        conclusion=Condition(lambda A, v: not is_combination(v, *A), "v is not in the row space"),
        reason="Otherwise $v$ would be perpendicular to itself.",
        wrong_reasons=[
            (
                "The dimensions of the two spaces add up to the number of columns.",
                "That is true, but it is not enough. Two lines in the plane can be the same line.",
            ),
            ("The two spaces have no vector at all in common.", "Both contain the zero vector."),
        ],
        why=[
            "$A v = 0$ says that $v$ has the dot product 0 with each row, "
            "and so with each combination of rows.",
            "If $v$ were such a combination, then $v . v = 0$. But $v$ is not zero.",
        ],
    ),
    Statement(
        "null_space_meets_the_column_space",
        level=3,
        text="If $v$ is in the null space of a square matrix $A$ and is not zero, "
        "then $v$ is not in the column space of $A$.",
        parts=[matrix("A"), vector("v")],
        premises=[square("A"), *_IN_THE_NULL_SPACE],
        conclusion=Condition(lambda A, v: not is_solvable(A, v), "v is not in the column space"),
        counterexample={"A": Matrix([[0, 1], [0, 0]]), "v": Vector(1, 0)},
        why=[
            "$A v = 0$, and $v$ is also the second column.",
            "The null space is perpendicular to the row space, "
            "but need not be so to the column space.",
        ],
    ),
    Example(
        "null_space_is_the_column_space",
        level=2,
        text="Give a 2x2 matrix $A$ whose null space is equal to its column space, "
        "or say that none exists.",
        parts=[matrix("A", 2, 2)],
        conditions=_null_space_is_column_space(2),
        answer={"A": Matrix([[0, 1], [0, 0]])},
        why=[
            "The two dimensions add up to 2, so both spaces are one line. "
            "Choose the line through $(1, 0)$.",
            "Then the first column is zero, and the second can be $(1, 0)$.",
        ],
    ),
    Example(
        "null_space_is_the_column_space_in_space",
        level=3,
        text="Give a 3x3 matrix $A$ whose null space is equal to its column space, "
        "or say that none exists.",
        parts=[matrix("A", 3, 3)],
        conditions=_null_space_is_column_space(3),
        answer=None,
        why=[
            "The rank and the nullity would be equal. But they are whole numbers that add up to 3."
        ],
    ),
    Example(
        "given_null_space_and_column_space",
        level=3,
        text="Give a 3x3 matrix $A$ whose null space is spanned by $(1, 2, -1)$, "
        "and whose column space contains $(1, 1, 1)$, or say that none exists.",
        parts=[matrix("A", 3, 3)],
        conditions=[
            Condition(
                lambda A: is_zero(A @ Vector(1, 2, -1)),
                lambda A: f"your A sends (1, 2, -1) to {text(A @ Vector(1, 2, -1))}, and not to 0",
            ),
            Condition(
                lambda A: nullity(A) == 1,
                lambda A: f"your null space has dimension {nullity(A)}, and not 1",
            ),
            Condition(
                lambda A: is_solvable(A, Vector(1, 1, 1)),
                "your column space does not contain (1, 1, 1)",
            ),
        ],
        answer={"A": Matrix([[1, 0, 1], [1, 0, 1], [1, 1, 3]])},
        why=[
            "Let the first column be $(1, 1, 1)$, and let the second be independent of it.",
            "The null space asks for $a1 + 2 a2 - a3 = 0$, which gives the third column.",
        ],
    ),
]
