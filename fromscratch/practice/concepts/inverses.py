"""Concepts: inverses."""

from fractions import Fraction

from fromscratch.linalg.systems import det, inverse
from fromscratch.matrix import Matrix
from fromscratch.notation.writer import one_line
from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.concepts._conditions import (
    can_multiply,
    each,
    invertible,
    matrix,
    same_size,
    square,
    without_zeros,
)
from fromscratch.practice.concepts._facts import is_invertible
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.concepts._numbers import named_numbers
from fromscratch.practice.concepts._spans import is_zero
from fromscratch.practice.question import Problem
from fromscratch.scalars import Scalar
from fromscratch.worked.typeset import combination, listed, say

CHAPTER = "27_inverses"


def _small_invertible(dice: Dice) -> Matrix:
    while True:
        A = dice.matrix(2, 2, -2, 3)
        if abs(det(A)) == 1 and A != A.T and inverse(A) != A:
            return A


def _solve_with_an_inverse(dice: Dice) -> Problem:
    M, b = _small_invertible(dice), dice.vector(2, 1, 5)
    slips = [
        (inverse(M) @ b, "That is A b. The matrix that is given is already the inverse."),
        (M.T @ b, "That uses the columns of A^-1. Take the dot product of b with each row."),
    ]
    steps = [
        say("Multiply both sides by $A^-1$ on the left. There is no need to find $A$."),
        say(f"$x = A^-1 b = {listed(M @ b)}$"),
    ]
    question = [say(f"$A^-1 = [{one_line(M)}]$ and $b = {listed(b)}$. Solve $A x = b$.")]
    return Problem(question, (M, b), Entries("x", M @ b, slips), steps.copy)


def _inverse_of_a_product(dice: Dice) -> Problem:
    M, N = _small_invertible(dice), _small_invertible(dice)
    while M @ N == N @ M:
        N = _small_invertible(dice)
    slips = [
        (M @ N, "That is A^-1 B^-1. The last step must be undone first, so the order reverses."),
        (inverse(N @ M), "That is A B itself."),
        (M * N, "That multiplies entry by entry."),
    ]
    steps = [
        say("$A B$ does $B$ first and then $A$. To undo it, undo $A$ first and then $B$."),
        say("$(A B)^-1 = B^-1 A^-1 =$", N @ M),
    ]
    question = [say(f"$A^-1 = [{one_line(M)}]$ and $B^-1 = [{one_line(N)}]$. Find $(A B)^-1$.")]
    return Problem(question, (M, N), Entries("(A B)^-1", N @ M, slips), steps.copy)


def _inverse_from_an_equation(dice: Dice) -> Problem:
    p, q = dice.pick([-5, -4, -3, 3, 4, 6]), dice.pick([-3, -2, 2, 5])
    a, b = Fraction(-1, q), Fraction(-p, q)
    bracket = combination("A", [(p, "I")])
    slips: list[tuple[str, Scalar, str]] = [
        ("a", -a, "The term with I changes sign when it crosses to the other side."),
        ("a", 1, f"A ({bracket}) is {-q} I, and not I. Divide by {-q}."),
        ("b", p, f"Divide both terms by {-q}."),
        ("b", -b, "Check its sign."),
    ]
    steps = [
        say(f"Move the last term across, and take out $A$: $A ({bracket}) = {-q} I$."),
        say(
            f"Divide by ${-q}$. What then multiplies $A$ is its inverse, "
            f"so $a = {a}$ and $b = {b}$."
        ),
    ]
    question = [
        say(
            "$A$ is square and not a multiple of $I$, and "
            f"${combination('A^2', [(p, 'A'), (q, 'I')])} = 0$."
        ),
        say("Find the numbers $a$ and $b$ with $A^-1 = a A + b I$."),
    ]
    return Problem(question, (p, q), named_numbers({"a": a, "b": b}, slips), steps.copy)


