"""Concepts: eigenvalues."""

from math import prod

from fromscratch.linalg.systems import rref
from fromscratch.matrix import Matrix
from fromscratch.notation.polynomial import Polynomial
from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.concepts._conditions import (
    each,
    eigenvalue,
    invertible,
    matrix,
    not_zero,
    number,
    same_size,
    square,
)
from fromscratch.practice.concepts._facts import (
    diagonal,
    is_eigenvalue,
    is_invertible,
    is_upper_triangular,
)
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.concepts._numbers import named_numbers
from fromscratch.practice.question import Problem
from fromscratch.worked.typeset import combination, factor, joined, say

CHAPTER = "22_diagonalization"

_DIAGONAL_IS_EIGENVALUES = Condition(
    lambda A: all(is_eigenvalue(c, A) for c in diagonal(A)),
    "every entry on the diagonal is an eigenvalue",
)


def _missing_eigenvalue(dice: Dice) -> Problem:
    a, b, c = dice.some(3, [-4, -3, -2, 2, 3, 4, 5])
    total = a + b + c
    slips = [("d", total, "That is the sum of the eigenvalues. The determinant is their product.")]
    question = (
        f"A 3x3 matrix has the trace ${total}$. Two of its eigenvalues are ${a}$ and ${b}$. "
        "Find the third eigenvalue $c$, and the determinant $d$."
    )
    steps = [
        say(
            f"The eigenvalues add up to the trace: $c = {total} - {factor(a)} - {factor(b)} = {c}$."
        ),
        say(
            "Their product is the determinant: "
            f"$d = {a} * {factor(b)} * {factor(c)} = {a * b * c}$."
        ),
    ]
    key = named_numbers({"c": c, "d": a * b * c}, slips)
    return Problem([say(question)], (total, a, b), key, steps.copy)


def _det_of_a_polynomial(dice: Dice) -> Problem:
    values, c = sorted(dice.some(3, [-2, -1, 1, 2, 3])), dice.pick([-3, -2, 1, 2])
    new, name = [x * x + c for x in values], combination("A^2", [(c, "I")])
    slips = [
        (
            prod(values) ** 2 + c**3,
            "That adds two determinants, but det(B + C) need not be det(B) + det(C).",
        ),
        (prod(values) ** 2 + c, f"Add {c} to each eigenvalue of A^2, and not to their product."),
        (sum(new), "That is the trace. The determinant is the product of the eigenvalues."),
    ]
    question = (
        f"$A$ is 3x3, with the eigenvalues {joined(f'${x}$' for x in values)}. Find $det({name})$."
    )
    steps = [
        say(f"If $A v = lambda v$, then $({name}) v = ({combination('lambda^2', [(c, '')])}) v$."),
        say(f"So ${name}$ has the eigenvalues {joined(f'${x}$' for x in new)}."),
        say(f"The determinant is their product, ${prod(new)}$."),
    ]
    return Problem(
        [say(question)], (*values, c), Entries(f"det({name})", prod(new), slips), steps.copy
    )


def _from_a_characteristic_polynomial(dice: Dice) -> Problem:
    values = dice.some(3, [-5, -3, -2, -1, 1, 2, 3, 4])
    p, t, d = prod(Polynomial([-x, 1], "lambda") for x in values), sum(values), prod(values)
    slips = [
        ("t", -t, "The coefficient of lambda^2 is minus the trace."),
        ("d", -d, "The constant term is det(-A), and for 3 rows that is -det(A)."),
    ]
    question = (
        f"$A$ is 3x3, and $det(lambda I - A) = {p}$. "
        "Find the trace $t$ and the determinant $d$ of $A$."
    )
    steps = [
        say("The polynomial is $(lambda - lambda1) (lambda - lambda2) (lambda - lambda3)$."),
        say(f"So the coefficient of $lambda^2$ is minus the sum of the eigenvalues: $t = {t}$."),
        say(f"The constant term is minus their product: $d = {d}$."),
    ]
    return Problem(
        [say(question)], tuple(values), named_numbers({"t": t, "d": d}, slips), steps.copy
    )


