"""Concepts: diagonalization."""

from fromscratch.linalg.geometry import trace
from fromscratch.matrix import Matrix
from fromscratch.practice._dice import Dice
from fromscratch.practice.concepts._conditions import (
    diagonalizable,
    each,
    invertible,
    matrix,
    same_size,
    square,
    without_zeros,
)
from fromscratch.practice.concepts._facts import (
    count_eigenvalues,
    diagonal,
    is_diagonalizable,
    is_eigenvalue,
    is_invertible,
    is_symmetric,
    is_upper_triangular,
    shifted,
)
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.concepts._numbers import named_numbers
from fromscratch.practice.concepts._spans import is_zero
from fromscratch.practice.question import Problem
from fromscratch.worked.typeset import combination, factor, say

CHAPTER = "22_diagonalization"

_OVER_R = "diagonalizable over the real numbers"
_IS_DIAGONALIZABLE = Condition(is_diagonalizable, f"A is {_OVER_R}")
_NOT_DIAGONALIZABLE = each("A", lambda A: not is_diagonalizable(A), f"is {_OVER_R}")
_SHEAR = Matrix([[1, 1], [0, 1]])
_ONE_LINE = "Its only eigenvalue is 1, and all its eigenvectors lie on the line through $(1, 0)$."


def _ranks_from_multiplicities(dice: Dice) -> Problem:
    a, b, c = dice.some(3, range(1, 8))
    j, k = dice.some(2, [2, 3, 4])
    n, first, other = j + k, combination("A", [(-a, "I")]), combination("A", [(-c, "I")])
    slips = [
        ("r", j, "That is the dimension of the eigenspace, which is the null space."),
        ("s", 0, f"The null space has dimension 0, since {c} is not an eigenvalue."),
    ]
    question = (
        f"$A$ is diagonalizable, and $det(lambda I - A) = (lambda - {a})^{j} (lambda - {b})^{k}$. "
        f"Find the rank $r$ of ${first}$, and the rank $s$ of ${other}$."
    )
    steps = [
        say(f"The polynomial has degree {n}, so $A$ is {n}x{n}."),
        say(f"$A$ is diagonalizable, so the eigenspace of {a} has dimension {j}."),
        say(f"That is the null space of ${first}$, so $r = {n} - {j} = {k}$."),
        say(f"{c} is not an eigenvalue, so ${other}$ is invertible, and $s = {n}$."),
    ]
    return Problem(
        [say(question)], (a, j, b, k, c), named_numbers({"r": k, "s": n}, slips), steps.copy
    )


def _eigenvalue_from_ranks(dice: Dice) -> Problem:
    a, b = dice.some(2, [-3, -2, 2, 3, 4, 5])
    j, k = dice.some(2, [1, 2, 3])
    n, first = j + k + 1, combination("A", [(-a, "I")])
    second, c = combination("A", [(-b, "I")]), dice.pick([-1, 1, 6, 7])
    total, d = j * a + k * b + c, a**j * b**k * c
    slips = [
        ("c", total - a - b, "Count each eigenvalue as often as it is a root."),
        ("d", a * b * c, "Count each eigenvalue as often as it is a root."),
    ]
    question = (
        f"$A$ is {n}x{n}, with the trace ${total}$. The rank of ${first}$ is {n - j}, and the rank "
        f"of ${second}$ is {n - k}. Find the eigenvalue $c$ of $A$ that is neither ${a}$ nor "
        f"${b}$, and the determinant $d$ of $A$."
    )
    steps = [
        say(
            f"The eigenspaces of ${a}$ and ${b}$ have the dimensions ${n} - {n - j} = {j}$ and "
            f"${n} - {n - k} = {k}$."
        ),
        say(f"Each is a root at least that often. That gives {n - 1} of the {n} roots."),
        say(
            "All the roots add up to the trace: "
            f"$c = {total} - {j} * {factor(a)} - {k} * {factor(b)} = {c}$."
        ),
        say(f"Their product is $d = {factor(a)}^{j} * {factor(b)}^{k} * {factor(c)} = {d}$."),
    ]
    key = named_numbers({"c": c, "d": d}, slips)
    return Problem([say(question)], (n, total, a, n - j, b, n - k), key, steps.copy)


