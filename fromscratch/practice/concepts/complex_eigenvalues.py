"""Concepts: complex eigenvalues."""

from fromscratch.linalg.geometry import trace
from fromscratch.linalg.systems import det
from fromscratch.matrix import Matrix
from fromscratch.notation.writer import text
from fromscratch.practice._dice import Dice
from fromscratch.practice.concepts._conditions import each, matrix
from fromscratch.practice.concepts._facts import count_real_eigenvalues, shifted
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.concepts._numbers import named_numbers
from fromscratch.practice.concepts._spans import is_zero
from fromscratch.practice.question import Problem
from fromscratch.worked.typeset import combination, factor, say

CHAPTER = "28_dynamics"

_HAS_A_REAL_ONE = Condition(count_real_eigenvalues, "A has a real eigenvalue")


def _conjugate_pair(dice: Dice) -> Problem:
    a, b, c = dice.pick([-2, -1, 1, 2, 3]), dice.between(1, 3), dice.pick([-3, -2, 2, 3, 4])
    value, partner = (combination(str(a), [(y, "i")]) for y in (b, -b))
    size = a * a + b * b
    slips = [
        ("t", a + c, f"The third eigenvalue, {partner}, counts too."),
        ("t", c, f"The third eigenvalue is {partner}. Only the part with i changes its sign."),
        ("d", c * (a * a - b * b), "Since i^2 = -1, the product (a + b i)(a - b i) is a^2 + b^2."),
    ]
    question = (
        f"A real 3x3 matrix has the eigenvalues ${c}$ and ${value}$, where $i^2 = -1$. "
        "Find its trace $t$ and its determinant $d$."
    )
    steps = [
        say(f"The polynomial has real coefficients, so its third root is ${partner}$."),
        say(f"The sum of the eigenvalues is $t = {c} + 2 * {factor(a)} = {c + 2 * a}$."),
        say(f"Their product is $d = {c} * ({factor(a)}^2 + {b}^2) = {c * size}$."),
    ]
    key = named_numbers({"t": c + 2 * a, "d": c * size}, slips)
    return Problem([say(question)], (a, b, c), key, steps.copy)


