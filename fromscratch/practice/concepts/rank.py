"""Concepts: rank and dimension."""

from fromscratch.linalg.spaces import rank
from fromscratch.matrix import Matrix
from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.concepts._conditions import (
    both_sides,
    can_multiply,
    matrix,
    same_size,
    square,
    without_zeros,
)
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.concepts._numbers import named_numbers
from fromscratch.practice.concepts._spans import is_zero, nullity
from fromscratch.practice.question import Problem
from fromscratch.worked.typeset import say

CHAPTER = "19_subspaces"


def _nullities_from_a_rank(dice: Dice) -> Problem:
    m, n = dice.some(2, range(4, 10))
    r = dice.between(2, min(m, n) - 1)
    slips = [
        ("p", m - r, "The null space has one direction for each column with no pivot."),
        (
            "q",
            n - r,
            "The left null space is the null space of A^T, whose columns are the rows of A.",
        ),
        ("p", r, "That is the dimension of the column space."),
        ("q", r, "That is the dimension of the row space."),
    ]
    steps = [
        say(f"$A$ has {n} columns, so $p = {n} - {r} = {n - r}$."),
        say(f"$A^T$ has {m} columns and the same rank, so $q = {m} - {r} = {m - r}$."),
    ]
    question = [
        say(f"$A$ is {m}x{n}, and its rank is {r}."),
        say(
            "Find the dimension $p$ of its null space, and the dimension $q$ of its left null "
            "space."
        ),
    ]
    return Problem(question, (m, n, r), named_numbers({"p": n - r, "q": m - r}, slips), steps.copy)


def _nullity_from_a_shape(dice: Dice) -> Problem:
    m, n = dice.some(2, range(3, 10))
    r = min(m, n)
    slips = [
        (
            "smallest",
            m - r,
            "The nullity is the number of columns minus the rank. It does not count rows.",
        ),
        ("smallest", n - m, "A dimension is never negative."),
        ("largest", n, "Only the zero matrix has that nullity."),
        ("largest", m - 1, "Subtract the rank from the number of columns, and not of rows."),
    ]
    steps = [
        say(f"$A$ has at least 1 pivot. It has at most {r}, since no row or column has two."),
        say(f"The nullity is {n} minus the rank, so it can be from {n - r} to {n - 1}."),
    ]
    question = [
        say(f"$A$ is {m}x{n}, and it is not the zero matrix."),
        say("Find the smallest and the largest nullity that it can have."),
    ]
    return Problem(
        question, (m, n), named_numbers({"smallest": n - r, "largest": n - 1}, slips), steps.copy
    )


def _rank_in_a_zero_product(dice: Dice) -> Problem:
    m, n, p = dice.some(3, range(5, 10))
    r = dice.pick([r for r in range(2, min(m, n)) if n - r < p])
    slips = [
        (0, "B need not be zero. Its columns only have to be in the null space of A."),
        (m - r, "Subtract the rank from the number of columns of A, and not of rows."),
        (min(n, p), "The shape of B allows that, but A B = 0 does not."),
    ]
    steps = [
        say("$A B = 0$ says that every column of $B$ is in the null space of $A$."),
        say(
            f"That space has dimension ${n} - {r} = {n - r}$, "
            f"so the rank of $B$ is at most {n - r}."
        ),
        say("$B$ has enough columns to hold a basis of it, so this rank is possible."),
    ]
    question = [
        say(f"$A$ is {m}x{n} with rank {r}, $B$ is {n}x{p}, and $A B$ is the zero matrix."),
        say("Find the largest rank that $B$ can have."),
    ]
    return Problem(question, (m, n, p, r), Entries("rank(B)", n - r, slips), steps.copy)


_TWO = [matrix("A"), matrix("B")]
_SAME_NULLITY = Condition(
    lambda A: nullity(A) == nullity(A.T), lambda A: f"both have the nullity {nullity(A)}"
)