CONCEPTS: list[Concept] = [
    Statement(
        "invertible_is_diagonalizable",
        level=1,
        text=f"If a real square matrix $A$ is invertible, then it is {_OVER_R}.",
        parts=[matrix("A")],
        premises=[square("A"), invertible("A")],
        conclusion=_IS_DIAGONALIZABLE,
        counterexample={"A": _SHEAR},
        why=["This shear has the determinant 1, so it is invertible.", _ONE_LINE],
    ),
    Statement(
        "diagonalizable_is_invertible",
        level=1,
        text=f"If a real square matrix $A$ is {_OVER_R}, then it is invertible.",
        parts=[matrix("A")],
        premises=[square("A"), diagonalizable("A")],
        conclusion=Condition(is_invertible, "A is invertible"),
        counterexample={"A": Matrix([[1, 0], [0, 0]])},
        why=[
            "It is diagonal already, and its determinant is 0.",
            "In $A = P D P^-1$, only $P$ must be invertible. $D$ may have a 0 on its diagonal.",
        ],
    ),
    Statement(
        "square_of_a_diagonalizable_matrix",
        level=1,
        text=f"Let $A$ be square. If $A$ is {_OVER_R}, then so is $A^2$.",
        parts=[matrix("A")],
        premises=[square("A"), diagonalizable("A")],
        conclusion=Condition(lambda A: is_diagonalizable(A @ A), f"A^2 is {_OVER_R}"),
        reason="If $A = P D P^-1$, then $A^2 = P D^2 P^-1$.",
        wrong_reasons=[
            (
                "If $A = P D P^-1$, then $A^2 = P^2 D^2 P^-2$.",
                "The order of the factors may not change. In P D P^-1 P D P^-1, "
                "the middle cancels.",
            ),
            (
                "If the eigenvalues of $A$ differ, then so do their squares.",
                "1 and -1 have the same square. Also, A may have a repeated eigenvalue.",
            ),
        ],
        why=["$A^2 = P D P^-1 P D P^-1 = P D^2 P^-1$, and $D^2$ is diagonal."],
    ),
    Statement(
        "root_of_a_diagonalizable_matrix",
        level=2,
        text=f"Let $A$ be square. If $A^2$ is {_OVER_R}, then so is $A$.",
        parts=[matrix("A")],
        premises=[
            square("A"),
            Condition(lambda A: is_diagonalizable(A @ A), f"your A^2 is not {_OVER_R}"),
        ],
        conclusion=_IS_DIAGONALIZABLE,
        counterexample={"A": Matrix([[0, 1], [0, 0]])},
        why=[
            "$A^2$ is the zero matrix, which is diagonal.",
            "But the only eigenvalue of $A$ is 0, and its eigenspace is only a line.",
        ],
    ),
    Statement(
        "triangular_with_different_entries",
        level=1,
        text="If a real square matrix $A$ has only zeros below its diagonal, and no two entries "
        f"on its diagonal are equal, then it is {_OVER_R}.",
        parts=[matrix("A")],
        premises=[
            square("A"),
            each("A", is_upper_triangular, "has an entry below the diagonal that is not 0"),
            each(
                "A", lambda A: len(set(diagonal(A))) == len(A), "repeats an entry on its diagonal"
            ),
        ],
        conclusion=_IS_DIAGONALIZABLE,
        reason="Its eigenvalues all differ, so it has a basis of eigenvectors.",
        wrong_reasons=[
            (
                "Row operations can clear all the entries above its diagonal.",
                "Row operations change eigenvalues. They also clear [1 1; 0 1], "
                "which is not diagonalizable.",
            ),
            (
                "Its eigenvalues are all real, and that is enough for any matrix.",
                "It is not enough. [1 1; 0 1] has only the eigenvalue 1, and too few eigenvectors.",
            ),
        ],
        why=[
            "The eigenvalues stand on the diagonal. So with $n$ rows, "
            "there are $n$ different real ones.",
            "Eigenvectors with different eigenvalues are independent, so $n$ of them form a basis.",
        ],
    ),
    Statement(
        "diagonalizable_has_no_repeats",
        level=2,
        text=f"If a matrix $A$ with $n$ rows and $n$ columns is {_OVER_R}, then it has $n$ "
        "different eigenvalues.",
        parts=[matrix("A")],
        premises=[square("A"), diagonalizable("A")],
        conclusion=Condition(
            lambda A: count_eigenvalues(A) == len(A), "A has no repeated eigenvalue"
        ),
        counterexample={"A": Matrix.identity(2)},
        why=[
            "$I$ is diagonal already, and its only eigenvalue is 1.",
            "Having $n$ different real eigenvalues is enough, but it is not necessary.",
        ],
    ),
    Statement(
        "diagonalizable_with_one_eigenvalue",
        level=2,
        text=f"If a square matrix $A$ is {_OVER_R}, and all its eigenvalues are equal, then it is "
        "a multiple of $I$.",
        parts=[matrix("A")],
        premises=[
            square("A"),
            diagonalizable("A"),
            each("A", lambda A: count_eigenvalues(A) == 1, "has different eigenvalues"),
        ],
        conclusion=Condition(lambda A: is_zero(shifted(A, A[0, 0])), "A is a multiple of I"),
        reason="Here $D = c I$, and the number $c$ can move to the front of $P D P^-1$.",
        wrong_reasons=[
            (
                "In $P D P^-1$, the factors $P$ and $P^-1$ cancel for every diagonal $D$.",
                "Then every diagonalizable matrix would be diagonal. P D need not be D P.",
            ),
            (
                "The polynomial $(lambda - c)^n$ belongs to no other matrix than $c I$.",
                "[1 1; 0 1] has the same polynomial as I.",
            ),
        ],
        why=["Call the eigenvalue $c$. Then $D = c I$, and $A = P (c I) P^-1 = c P P^-1 = c I$."],
    ),
    Statement(
        "sum_of_diagonalizable_matrices",
        level=3,
        text=f"If $A$ and $B$ are square and of one size, and both are {_OVER_R}, "
        "then so is $A + B$.",
        parts=[matrix("A"), matrix("B")],
        premises=[square("A"), same_size("A", "B"), diagonalizable("A"), diagonalizable("B")],
        conclusion=Condition(lambda A, B: is_diagonalizable(A + B), f"A + B is {_OVER_R}"),
        counterexample={"A": Matrix([[1, 1], [0, 0]]), "B": Matrix([[0, 0], [0, 1]])},
        why=[
            "Both have the two different eigenvalues 0 and 1, so both are diagonalizable.",
            f"Their sum is the shear $[1 1; 0 1]$. {_ONE_LINE}",
        ],
    ),
    Statement(
        "idempotent_is_diagonalizable",
        level=3,
        text=f"If a real square matrix $A$ has $A^2 = A$, then it is {_OVER_R}.",
        parts=[matrix("A")],
        premises=[square("A"), Condition(lambda A: A @ A == A, "your A^2 is not A")],
        conclusion=_IS_DIAGONALIZABLE,
        reason="Every $x$ is $A x + (x - A x)$, and each of these two parts is in an eigenspace "
        "or is 0.",
        wrong_reasons=[
            (
                "$A (A - I) = 0$, so $A$ is $0$ or $I$, "
                "and each of these two matrices is diagonal.",
                "A product can be 0 when neither factor is. Try A = [1 0; 0 0].",
            ),
            (
                "Every eigenvalue is 0 or 1, and a matrix with only these eigenvalues is "
                "diagonalizable.",
                "[1 1; 0 1] has only the eigenvalue 1, and is not diagonalizable.",
            ),
        ],
        why=[
            "$A (A x) = A x$, and $A (x - A x) = 0$. So each part is an eigenvector, or is 0.",
            "The parts add up to $x$. So the eigenvectors span the whole space, "
            "and some of them form a basis.",
        ],
    ),
    Example(
        "repeated_and_diagonalizable",
        level=2,
        text="Give a 3x3 matrix $A$ that is not diagonal, has a repeated eigenvalue, "
        f"and is {_OVER_R}, "
        "or say that none exists.",
        parts=[matrix("A", 3, 3)],
        conditions=[
            each("A", lambda A: not (is_upper_triangular(A) and is_symmetric(A)), "is diagonal"),
            each("A", lambda A: count_eigenvalues(A) < 3, "has three different eigenvalues"),
            diagonalizable("A"),
        ],
        answer={"A": Matrix([[2, 0, 0], [0, 2, 1], [0, 0, 3]])},
        why=[
            "The repeated eigenvalue needs a plane of eigenvectors.",
            "For $A = [2 0 0; 0 2 1; 0 0 3]$, the matrix $A - 2 I$ has rank 1, "
            "so its null space is a plane.",
        ],
    ),
    Example(
        "not_diagonalizable_without_zeros",
        level=3,
        text="Give a real 2x2 matrix $A$ that has no entry 0, has the eigenvalue 3, "
        f"and is not {_OVER_R}, "
        "or say that none exists.",
        parts=[matrix("A", 2, 2)],
        conditions=[
            without_zeros("A"),
            each("A", lambda A: is_eigenvalue(3, A), "does not have the eigenvalue 3"),
            _NOT_DIAGONALIZABLE,
        ],
        answer={"A": Matrix([[4, 1], [-1, 2]])},
        why=[
            "The eigenvalue 3 must be repeated. So the trace is 6, and the determinant is 9.",
            "Any such matrix but $3 I$ has only one line of eigenvectors. One is $[4 1; -1 2]$.",
        ],
    ),
    Example(
        "singular_and_not_diagonalizable",
        level=2,
        text="Give a real 2x2 matrix $A$ that has the trace 1, is not invertible, "
        f"and is not {_OVER_R}, "
        "or say that none exists.",
        parts=[matrix("A", 2, 2)],
        conditions=[
            each("A", lambda A: trace(A) == 1, "does not have the trace 1"),
            each("A", lambda A: not is_invertible(A), "is invertible"),
            _NOT_DIAGONALIZABLE,
        ],
        answer=None,
        why=[
            "The polynomial would be $lambda^2 - lambda$, with the roots 0 and 1.",
            "A 2x2 matrix with two different real eigenvalues is diagonalizable.",
        ],
    ),
    Deduction("ranks_from_multiplicities", level=2, draw=_ranks_from_multiplicities),
    Deduction("eigenvalue_from_ranks", level=3, draw=_eigenvalue_from_ranks),
]
