"""Concepts: quadratic forms, and positive definite matrices."""

from fromscratch.linalg.geometry import trace
from fromscratch.linalg.span import is_independent
from fromscratch.linalg.systems import det
from fromscratch.matrix import Matrix
from fromscratch.practice._dice import Dice
from fromscratch.practice.concepts._conditions import each, matrix, not_zero, symmetric
from fromscratch.practice.concepts._facts import diagonal, is_positive_definite
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.concepts._numbers import named_numbers
from fromscratch.practice.question import Problem
from fromscratch.worked.typeset import combination, joined, say

CHAPTER = "30_quadratic_forms"

_MEANING = "A real symmetric matrix $S$ is positive definite if $x^T S x > 0$ for every $x != 0$."
_IS_DEFINITE = Condition(lambda S: is_positive_definite(S), "S is positive definite")
_GRAM_IS_DEFINITE = Condition(lambda A: is_positive_definite(A.T @ A), "A^T A is positive definite")
_POSITIVE_TRACE_AND_DET = [
    symmetric("S"),
    each("S", lambda S: trace(S) > 0, "does not have a positive trace"),
    each("S", lambda S: det(S) > 0, "does not have a positive determinant"),
]


def _range_of_a_form(dice: Dice) -> Problem:
    low, middle, high = dice.between(-7, -2), dice.between(-1, 1), dice.between(2, 6)
    values, r = dice.some(3, [low, middle, high]), dice.pick([2, 3])
    slips = [
        (name, value * scale, words)
        for name, value in (("a", low), ("b", high))
        for scale, words in (
            (1, "That is the answer for vectors of length 1."),
            (r, f"x stands twice in x^T S x, so the length {r} gives the factor {r * r}."),
        )
    ]
    question = (
        f"A symmetric 3x3 matrix $S$ has the eigenvalues {joined(f'${x}$' for x in values)}. "
        "Find the "
        "least value $a$ and the greatest value $b$ of $x^T S x$ among the vectors $x$ of "
        f"length {r}."
    )
    steps = [
        say("Give $x$ the weights $c1$, $c2$ and $c3$ in an orthonormal basis of eigenvectors."),
        say(
            f"Then $x^T S x = {combination('', zip(values, ['c1^2', 'c2^2', 'c3^2']))}$, "
            f"and $c1^2 + c2^2 + c3^2 = {r * r}$."
        ),
        say(
            f"Put all the weight on one eigenvalue: $a = {low} * {r * r} = {low * r * r}$, "
            f"and $b = {high} * {r * r} = {high * r * r}$."
        ),
    ]
    key = named_numbers({"a": low * r * r, "b": high * r * r}, slips)
    return Problem([say(question)], (*values, r), key, steps.copy)