CONCEPTS: list[Concept] = [
    Statement(
        "real_eigenvalue_in_three_rows",
        level=2,
        text="Every real 3x3 matrix $A$ has a real eigenvalue.",
        parts=[matrix("A", 3, 3)],
        conclusion=_HAS_A_REAL_ONE,
        reason="Its characteristic polynomial is real and has an odd degree.",
        wrong_reasons=[
            (
                "Its characteristic polynomial is real, so all its roots are real.",
                "lambda^3 + lambda is real, and has the roots i and -i as well as 0.",
            ),
            (
                "Its trace is real, and the trace is one of the eigenvalues.",
                "The trace is their sum. I has the trace 3, but only the eigenvalue 1.",
            ),
        ],
        why=[
            "$det(lambda I - A)$ begins with $lambda^3$. So it is negative far to the left, and "
            "positive far to the right.",
            "Somewhere in between, it is 0.",
        ],
    ),
    Statement(
        "real_eigenvalue_in_four_rows",
        level=2,
        text="Every real 4x4 matrix $A$ has a real eigenvalue.",
        parts=[matrix("A", 4, 4)],
        conclusion=_HAS_A_REAL_ONE,
        counterexample={"A": Matrix([[0, -1, 0, 0], [1, 0, 0, 0], [0, 0, 0, -1], [0, 0, 1, 0]])},
        why=[
            "It makes a quarter turn in each of two planes, so $A^2 = -I$.",
            "Every eigenvalue then has $lambda^2 = -1$, and no real number does.",
        ],
    ),
    Statement(
        "positive_det_and_real_eigenvalues",
        level=1,
        text="If a real 2x2 matrix $A$ has a positive determinant, then it has a real eigenvalue.",
        parts=[matrix("A", 2, 2)],
        premises=[each("A", lambda A: det(A) > 0, "does not have a positive determinant")],
        conclusion=_HAS_A_REAL_ONE,
        counterexample={"A": Matrix([[0, -1], [1, 0]])},
        why=[
            "This quarter turn has the determinant 1. Its polynomial $lambda^2 + 1$ has no real "
            "root."
        ],
    ),
    Statement(
        "negative_det_and_real_eigenvalues",
        level=1,
        text="If a real 2x2 matrix $A$ has a negative determinant, then it has a real eigenvalue.",
        parts=[matrix("A", 2, 2)],
        premises=[each("A", lambda A: det(A) < 0, "does not have a negative determinant")],
        conclusion=_HAS_A_REAL_ONE,
        reason="Its polynomial is negative at $lambda = 0$, and positive for a large $lambda$.",
        wrong_reasons=[
            (
                "It is invertible, and an invertible matrix has a real eigenvalue.",
                "The quarter turn [0 -1; 1 0] is invertible, and has none.",
            ),
            (
                "Its eigenvalues have a real product, so each of them is real too.",
                "i and -i have the real product 1.",
            ),
        ],
        why=[
            "With the trace $t$, the polynomial is $lambda^2 - t lambda + det(A)$.",
            "It is negative at 0 and positive far to the right, so it has a root in between.",
        ],
    ),
    Example(
        "given_complex_eigenvalues",
        level=2,
        text="Give a real 2x2 matrix $A$ with the eigenvalues $2 + 3 i$ and $2 - 3 i$, where "
        "$i^2 = -1$, or say that none exists.",
        parts=[matrix("A", 2, 2)],
        conditions=[
            Condition(
                lambda A: trace(A) == 4,
                lambda A: f"the eigenvalues of your A add up to {text(trace(A))}, and not to 4",
            ),
            Condition(
                lambda A: det(A) == 13,
                lambda A: f"the eigenvalues of your A have the product {text(det(A))}, and not 13",
            ),
        ],
        answer={"A": Matrix([[2, -3], [3, 2]])},
        why=[
            "The trace must be their sum, 4. The determinant must be their product, "
            "$2^2 + 3^2 = 13$.",
            "In general, $[a, -b; b, a]$ has the eigenvalues $a +- b i$.",
        ],
    ),
    Example(
        "positive_entries_that_turn",
        level=3,
        text="Give a 2x2 matrix $A$ with only positive entries and no real eigenvalue, "
        "or say that none exists.",
        parts=[matrix("A", 2, 2)],
        conditions=[
            each("A", lambda A: min(map(min, A)) > 0, "has an entry that is not positive"),
            each("A", lambda A: not count_real_eigenvalues(A), "has a real eigenvalue"),
        ],
        answer=None,
        why=[
            "The polynomial of $[a b; c d]$ is $(lambda - a) (lambda - d) - b c$.",
            "At $lambda = a$ it is $-b c$, which is negative. Far to the right it is positive.",
            "So it has a real root in between.",
        ],
    ),
    Example(
        "cube_root_of_the_identity",
        level=3,
        text="Give a real 2x2 matrix $A$ with $A^3 = I$ and $A != I$, or say that none exists.",
        parts=[matrix("A", 2, 2)],
        conditions=[
            each("A", lambda A: not is_zero(shifted(A, 1)), "is I"),
            Condition(lambda A: is_zero(shifted(A @ A @ A, 1)), "your A^3 is not I"),
        ],
        answer={"A": Matrix([[0, -1], [1, -1]])},
        why=[
            "A turn by 120 degrees works. Its eigenvalues are the roots of "
            "$lambda^2 + lambda + 1$.",
            "Any matrix with the trace $-1$ and the determinant 1 has those too, "
            "such as $[0 -1; 1 -1]$.",
            "The two roots differ, and each has $lambda^3 = 1$. "
            "So $A^3 = P D^3 P^-1 = I$, with complex $P$ and $D$.",
        ],
    ),
    Deduction("conjugate_pair", level=2, draw=_conjugate_pair),
]
