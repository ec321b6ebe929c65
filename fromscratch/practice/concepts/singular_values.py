"""Concepts: singular values."""

from fractions import Fraction
from math import prod

from fromscratch.matrix import Matrix
from fromscratch.practice._dice import Dice
from fromscratch.practice.concepts._conditions import (
    each,
    eigenvalue,
    matrix,
    number,
    square,
    symmetric,
    without_zeros,
)
from fromscratch.practice.concepts._facts import (
    is_eigenvalue,
    is_upper_triangular,
)
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.concepts._numbers import named_numbers
from fromscratch.practice.question import Problem
from fromscratch.scalars import Scalar
from fromscratch.worked.typeset import joined, say

CHAPTER = "31_svd"


def _is_singular_value(s: float, A: Matrix) -> bool:
    """For a square A."""
    return s >= 0 and is_eigenvalue(s * s, A.T @ A)


_SIZE_IS_SINGULAR = Condition(
    lambda A, c: _is_singular_value(abs(c), A), "|c| is a singular value of A"
)
_IF_SINGULAR = [square("A"), Condition(_is_singular_value, "your s is not a singular value of A")]


def _from_singular_values(dice: Dice) -> Problem:
    values = sorted(dice.some(3, range(2, 8)), reverse=True)
    d, s = prod(values), Fraction(1, values[-1])
    slips: list[tuple[str, Scalar, str]] = [
        ("d", d * d, "That is the determinant of A^T A."),
        ("s", Fraction(1, values[0]), "That is the smallest singular value of the inverse."),
    ]
    question = (
        f"A 3x3 matrix $A$ has the singular values {joined(values)}. Find $d = |det(A)|$, and the "
        "largest singular value $s$ of $A^-1$."
    )
    steps = [
        say(
            "$A$ stretches three orthogonal directions by these factors, and they stay orthogonal. "
            "So it multiplies volumes by "
            f"$d = {' * '.join(map(str, values))} = {d}$."
        ),
        say(
            "The inverse undoes each stretch. It stretches most where $A$ stretches least: "
            f"$s = {s}$."
        ),
    ]
    return Problem(
        [say(question)], tuple(values), named_numbers({"d": d, "s": s}, slips), steps.copy
    )


def _rank_from_singular_values(dice: Dice) -> Problem:
    m, zeros = dice.between(6, 9), dice.between(1, 2)
    roots = sorted(dice.some(dice.between(2, 3), range(2, 8)), reverse=True)
    r, squares = len(roots), [x * x for x in roots] + [0] * zeros
    slips = [
        ("s", squares[0], "That is an eigenvalue of A^T A. Take its square root."),
        ("r", r + zeros, "A singular value 0 does not count for the rank."),
    ]
    question = (
        f"$A$ is {m}x{r + zeros}, and $A^T A$ has the eigenvalues {joined(squares)}. "
        "Find the largest "
        "length $s$ of $A x$ among the vectors $x$ of length 1, and the rank $r$ of $A$."
    )
    steps = [
        say(f"The singular values are the square roots: {joined(roots + [0] * zeros)}."),
        say(f"The largest is the largest stretch, so $s = {roots[0]}$."),
        say(f"The rank counts those that are not 0, so $r = {r}$."),
    ]
    return Problem(
        [say(question)], (m, *squares), named_numbers({"s": roots[0], "r": r}, slips), steps.copy
    )