CONCEPTS: list[Concept] = [
    Statement(
        "diagonal_of_any_matrix",
        level=1,
        text="If a square matrix $A$ is invertible, then every entry on its diagonal is an "
        "eigenvalue of $A$.",
        parts=[matrix("A")],
        premises=[square("A"), invertible("A")],
        conclusion=_DIAGONAL_IS_EIGENVALUES,
        counterexample={"A": Matrix([[0, 1], [1, 0]])},
        why=[
            "Its polynomial is $lambda^2 - 1$, so its eigenvalues are $1$ and $-1$, and not 0.",
            "You can read the eigenvalues from the diagonal if the matrix is triangular.",
        ],
    ),
    Statement(
        "diagonal_of_a_triangular_matrix",
        level=1,
        text="If a square matrix $A$ has only zeros below its diagonal, then every entry on its "
        "diagonal is an eigenvalue of $A$.",
        parts=[matrix("A")],
        premises=[
            square("A"),
            each("A", is_upper_triangular, "has an entry below the diagonal that is not 0"),
        ],
        conclusion=_DIAGONAL_IS_EIGENVALUES,
        reason="$det(lambda I - A)$ is the product of the diagonal of $lambda I - A$.",
        wrong_reasons=[
            (
                "Each column of $I$ is an eigenvector of a triangular matrix.",
                "The first is. But [1 1; 0 2] sends (0, 1) to (1, 2).",
            ),
            (
                "The diagonal and the eigenvalues both add up to the trace.",
                "That holds for every square matrix. Equal sums do not make equal numbers.",
            ),
        ],
        why=[
            "$lambda I - A$ is triangular too, so its determinant is the product of its diagonal.",
            "If $lambda$ is an entry on the diagonal of $A$, then one of these factors is 0.",
        ],
    ),
    Statement(
        "eigenvalue_zero",
        level=1,
        text="If a square matrix $A$ is not invertible, then 0 is an eigenvalue of $A$.",
        parts=[matrix("A")],
        premises=[square("A"), each("A", lambda A: not is_invertible(A), "is invertible")],
        conclusion=Condition(lambda A: is_eigenvalue(0, A), "0 is an eigenvalue of A"),
        reason="The null space of $A$ holds a vector $v != 0$, and $A v = 0 v$.",
        wrong_reasons=[
            (
                "The vector $v = 0$ is in the null space of $A$, and $A v = 0 v$.",
                "That holds for every matrix. An eigenvector may not be the zero vector.",
            ),
            (
                "A matrix that is not invertible has a 0 on its diagonal.",
                "[1 1; 1 1] is not invertible, and has no 0.",
            ),
        ],
        why=[
            "The columns of $A$ are dependent, so $A v = 0$ for some $v != 0$.",
            "Then $A v = 0 v$, so $v$ is an eigenvector with the eigenvalue 0.",
        ],
    ),
    Statement(
        "eigenvalues_of_a_transpose",
        level=2,
        text="If $c$ is a real eigenvalue of a square matrix $A$, "
        "then $c$ is an eigenvalue of $A^T$.",
        parts=[matrix("A"), number("c")],
        premises=[square("A"), eigenvalue("c", "A")],
        conclusion=Condition(lambda A, c: is_eigenvalue(c, A.T), "c is an eigenvalue of A^T"),
        reason="$A - c I$ and its transpose have the same determinant.",
        wrong_reasons=[
            (
                "Transposing both sides of $A v = c v$ gives $A^T v = c v$.",
                "It gives v^T A^T = c v^T, with the vector on the left.",
            ),
            (
                "$A$ and $A^T$ have the same diagonal, and it decides the eigenvalues.",
                "It does not: [0 1; 1 0] has the same diagonal as the zero matrix.",
            ),
        ],
        why=[
            "$A^T - c I$ is the transpose of $A - c I$, so it has the same determinant.",
            "That determinant is 0, since $c$ is an eigenvalue of $A$.",
        ],
    ),
    Statement(
        "eigenvalues_after_row_reduction",
        level=1,
        text="If $c$ is a real eigenvalue of a square matrix $A$, then $c$ is an eigenvalue of "
        "the rref of $A$.",
        parts=[matrix("A"), number("c")],
        premises=[square("A"), eigenvalue("c", "A")],
        conclusion=Condition(
            lambda A, c: is_eigenvalue(c, rref(A)), "c is an eigenvalue of the rref"
        ),
        counterexample={"A": Matrix([[2, 0], [0, 3]]), "c": 2},
        why=[
            "The rref is $I$, and its only eigenvalue is 1.",
            "Row operations change eigenvalues. So subtract $lambda I$ first, "
            "and reduce afterwards.",
        ],
    ),
    Statement(
        "product_of_eigenvalues",
        level=3,
        text="Let $A$ and $B$ be square and of one size. If $c$ is a real eigenvalue of both, "
        "then $c^2$ is an eigenvalue of $A B$.",
        parts=[matrix("A"), matrix("B"), number("c")],
        premises=[square("A"), same_size("A", "B"), eigenvalue("c", "A"), eigenvalue("c", "B")],
        conclusion=Condition(
            lambda A, B, c: is_eigenvalue(c * c, A @ B), "c^2 is an eigenvalue of A B"
        ),
        counterexample={"A": Matrix([[1, 0], [0, 0]]), "B": Matrix([[0, 0], [0, 1]]), "c": 1},
        why=[
            "$A B$ is the zero matrix, and its only eigenvalue is 0.",
            "The statement is true if $A$ and $B$ share an eigenvector for $c$.",
        ],
    ),
    Statement(
        "eigenvalues_in_both_orders",
        level=3,
        text="Let $A$ and $B$ be square and of one size. If $c != 0$ is a real eigenvalue of "
        "$A B$, then $c$ is an eigenvalue of $B A$.",
        parts=[matrix("A"), matrix("B"), number("c")],
        premises=[
            square("A"),
            same_size("A", "B"),
            not_zero("c"),
            Condition(
                lambda A, B, c: is_eigenvalue(c, A @ B), "your c is not an eigenvalue of A B"
            ),
        ],
        conclusion=Condition(lambda A, B, c: is_eigenvalue(c, B @ A), "c is an eigenvalue of B A"),
        reason="If $v$ is an eigenvector of $A B$ for $c$, then $B v$ is one of $B A$.",
        wrong_reasons=[
            (
                "If $v$ is an eigenvector of $A B$ for $c$, then $v$ is one of $B A$.",
                "It need not be. Try A = [1 1; 0 0], B = [1 0; 1 0] and v = (1, 0).",
            ),
            (
                "$B A$ is the transpose of $A B$, and a transpose has the same eigenvalues.",
                "The transpose of A B is B^T A^T, which need not be B A.",
            ),
        ],
        why=[
            "Let $A B v = c v$ with $v != 0$. Multiply by $B$ to get $B A (B v) = c (B v)$.",
            "Also $B v != 0$, because $A (B v) = c v != 0$.",
        ],
    ),
    Example(
        "invertible_with_eigenvalue_zero",
        level=1,
        text="Give an invertible 3x3 matrix $A$ that has the eigenvalue 0, "
        "or say that none exists.",
        parts=[matrix("A", 3, 3)],
        conditions=[
            invertible("A"),
            each("A", lambda A: is_eigenvalue(0, A), "does not have the eigenvalue 0"),
        ],
        answer=None,
        why=[
            "An eigenvector $v$ for 0 has $A v = 0$. Then $v = A^-1 A v = 0$, "
            "but an eigenvector is not 0."
        ],
    ),
    Deduction("missing_eigenvalue", level=1, draw=_missing_eigenvalue),
    Deduction("from_a_characteristic_polynomial", level=2, draw=_from_a_characteristic_polynomial),
    Deduction("det_of_a_polynomial", level=2, draw=_det_of_a_polynomial),
]