CONCEPTS: list[Concept] = [
    Statement(
        "nullity_of_a_transpose",
        level=2,
        text="For every matrix $A$, the null spaces of $A$ and $A^T$ have the same dimension.",
        parts=[matrix("A")],
        conclusion=_SAME_NULLITY,
        counterexample={"A": Matrix([[1, 0, 0], [0, 1, 0]])},
        why=[
            "Both have rank 2. But $A$ has 3 columns and the nullity 1, "
            "while $A^T$ has 2 and the nullity 0."
        ],
    ),
    Statement(
        "nullity_of_a_square_transpose",
        level=2,
        text="For every square matrix $A$, the null spaces of $A$ and $A^T$ have the same "
        "dimension.",
        parts=[matrix("A")],
        premises=[square("A")],
        conclusion=_SAME_NULLITY,
        reason="The two have the same rank, and the same number of columns.",
        wrong_reasons=[
            (
                "The two have the same null space, since they have the same entries.",
                "[0 1; 0 0] sends (1, 0) to 0, but its transpose does not.",
            ),
            (
                "The two have the same rank, and the rank alone decides the nullity.",
                "The number of columns matters too: [1 0] and its transpose both have rank 1, "
                "but their nullities are 1 and 0.",
            ),
        ],
        why=[
            "The row space and the column space have the same dimension, "
            "so both matrices have one rank $r$.",
            "Both have $n$ columns, so both have the nullity $n - r$.",
        ],
    ),
    Statement(
        "rank_of_a_sum",
        level=1,
        text="If $A$ and $B$ have the same shape, then $rank(A + B) = rank(A) + rank(B)$. "
        "(We add matrices entry by entry.)",
        parts=_TWO,
        premises=[same_size("A", "B")],
        conclusion=both_sides(lambda A, B: (rank(A + B), rank(A) + rank(B))),
        counterexample={"A": Matrix.identity(2), "B": Matrix.identity(2)},
        why=["Then $A + B = [2 0; 0 2]$ has rank 2, and not 4."],
    ),
    Statement(
        "rank_of_a_product_is_at_most",
        level=2,
        text="If $A B$ is defined, then $rank(A B)$ is at most the smaller of $rank(A)$ and "
        "$rank(B)$.",
        parts=_TWO,
        premises=[can_multiply("A", "B")],
        conclusion=Condition(
            lambda A, B: rank(A @ B) <= min(rank(A), rank(B)),
            lambda A, B: f"A, B and A B have the ranks {rank(A)}, {rank(B)} and {rank(A @ B)}",
        ),
        reason="Its columns are combinations of the columns of $A$, "
        "and its rows of the rows of $B$.",
        wrong_reasons=[
            (
                "Its columns are combinations of the columns of $B$, "
                "and its rows of the rows of $A$.",
                "It is the other way round. For A = [0 1; 1 0] and B = [1 0; 0 0], "
                "A B has the column (0, 1), which is not in the column space of B.",
            ),
            (
                "It has no more rows than $A$ has, and no more columns than $B$ has.",
                "That limits the rank by the sizes. But the ranks of A and B can be less than "
                "their sizes.",
            ),
        ],
        why=[
            "Each column of $A B$ is $A$ times a vector, so it is in the column space of $A$.",
            "In the same way, each row of $A B$ is in the row space of $B$.",
            "A subspace has no larger dimension than a subspace that contains it.",
        ],
    ),
    Statement(
        "rank_of_a_product_is_the_smaller",
        level=2,
        text="If $A B$ is defined, then $rank(A B)$ is equal to the smaller of $rank(A)$ and "
        "$rank(B)$.",
        parts=_TWO,
        premises=[can_multiply("A", "B")],
        conclusion=both_sides(lambda A, B: (rank(A @ B), min(rank(A), rank(B)))),
        counterexample={"A": Matrix([[1, 0], [0, 0]]), "B": Matrix([[0, 0], [0, 1]])},
        why=[
            "Both have rank 1, but $A B$ is zero. The columns of $B$ lie in the null space of $A$."
        ],
    ),
    Statement(
        "rank_in_both_orders",
        level=3,
        text="If $A$ and $B$ are square and of one size, then $rank(A B) = rank(B A)$.",
        parts=_TWO,
        premises=[square("A"), same_size("A", "B")],
        conclusion=both_sides(lambda A, B: (rank(A @ B), rank(B @ A))),
        counterexample={"A": Matrix([[1, 0], [0, 0]]), "B": Matrix([[0, 1], [0, 0]])},
        why=["Then $A B = [0 1; 0 0]$ has rank 1, but $B A$ is zero."],
    ),
    Statement(
        "ranks_in_a_zero_product",
        level=3,
        text="If $A$ has $n$ columns, $B$ has $n$ rows, and $A B$ is the zero matrix, "
        "then $rank(A) + rank(B) <= n$.",
        parts=_TWO,
        premises=[
            can_multiply("A", "B"),
            Condition(lambda A, B: is_zero(A @ B), "your A B is not zero"),
        ],
        conclusion=Condition(
            lambda A, B: rank(A) + rank(B) <= len(B),
            lambda A, B: f"the ranks add up to {rank(A) + rank(B)}, and n is {len(B)}",
        ),
        reason="The column space of $B$ lies in the null space of $A$.",
        wrong_reasons=[
            (
                "One of the two matrices is zero, and the other has rank at most $n$.",
                "Neither has to be zero: take [1 0; 0 0] and [0 0; 0 1].",
            ),
            (
                "The column space of $A$ lies in the null space of $B$.",
                "That would say that B A is zero. For A = [0 1; 0 0] and B = [1 0; 0 0], "
                "A B is zero but B A is not.",
            ),
        ],
        why=[
            "$A$ sends each column of $B$ to 0. So the rank of $B$ is at most the nullity of $A$.",
            "That nullity is $n - rank(A)$.",
        ],
    ),
    Example(
        "wide_matrix_with_a_small_nullity",
        level=1,
        text="Give a 3x5 matrix $A$ whose null space is a line, or say that none exists.",
        parts=[matrix("A", 3, 5)],
        conditions=[
            Condition(
                lambda A: nullity(A) == 1,
                lambda A: f"your null space has dimension {nullity(A)}, and not 1",
            )
        ],
        answer=None,
        why=["The rank is at most 3, so the nullity is at least $5 - 3 = 2$."],
    ),
    Example(
        "null_space_is_a_plane",
        level=1,
        text="Give a 3x3 matrix $A$ with no entry 0 whose null space is a plane, "
        "or say that none exists.",
        parts=[matrix("A", 3, 3)],
        conditions=[
            without_zeros("A"),
            Condition(
                lambda A: nullity(A) == 2,
                lambda A: f"your null space has dimension {nullity(A)}, and not 2",
            ),
        ],
        answer={"A": Matrix([[1, 1, 1], [2, 2, 2], [3, 3, 3]])},
        why=["The rank must be $3 - 2 = 1$. So let every row be a multiple of the first."],
    ),
    Deduction("nullities_from_a_rank", level=1, draw=_nullities_from_a_rank),
    Deduction("nullity_from_a_shape", level=2, draw=_nullity_from_a_shape),
    Deduction("rank_in_a_zero_product", level=3, draw=_rank_in_a_zero_product),
]