CONCEPTS: list[Concept] = [
    Statement(
        "singular_values_of_a_triangular_matrix",
        level=2,
        text="If $c$ is an eigenvalue of a real, square, upper triangular matrix $A$, "
        "then $|c|$ is a "
        "singular value of $A$.",
        parts=[matrix("A"), number("c")],
        premises=[
            square("A"),
            each("A", is_upper_triangular, "is not upper triangular"),
            eigenvalue("c", "A"),
        ],
        conclusion=_SIZE_IS_SINGULAR,
        counterexample={"A": Matrix([[1, 1], [0, 0]]), "c": 1},
        why=[
            "$A^T A = [1 1; 1 1]$ has the eigenvalues 2 and 0. "
            "So the singular values are $sqrt(2)$ and 0."
        ],
    ),
    Statement(
        "singular_values_of_a_symmetric_matrix",
        level=2,
        text="If $c$ is an eigenvalue of a real, square, symmetric matrix $A$, then $|c|$ is a "
        "singular value of $A$.",
        parts=[matrix("A"), number("c")],
        premises=[symmetric("A"), eigenvalue("c", "A")],
        conclusion=_SIZE_IS_SINGULAR,
        reason="Here $A^T A = A^2$, which has the eigenvalue $c^2$.",
        wrong_reasons=[
            (
                "Here $A^T A = I$, so $|c|$ and all singular values are 1.",
                "A^T A = I describes an orthogonal matrix. A symmetric one has A^T = A.",
            ),
            (
                "For every square $A$, $A^T A$ has the eigenvalue $c^2$.",
                "A = [1 1; 0 0] has the eigenvalue 1, but A^T A has only 2 and 0.",
            ),
        ],
        why=[
            "If $A v = c v$, then $A^T A v = A^2 v = c^2 v$.",
            "The singular values are the square roots of the eigenvalues of $A^T A$, "
            "and $sqrt(c^2) = |c|$.",
        ],
    ),
    Statement(
        "singular_values_of_a_square",
        level=3,
        text="If $s$ is a singular value of a real square matrix $A$, "
        "then $s^2$ is a singular value of $A^2$.",
        parts=[matrix("A"), number("s")],
        premises=_IF_SINGULAR,
        conclusion=Condition(
            lambda A, s: _is_singular_value(s * s, A @ A), "s^2 is a singular value of A^2"
        ),
        counterexample={"A": Matrix([[0, 1], [0, 0]]), "s": 1},
        why=[
            "$A$ has the singular values 1 and 0, but $A^2$ is the zero matrix.",
            "$A$ sends the direction that it stretches to another one, "
            "where the next stretch may differ.",
        ],
    ),
    Statement(
        "singular_values_of_a_gram_matrix",
        level=3,
        text="If $s$ is a singular value of a real square matrix $A$, "
        "then $s^2$ is a singular value of $A^T A$.",
        parts=[matrix("A"), number("s")],
        premises=_IF_SINGULAR,
        conclusion=Condition(
            lambda A, s: _is_singular_value(s * s, A.T @ A), "s^2 is a singular value of A^T A"
        ),
        reason="$A^T A$ is symmetric, and $s^2$ is one of its eigenvalues.",
        wrong_reasons=[
            (
                "The singular values of any product are products of singular values.",
                "B = [1 1; 0 0] has the singular values sqrt(2) and 0, and C = [1 0; 0 0] has "
                "1 and 0. But B C has the singular value 1.",
            ),
            (
                "$s$ is an eigenvalue of both $A$ and $A^T$, so $s^2$ is one of $A^T A$.",
                "It need not be. [0 1; 0 0] has the singular value 1, and only the eigenvalue 0.",
            ),
        ],
        why=[
            "$S = A^T A$ has the eigenvalue $s^2$. It is symmetric, "
            "so $S^T S = S^2$ has the eigenvalue $s^4$.",
            "The square root of that, $s^2$, is a singular value of $S$.",
        ],
    ),
    Example(
        "given_singular_values_without_zeros",
        level=3,
        text="Give a 2x2 matrix $A$ that has no entry 0 and has the singular values 10 and 5, "
        "or say that none exists.",
        parts=[matrix("A", 2, 2)],
        conditions=[
            without_zeros("A"),
            each("A", lambda A: _is_singular_value(10, A), "does not have the singular value 10"),
            each("A", lambda A: _is_singular_value(5, A), "does not have the singular value 5"),
        ],
        answer={"A": Matrix([[6, -4], [8, 3]])},
        why=[
            "Take orthogonal columns with the lengths 10 and 5, as in $[6 -4; 8 3]$. "
            "Then $A^T A = [100 0; 0 25]$."
        ],
    ),
    Example(
        "eigenvalue_above_the_stretch",
        level=3,
        text="Give a 2x2 matrix $A$ that has the singular values 2 and 1, and the eigenvalue 3, "
        "or say that none exists.",
        parts=[matrix("A", 2, 2)],
        conditions=[
            each("A", lambda A: _is_singular_value(2, A), "does not have the singular value 2"),
            each("A", lambda A: _is_singular_value(1, A), "does not have the singular value 1"),
            each("A", lambda A: is_eigenvalue(3, A), "does not have the eigenvalue 3"),
        ],
        answer=None,
        why=[
            "The largest singular value is the largest stretch, "
            "so $||A x|| <= 2 ||x||$ for every $x$.",
            "But an eigenvector for 3 would become three times as long.",
        ],
    ),
    Deduction("rank_from_singular_values", level=1, draw=_rank_from_singular_values),
    Deduction("from_singular_values", level=2, draw=_from_singular_values),
]
