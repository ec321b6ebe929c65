"""Concepts: solution sets."""

from fromscratch.matrix import Matrix
from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.concepts._conditions import each, matrix, right_side, square, vector
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.concepts._numbers import named_numbers
from fromscratch.practice.concepts._spans import (
    are_independent,
    is_onto,
    is_solvable,
    is_zero,
    nullity,
)
from fromscratch.practice.question import Problem
from fromscratch.vector import Vector
from fromscratch.worked.typeset import listed, say

CHAPTER = "19_subspaces"


def _rank_from_a_solution_set(dice: Dice) -> Problem:
    n, k = dice.pick([4, 5]), dice.pick([1, 2])
    m = dice.pick([size for size in range(3, 8) if size != n and size >= n - k])
    p, *directions = (dice.vector(n, -2, 3) for _ in range(k + 1))
    while not are_independent(p, *directions):
        p, *directions = (dice.vector(n, -2, 3) for _ in range(k + 1))
    terms = " + ".join(f"{t} {listed(z)}" for t, z in zip("st"[-k:], directions))
    letters = "every number $t$" if k == 1 else "all numbers $s$ and $t$"
    slips = [
        ("columns", m, "That is the number of rows. A has one column for each entry of x."),
        ("rank", k, "That is the nullity: the number of independent directions."),
        ("rank", m - k, "Subtract the nullity from the number of columns, and not of rows."),
        ("rank", n - k - 1, "The particular solution is not a direction."),
    ]
    steps = [
        say(f"$x$ has {n} entries, so $A$ has {n} columns."),
        say(f"The null space has a basis with one vector for each letter, so the nullity is {k}."),
        say(f"The rank is ${n} - {k} = {n - k}$."),
    ]
    question = [
        say(
            f"$A x = b$ has {m} equations. Its solutions are exactly the vectors "
            f"${listed(p)} + {terms}$, for {letters}."
        ),
        say("Find the number of columns of $A$, and its rank."),
    ]
    return Problem(
        question,
        (m, p, Matrix(directions)),
        named_numbers({"columns": n, "rank": n - k}, slips),
        steps.copy,
    )


def _third_solution(dice: Dice) -> Problem:
    p, z, t = (
        dice.vector(3),
        Vector(dice.pick([1, -1]), *dice.vector(2, -3, 3)),
        dice.pick([-2, 3, 4]),
    )
    while not are_independent(p, z):
        p = dice.vector(3)
    q, x = p + z, p + t * z

    def test(answer: Matrix) -> str | None:
        if answer[0, 0] != x[0]:
            return f"Its first entry has to be {x[0]}."
        return "That is not on the line through p and q, which holds all the solutions."

    slips = [(x[0] * z[0] * z, "That solves A x = 0. Add a multiple of the direction to p.")]
    steps = [
        say(f"$A (q - p) = b - b = 0$, so $q - p = {listed(z)}$ is in the null space."),
        say("The nullity is $3 - 2 = 1$, so the solutions are the vectors $p + t (q - p)$."),
        say(f"The first entry is ${x[0]}$ for $t = {t}$, which gives $x = {listed(x)}$."),
    ]
    question = [
        say(
            f"$A$ is 3x3 with rank 2. Two solutions of $A x = b$ are $p = {listed(p)}$ and "
            f"$q = {listed(q)}$."
        ),
        say(f"Find the solution that has $x1 = {x[0]}$."),
    ]
    return Problem(question, (p, q, x[0]), Entries("x", x, slips, test), steps.copy)


_SYSTEM = [matrix("A"), vector("b")]
_WIDE = each("A", lambda A: A.shape[1] > len(A), "does not have more columns than rows")
_MANY = Condition(
    lambda A, b: is_solvable(A, b) and nullity(A), "the system has infinitely many solutions"
)
_NO_NULL_SPACE = Condition(lambda A: nullity(A) == 0, "with your A, A x = 0 has other solutions")