_TWO = [matrix("A"), matrix("B")]
_BOTH_INVERTIBLE = [same_size("A", "B"), invertible("A"), invertible("B")]
_AB_IS_I = Condition(lambda A, B: Matrix.identity(len(A)) == A @ B, "your A B is not I")
_BA_IS_I = Condition(lambda A, B: Matrix.identity(len(B)) == B @ A, "B A is I")
_I_MINUS_A = Condition(lambda A: is_invertible(Matrix.identity(len(A)) - A), "I - A is invertible")

CONCEPTS: list[Concept] = [
    Statement(
        "sum_of_invertible_matrices",
        level=1,
        text="If $A$ and $B$ are invertible and of one size, then $A + B$ is invertible.",
        parts=_TWO,
        premises=_BOTH_INVERTIBLE,
        conclusion=Condition(lambda A, B: is_invertible(A + B), "A + B is invertible"),
        counterexample={"A": Matrix.identity(2), "B": -Matrix.identity(2)},
        why=["Each is its own inverse, but their sum is the zero matrix."],
    ),
    Statement(
        "product_of_invertible_matrices",
        level=1,
        text="If $A$ and $B$ are invertible and of one size, then $A B$ is invertible.",
        parts=_TWO,
        premises=_BOTH_INVERTIBLE,
        conclusion=Condition(lambda A, B: is_invertible(A @ B), "A B is invertible"),
        reason="$B^-1 A^-1$ always undoes it.",
        wrong_reasons=[
            (
                "$A^-1 B^-1$ always undoes it.",
                "That undoes B A. In A^-1 B^-1 A B, no matrix stands beside its inverse.",
            ),
            ("It is square, and it is not zero.", "That is not enough: [1 1; 1 1] has no inverse."),
        ],
        why=["$(B^-1 A^-1) (A B) = B^-1 I B = I$, and $(A B) (B^-1 A^-1) = A I A^-1 = I$."],
    ),
    Statement(
        "inverse_on_one_side",
        level=3,
        text="If $A B$ is defined and is an identity matrix, then $B A$ is an identity matrix.",
        parts=_TWO,
        premises=[can_multiply("A", "B"), _AB_IS_I],
        conclusion=_BA_IS_I,
        counterexample={"A": Matrix([[1, 0, 0], [0, 1, 0]]), "B": Matrix([[1, 0], [0, 1], [0, 0]])},
        why=["Then $B A = [1 0 0; 0 1 0; 0 0 0]$. The statement holds only for square matrices."],
    ),
    Statement(
        "inverse_on_one_side_if_square",
        level=3,
        text="If $A$ and $B$ are square and of one size, and $A B = I$, then $B A = I$.",
        parts=_TWO,
        premises=[square("A"), same_size("A", "B"), _AB_IS_I],
        conclusion=_BA_IS_I,
        reason="$B x = 0$ has only the solution 0, so the square matrix $B$ has an inverse.",
        wrong_reasons=[
            (
                "Square matrices of one size can be multiplied in either order, with one result.",
                "They can be multiplied in either order, but A B and B A usually differ.",
            ),
            (
                "Transposing both sides of $A B = I$ reverses the order, and gives $B A = I$.",
                "It gives B^T A^T = I, which is about the transposes.",
            ),
        ],
        why=[
            "If $B x = 0$, then $x = A B x = 0$. Since $B$ is square, it is invertible.",
            "Multiply $A B = I$ by $B^-1$ on the right. That gives $A = B^-1$, so $B A = I$.",
        ],
    ),
    Statement(
        "identity_minus_a_matrix_with_square_zero",
        level=3,
        text="If $A$ is square and $A^2 = 0$, then $I - A$ is invertible.",
        parts=[matrix("A")],
        premises=[square("A"), Condition(lambda A: is_zero(A @ A), "your A^2 is not zero")],
        conclusion=_I_MINUS_A,
        reason="Its product with $I + A$ is $I - A^2$.",
        wrong_reasons=[
            ("$A$ must be zero, so $I - A$ is $I$.", "[0 1; 0 0] is not zero, but its square is."),
            (
                "Its inverse is $I - A^-1$.",
                "A has no inverse. If it had one, A^2 would have one too.",
            ),
        ],
        why=[
            "$(I - A) (I + A) = I - A^2 = I$, and the same holds in the other order.",
            "So $I + A$ is the inverse.",
        ],
    ),
    Statement(
        "matrix_that_is_its_own_square",
        level=2,
        text="If $A$ is square and $A^2 = A$, then $A$ is zero or $A = I$.",
        parts=[matrix("A")],
        premises=[square("A"), Condition(lambda A: A @ A == A, "your A^2 is not A")],
        conclusion=Condition(
            lambda A: is_zero(A) or Matrix.identity(len(A)) == A,
            lambda A: "A is zero" if is_zero(A) else "A is I",
        ),
        counterexample={"A": Matrix([[1, 0], [0, 0]])},
        why=[
            "This projection flattens the plane to a line. Doing that twice changes nothing more.",
            "We can cancel $A$ in $A A = A I$ only if $A$ is invertible.",
        ],
    ),
    Statement(
        "factors_of_an_invertible_product",
        level=2,
        text="If $A$ and $B$ are square and of one size, and $A B$ is invertible, "
        "then $A$ is invertible.",
        parts=_TWO,
        premises=[
            square("A"),
            same_size("A", "B"),
            Condition(lambda A, B: is_invertible(A @ B), "your A B is not invertible"),
        ],
        conclusion=each("A", is_invertible, "is invertible"),
        reason="Every output of $A B$ is an output of $A$, so the square matrix $A$ is onto.",
        wrong_reasons=[
            (
                "A product of invertible matrices is invertible, and $A B$ is a product.",
                "That goes from the factors to the product. "
                "The statement goes in the other direction.",
            ),
            (
                "$A$ cannot be zero, and a square matrix that is not zero has an inverse.",
                "[1 1; 1 1] is not zero, and it has no inverse.",
            ),
        ],
        why=[
            "For every $b$, some $x$ has $A B x = b$. So $A y = b$ has the solution $y = B x$.",
            "A square matrix whose map is onto is invertible.",
        ],
    ),
    Example(
        "invertible_sum_of_singular_matrices",
        level=1,
        text="Give an example of singular 2x2 matrices $A$ and $B$ whose sum is invertible, "
        "or say that none exists.",
        parts=[matrix("A", 2, 2), matrix("B", 2, 2)],
        conditions=[
            *(each(name, lambda M: not is_invertible(M), "is not singular") for name in "AB"),
            Condition(lambda A, B: is_invertible(A + B), "your A + B is singular"),
        ],
        answer={"A": Matrix([[1, 0], [0, 0]]), "B": Matrix([[0, 0], [0, 1]])},
        why=["Split $I$ into two matrices, each with a row of zeros."],
    ),
    Example(
        "invertible_with_square_zero",
        level=2,
        text="Give an invertible 2x2 matrix $A$ with $A^2 = 0$, or say that none exists.",
        parts=[matrix("A", 2, 2)],
        conditions=[
            invertible("A"),
            Condition(lambda A: is_zero(A @ A), lambda A: f"your A^2 is [{one_line(A @ A)}]"),
        ],
        answer=None,
        why=["Multiply $A^2 = 0$ by $A^-1$. That gives $A = 0$, which is not invertible."],
    ),
    Example(
        "own_inverse_without_zeros",
        level=3,
        text="Give a 2x2 matrix $A$ that has no entry 0 and is its own inverse, "
        "or say that none exists.",
        parts=[matrix("A", 2, 2)],
        conditions=[
            without_zeros("A"),
            Condition(
                lambda A: Matrix.identity(2) == A @ A,
                lambda A: f"your A A is [{one_line(A @ A)}], and not I",
            ),
        ],
        answer={"A": Matrix([[2, -1], [3, -2]])},
        why=[
            "The square of $[a b; c -a]$ is $(a^2 + b c) I$. "
            "So choose numbers other than 0 with $a^2 + b c = 1$."
        ],
    ),
    Deduction("solve_with_an_inverse", level=1, draw=_solve_with_an_inverse),
    Deduction("inverse_of_a_product", level=2, draw=_inverse_of_a_product),
    Deduction("inverse_from_an_equation", level=3, draw=_inverse_from_an_equation),
]