CONCEPTS: list[Concept] = [
    Statement(
        "positive_entries_are_definite",
        level=1,
        text=f"{_MEANING} If a symmetric $S$ has only positive entries, "
        "then it is positive definite.",
        parts=[matrix("S")],
        premises=[
            symmetric("S"),
            each("S", lambda S: min(map(min, S)) > 0, "has an entry that is not positive"),
        ],
        conclusion=_IS_DEFINITE,
        counterexample={"S": Matrix([[1, 2], [2, 1]])},
        why=[
            "For $x = (1, -1)$ we get $x^T S x = -2$. The eigenvalues must be positive, "
            "and here one is $-1$."
        ],
    ),
    Statement(
        "definite_has_a_positive_diagonal",
        level=1,
        text=f"{_MEANING} If $S$ is positive definite, then its diagonal has only positive "
        "entries.",
        parts=[matrix("S")],
        premises=[symmetric("S"), each("S", is_positive_definite, "is not positive definite")],
        conclusion=Condition(
            lambda S: min(diagonal(S)) > 0, "the diagonal has only positive entries"
        ),
        reason="Each of these entries is $x^T S x$, where $x$ is a column of $I$.",
        wrong_reasons=[
            (
                "Each of these entries is an eigenvalue, and those are positive.",
                "[2 1; 1 2] is positive definite, and its eigenvalues are 1 and 3.",
            ),
            (
                "These entries add up to the trace, and the trace is positive.",
                "A positive sum may have a negative term, as in 3 + (-1).",
            ),
        ],
        why=[
            "Let $x$ be column $j$ of $I$. Then $S x$ is column $j$ of $S$, "
            "and $x^T S x$ is its entry $j$.",
            "That is positive, since $x != 0$.",
        ],
    ),
    Statement(
        "gram_matrix_of_independent_rows",
        level=2,
        text=f"{_MEANING} If a real matrix $A$ has independent rows, "
        "then $A^T A$ is positive definite.",
        parts=[matrix("A")],
        premises=[each("A", lambda A: is_independent(A.T), "has dependent rows")],
        conclusion=_GRAM_IS_DEFINITE,
        counterexample={"A": Matrix([[1, 0, 0], [0, 1, 0]])},
        why=[
            "For $x = (0, 0, 1)$ we get $A x = 0$, so $x^T A^T A x = 0$. "
            "It is the columns that must be independent."
        ],
    ),
    Statement(
        "gram_matrix_of_independent_columns",
        level=2,
        text=f"{_MEANING} If a real matrix $A$ has independent columns, "
        "then $A^T A$ is positive definite.",
        parts=[matrix("A")],
        premises=[each("A", is_independent, "has dependent columns")],
        conclusion=_GRAM_IS_DEFINITE,
        reason="$x^T A^T A x$ is the squared length of $A x$, and $A x = 0$ only for $x = 0$.",
        wrong_reasons=[
            (
                "The entries of $A^T A$ are sums of squares, so none of them is negative.",
                "Only those on the diagonal are. For A = [1 -1; 0 1], two entries are -1.",
            ),
            (
                "$A^T A$ is symmetric and invertible, and every such matrix is positive definite.",
                "-I is symmetric and invertible, and is not positive definite.",
            ),
        ],
        why=[
            "$A^T A$ is symmetric, and $x^T A^T A x = ||A x||^2$.",
            "The columns are independent, so $A x != 0$ for $x != 0$. "
            "Then this square is positive.",
        ],
    ),
    Statement(
        "trace_and_det_in_three_rows",
        level=3,
        text=f"{_MEANING} If a symmetric 3x3 matrix $S$ has a positive trace and a positive "
        "determinant, "
        "then it is positive definite.",
        parts=[matrix("S", 3, 3)],
        premises=_POSITIVE_TRACE_AND_DET,
        conclusion=_IS_DEFINITE,
        counterexample={"S": Matrix([[3, 0, 0], [0, -1, 0], [0, 0, -1]])},
        why=["The trace is 1 and the determinant is 3. But $x = (0, 1, 0)$ gives $x^T S x = -1$."],
    ),
    Statement(
        "trace_and_det_in_two_rows",
        level=3,
        text=f"{_MEANING} If a symmetric 2x2 matrix $S$ has a positive trace and a positive "
        "determinant, "
        "then it is positive definite.",
        parts=[matrix("S", 2, 2)],
        premises=_POSITIVE_TRACE_AND_DET,
        conclusion=_IS_DEFINITE,
        reason="Two real numbers with a positive sum and a positive product are both positive.",
        wrong_reasons=[
            (
                "The determinant is the product of the eigenvalues, "
                "so that alone makes both positive.",
                "-I has the determinant 1, and both its eigenvalues are -1.",
            ),
            (
                "A positive trace and a positive determinant make all four entries positive.",
                "[2 -1; -1 2] has both, and two of its entries are negative.",
            ),
        ],
        why=[
            "The two eigenvalues are real. Their product is positive, so they have the same sign.",
            "Their sum is positive, so both are positive.",
            "With the weights $c1$ and $c2$ of $x$ in an orthonormal basis of eigenvectors, "
            "$x^T S x = lambda1 c1^2 + lambda2 c2^2$. That is positive for $x != 0$.",
        ],
    ),
    Example(
        "definite_with_a_negative_entry",
        level=1,
        text="Give a symmetric 2x2 matrix $S$ that has a negative entry, and has $x^T S x > 0$ for "
        "every $x != 0$, or say that none exists.",
        parts=[matrix("S", 2, 2)],
        conditions=[
            symmetric("S"),
            each("S", lambda S: min(map(min, S)) < 0, "has no negative entry"),
            each("S", is_positive_definite, "has an eigenvector x with x^T S x <= 0"),
        ],
        answer={"S": Matrix([[2, -1], [-1, 2]])},
        why=["Only the eigenvalues must be positive. Those of $[2 -1; -1 2]$ are 1 and 3."],
    ),
    Example(
        "form_that_is_always_zero",
        level=3,
        text="Give a 2x2 matrix $A != 0$ with $x^T A x = 0$ for every $x$ in $R^2$, "
        "or say that none exists.",
        parts=[matrix("A", 2, 2)],
        conditions=[
            not_zero("A"),
            each(
                "A",
                lambda A: not any(diagonal(A)),
                "gives x^T A x != 0 for x = (1, 0) or for x = (0, 1)",
            ),
            each("A", lambda A: A == -A.T, "gives x^T A x != 0 for x = (1, 1)"),
        ],
        answer={"A": Matrix([[0, -1], [1, 0]])},
        why=[
            "$A x$ must be orthogonal to $x$, so take a quarter turn.",
            "No symmetric matrix but 0 does this. That is why we write quadratic forms with "
            "symmetric matrices.",
        ],
    ),
    Deduction("range_of_a_form", level=2, draw=_range_of_a_form),
]