CONCEPTS: list[Concept] = [
    Statement(
        "wide_homogeneous_system",
        level=1,
        text="If $A$ has more columns than rows, then $A x = 0$ has infinitely many solutions.",
        parts=[matrix("A")],
        premises=[_WIDE],
        conclusion=Condition(lambda A: nullity(A), "A x = 0 has infinitely many solutions"),
        reason="$x = 0$ is a solution, and some column has no pivot.",
        wrong_reasons=[
            (
                "Every homogeneous system has infinitely many solutions.",
                "I x = 0 has only the solution 0.",
            ),
            (
                "The rref has a row of zeros, which gives a free variable.",
                "[1 0 1; 0 1 1] has no row of zeros. A free variable comes from a column with no "
                "pivot.",
            ),
        ],
        why=[
            "Each row has at most one pivot, so some column has none. Its variable is free.",
            "The system is consistent, since $x = 0$ solves it. "
            "Each value of that variable gives a solution.",
        ],
    ),
    Statement(
        "wide_system",
        level=1,
        text="If $A$ has more columns than rows, and $b$ has one entry for each row, "
        "then $A x = b$ has infinitely many solutions.",
        parts=_SYSTEM,
        premises=[_WIDE, right_side("A", "b")],
        conclusion=_MANY,
        counterexample={"A": Matrix([[1, 1, 1], [1, 1, 1]]), "b": Vector(0, 1)},
        why=[
            "The two equations contradict each other. Free variables help only in a consistent "
            "system."
        ],
    ),
    Statement(
        "trivial_null_space_gives_one_solution",
        level=2,
        text="If $A x = 0$ has only the solution 0, and $b$ has one entry for each row of $A$, "
        "then $A x = b$ has exactly one solution.",
        parts=_SYSTEM,
        premises=[right_side("A", "b"), _NO_NULL_SPACE],
        conclusion=Condition(lambda A, b: is_solvable(A, b), "the system has exactly one solution"),
        counterexample={"A": Matrix([[1, 0], [0, 1], [0, 0]]), "b": Vector(0, 0, 1)},
        why=["The last equation is $0 = 1$. There is at most one solution, but there may be none."],
    ),
    Statement(
        "trivial_null_space_gives_at_most_one",
        level=2,
        text="If $A x = 0$ has only the solution 0, and $b$ has one entry for each row of $A$, "
        "then $A x = b$ has at most one solution.",
        parts=_SYSTEM,
        premises=[right_side("A", "b"), _NO_NULL_SPACE],
        conclusion=Condition(
            lambda A, b: not _MANY.holds({"A": A, "b": b}),
            lambda A, b: f"the system has {'one' if is_solvable(A, b) else 'no'} solution",
        ),
        reason="The difference of two solutions is in the null space.",
        wrong_reasons=[
            (
                "The sum of two solutions is in the null space.",
                "A sends their sum to 2 b, which need not be 0.",
            ),
            (
                "The rref of $A$ has a pivot in every row.",
                "It has one in every column. [1 0; 0 1; 0 0] has a row without one.",
            ),
        ],
        why=["If $A p = b$ and $A q = b$, then $A (p - q) = 0$. So $p - q = 0$, and $p = q$."],
    ),
    Statement(
        "zero_row_in_an_augmented_matrix",
        level=3,
        text="If $A x = b$ is consistent, and the rref of its augmented matrix has a row of zeros, "
        "then the system has infinitely many solutions.",
        parts=_SYSTEM,
        premises=[
            right_side("A", "b"),
            Condition(lambda A, b: is_solvable(A, b), "your system is not consistent"),
            Condition(
                lambda A: not is_onto(A), "the rref of your augmented matrix has no row of zeros"
            ),
        ],
        conclusion=_MANY,
        counterexample={"A": Matrix([[1, 0], [0, 1], [1, 1]]), "b": Vector(1, 2, 3)},
        why=[
            "The third row becomes zero, but $(1, 2)$ is the only solution.",
            "A free variable comes from a column with no pivot, and not from a row of zeros.",
        ],
    ),
    Statement(
        "one_unreachable_right_side",
        level=3,
        text="If $A$ is square, $b$ has one entry for each row, and $A x = b$ has no solution, "
        "then $A x = 0$ has infinitely many solutions.",
        parts=_SYSTEM,
        premises=[
            square("A"),
            right_side("A", "b"),
            Condition(lambda A, b: not is_solvable(A, b), "your system has a solution"),
        ],
        conclusion=Condition(lambda A: nullity(A), "A x = 0 has infinitely many solutions"),
        reason="The rank is less than the number of rows, which is also the number of columns.",
        wrong_reasons=[
            (
                "For any shape, a row with no pivot gives a free variable.",
                "[1 0; 0 1; 0 0] has a row with no pivot, but no free variable.",
            ),
            (
                "Every $x$ that does not solve $A x = b$ solves $A x = 0$.",
                "A x can be neither b nor 0: take A = [1 0; 0 0], b = (0, 1) and x = (1, 0).",
            ),
        ],
        why=[
            "Let $A$ have $n$ rows. Its column space is not all of $R^n$, "
            "so the rank is less than $n$.",
            "$A$ also has $n$ columns, so its nullity is at least 1.",
        ],
    ),
    Example(
        "system_with_a_given_line",
        level=2,
        text="Give a system $A x = b$ whose solutions are exactly the vectors "
        "$(1, 0, 2) + t (1, 1, 0)$, or say that none exists.",
        parts=[matrix("A", None, 3), vector("b")],
        conditions=[
            right_side("A", "b"),
            Condition(
                lambda A, b: A @ Vector(1, 0, 2) == b, "(1, 0, 2) does not solve your system"
            ),
            Condition(
                lambda A: is_zero(A @ Vector(1, 1, 0)),
                "the direction (1, 1, 0) is not in the null space of your A",
            ),
            Condition(lambda A: nullity(A) == 1, "your system has other solutions too"),
        ],
        answer={"A": Matrix([[1, -1, 0], [0, 0, 1]]), "b": Vector(1, 2)},
        why=[
            "The line has $x1 = 1 + t$, $x2 = t$ and $x3 = 2$.",
            "Put $x2$ in the place of $t$. That leaves $x1 - x2 = 1$ and $x3 = 2$.",
        ],
    ),
    Example(
        "wide_system_with_one_solution",
        level=1,
        text="Give a system $A x = b$ of 2 equations in 3 unknowns that has exactly one solution, "
        "or say that none exists.",
        parts=[matrix("A", 2, 3), vector("b", 2)],
        conditions=[
            Condition(lambda A, b: is_solvable(A, b), "your system has no solution"),
            Condition(lambda A: nullity(A) == 0, "your system has infinitely many solutions"),
        ],
        answer=None,
        why=[
            "There are at most 2 pivots, so some variable is free.",
            "Then there is no solution, or there are infinitely many.",
        ],
    ),
    Deduction("rank_from_a_solution_set", level=2, draw=_rank_from_a_solution_set),
    Deduction("third_solution", level=3, draw=_third_solution),
]
