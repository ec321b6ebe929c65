"""Concepts: matrices and their products."""

from fromscratch.matrix import Matrix
from fromscratch.notation.writer import one_line, text
from fromscratch.practice._dice import Dice
from fromscratch.practice.concepts._conditions import (
    both_sides,
    can_multiply,
    each,
    matrix,
    not_zero,
    right_side,
    same_size,
    square,
    vectors,
    without_zeros,
)
from fromscratch.practice.concepts._facts import is_square
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.concepts._numbers import named_numbers
from fromscratch.practice.concepts._spans import is_zero
from fromscratch.practice.question import Problem
from fromscratch.worked.typeset import say

CHAPTER = "02_matrices"


def _shape_of_a_factor(dice: Dice) -> Problem:
    m, n, p, q = dice.some(4, range(2, 9))
    slips = [
        ("rows", n, f"A^T is {n}x{m}, and B needs one row for each column of A^T."),
        ("columns", q, "B needs one column for each row of C."),
    ]
    steps = [
        say(f"$A^T$ is {n}x{m}. Inner sizes must match, so $B$ has {m} rows."),
        say(f"$C$ has {p} rows, so $B$ has {p} columns."),
    ]
    question = [
        say(f"$A$ is {m}x{n}, $C$ is {p}x{q}, and the product $A^T B C$ is defined."),
        say("How many rows and how many columns does $B$ have?"),
    ]
    return Problem(
        question, (m, n, p, q), named_numbers({"rows": m, "columns": p}, slips), steps.copy
    )


def _is_diagonal(A: Matrix) -> bool:
    return is_square(A) and not any(
        x for i, row in enumerate(A) for j, x in enumerate(row) if i != j
    )


_TWO = [matrix("A"), matrix("B")]
_BOTH_PRODUCTS = [can_multiply("A", "B"), can_multiply("B", "A")]
_COMMUTE = both_sides(lambda A, B: (A @ B, B @ A))

CONCEPTS: list[Concept] = [
    Statement(
        "square_matrices_commute",
        level=1,
        text="If $A$ and $B$ are square and of one size, then $A B = B A$.",
        parts=_TWO,
        premises=[square("A"), same_size("A", "B")],
        conclusion=_COMMUTE,
        counterexample={"A": Matrix([[0, 1], [0, 0]]), "B": Matrix([[0, 0], [1, 0]])},
        why=["Then $A B = [1 0; 0 0]$, but $B A = [0 0; 0 1]$."],
    ),
    Statement(
        "diagonal_matrices_commute",
        level=2,
        text="If $A$ and $B$ are square and of one size, "
        "and both have only zeros off the diagonal, then $A B = B A$.",
        parts=_TWO,
        premises=[
            square("A"),
            same_size("A", "B"),
            *(
                each(name, _is_diagonal, "has an entry off the diagonal that is not 0")
                for name in "AB"
            ),
        ],
        conclusion=_COMMUTE,
        reason="For such matrices, the product multiplies entry by entry.",
        wrong_reasons=[
            (
                "Both products have the same shape, so they are equal.",
                "Matrices of the same shape can have different entries.",
            ),
            (
                "Such a matrix $A$ has $A C = C A$ for every $C$ of its size.",
                "It does not: try A = [1 0; 0 2] and C = [0 1; 0 0].",
            ),
        ],
        why=[
            "Row $i$ of $A$ and column $k$ of $B$ have the dot product 0, unless $i = k$.",
            "Then it is $A_ii B_ii$. For $B A$ it is $B_ii A_ii$, which is the same number.",
        ],
    ),
    Statement(
        "zero_row_in_a_product",
        level=1,
        text="If $A B$ is defined, and the first row of $A$ has only zeros, "
        "then the first row of $A B$ has only zeros.",
        parts=_TWO,
        premises=[
            can_multiply("A", "B"),
            each("A", lambda A: is_zero(A[0]), "has an entry in its first row that is not 0"),
        ],
        conclusion=Condition(lambda A, B: is_zero((A @ B)[0]), "the first row of A B is zero"),
        reason="Each entry of that row is a dot product with the first row of $A$.",
        wrong_reasons=[
            (
                "Each entry of $A B$ is the entry of $A$ times the same entry of $B$.",
                "That is the product entry by entry. A B is made of dot products.",
            ),
            (
                "A row of zeros in either factor gives a row of zeros in the product.",
                "That fails for the second factor: [1 1; 1 1] times [0 0; 1 1] has no zero at all.",
            ),
        ],
        why=[
            "Entry $(1, k)$ of $A B$ is row 1 of $A$ dot column $k$ of $B$.",
            "A dot product with the zero vector is 0.",
        ],
    ),
    Statement(
        "zero_column_in_a_product",
        level=1,
        text="If $A B$ is defined, and the first column of $A$ has only zeros, "
        "then the first column of $A B$ has only zeros.",
        parts=_TWO,
        premises=[
            can_multiply("A", "B"),
            each("A", lambda A: is_zero(A.T[0]), "has an entry in its first column that is not 0"),
        ],
        conclusion=Condition(lambda A, B: is_zero((A @ B).T[0]), "the first column of A B is zero"),
        counterexample={"A": Matrix([[0, 1], [0, 1]]), "B": Matrix([[1, 1], [1, 1]])},
        why=[
            "Then $A B = [1 1; 1 1]$.",
            "The first column of $A B$ is $A$ times the first column of $B$. It uses all of $A$.",
        ],
    ),
    Statement(
        "both_products_make_a_square_product",
        level=1,
        text="If both $A B$ and $B A$ are defined, then $A B$ is square.",
        parts=_TWO,
        premises=_BOTH_PRODUCTS,
        conclusion=Condition(lambda A, B: is_square(A @ B), "A B is square"),
        reason="$B A$ is defined, so $B$ has as many columns as $A$ has rows.",
        wrong_reasons=[
            (
                "Both products are defined only if $A$ and $B$ are square.",
                "A 2x3 matrix and a 3x2 matrix can be multiplied in both orders.",
            ),
            (
                "$A B$ is defined, so $A$ has as many columns as $B$ has rows.",
                "That is true, but those are the inner sizes. "
                "The outer sizes give the shape of A B.",
            ),
        ],
        why=[
            "$A B$ has as many rows as $A$, and as many columns as $B$.",
            "These two numbers are the inner sizes of $B A$, so they are equal.",
        ],
    ),
    Statement(
        "both_products_have_one_shape",
        level=2,
        text="If both $A B$ and $B A$ are defined, then they have the same shape.",
        parts=_TWO,
        premises=_BOTH_PRODUCTS,
        conclusion=Condition(
            lambda A, B: (A @ B).shape == (B @ A).shape,
            lambda A: f"both products are {len(A)}x{len(A)}",
        ),
        counterexample={"A": Matrix([[1, 2, 3], [4, 5, 6]]), "B": Matrix([[1, 0], [0, 1], [0, 0]])},
        why=["Then $A B$ is 2x2, but $B A$ is 3x3."],
    ),
    Statement(
        "equal_columns_in_a_product",
        level=2,
        text="If $A$ and $B$ are 2x2, and the two columns of $B$ are equal, "
        "then the two columns of $A B$ are equal.",
        parts=[matrix("A", 2, 2), matrix("B", 2, 2)],
        premises=[each("B", lambda B: B.T[0] == B.T[1], "has two different columns")],
        conclusion=Condition(
            lambda A, B: (A @ B).T[0] == (A @ B).T[1],
            lambda A, B: f"both columns of A B are {text((A @ B).T[0])}",
        ),
        reason="Column $k$ of $A B$ is $A$ times column $k$ of $B$.",
        wrong_reasons=[
            ("Column $k$ of $A B$ is $B$ times column $k$ of $A$.", "That is column k of B A."),
            (
                "Each column of $A B$ is a multiple of that column of $B$.",
                "A can turn a column: [0 1; 1 0] sends (1, 0) to (0, 1).",
            ),
        ],
        why=["Call both columns of $B$ by the name $b$. Then both columns of $A B$ are $A b$."],
    ),
    Statement(
        "equal_rows_in_a_product",
        level=2,
        text="If $A$ and $B$ are 2x2, and the two rows of $B$ are equal, "
        "then the two rows of $A B$ are equal.",
        parts=[matrix("A", 2, 2), matrix("B", 2, 2)],
        premises=[each("B", lambda B: B[0] == B[1], "has two different rows")],
        conclusion=Condition(
            lambda A, B: (A @ B)[0] == (A @ B)[1],
            lambda A, B: f"both rows of A B are {text((A @ B)[0])}",
        ),
        counterexample={"A": Matrix([[1, 0], [0, 2]]), "B": Matrix([[1, 1], [1, 1]])},
        why=[
            "Then $A B = [1 1; 2 2]$. The rule is that equal rows of $A$ give equal rows of $A B$."
        ],
    ),
    Statement(
        "square_of_a_nonzero_matrix",
        level=3,
        text="If $A$ is square and has an entry that is not 0, "
        "then $A A$ has an entry that is not 0.",
        parts=[matrix("A")],
        premises=[square("A"), not_zero("A")],
        conclusion=Condition(lambda A: not is_zero(A @ A), lambda A: f"A A is [{one_line(A @ A)}]"),
        counterexample={"A": Matrix([[0, 1], [0, 0]])},
        why=["Each row of this $A$ has the dot product 0 with each column, so $A A = [0 0; 0 0]$."],
    ),
    Statement(
        "transpose_times_a_nonzero_matrix",
        level=3,
        text="If $A$ has an entry that is not 0, then $A^T A$ has an entry that is not 0.",
        parts=[matrix("A")],
        premises=[not_zero("A")],
        conclusion=Condition(
            lambda A: not is_zero(A.T @ A), lambda A: f"A^T A is [{one_line(A.T @ A)}]"
        ),
        reason="Its diagonal holds the squared norms of the columns of $A$.",
        wrong_reasons=[
            (
                "A product is the zero matrix only if one of its factors is.",
                "[0 1; 0 0] times itself is the zero matrix.",
            ),
            (
                "Its entries are the squares of the entries of $A$.",
                "For A = [1 1; 1 1], every entry of A^T A is 2.",
            ),
            (
                "The transpose undoes $A$, so the product is the identity matrix.",
                "For A = [2 0; 0 2], A^T A is [4 0; 0 4].",
            ),
        ],
        why=[
            "Entry $(j, j)$ of $A^T A$ is column $j$ of $A$ dot itself.",
            "Some column is not zero. For that column, this sum of squares is positive.",
        ],
    ),
    Statement(
        "square_roots_of_the_identity",
        level=3,
        text="If $A$ is square and $A A = I$, then $A$ has only zeros off the diagonal.",
        parts=[matrix("A")],
        premises=[
            square("A"),
            Condition(lambda A: Matrix.identity(len(A)) == A @ A, "your A A is not I"),
        ],
        conclusion=each("A", _is_diagonal, "has only zeros off the diagonal"),
        counterexample={"A": Matrix([[0, 1], [1, 0]])},
        why=["This $A$ swaps the two entries of a vector. Swapping twice changes nothing."],
    ),
    Statement(
        "transpose_in_a_dot_product",
        level=3,
        text="If $x$ has one entry for each column of $A$, and $y$ has one for each row, "
        "then $(A x) . y = x . (A^T y)$.",
        parts=[matrix("A"), *vectors("x", "y")],
        premises=[can_multiply("A", "x"), right_side("A", "y")],
        conclusion=both_sides(lambda A, x, y: ((A @ x) @ y, x @ (A.T @ y))),
        reason="Both sides add up the same products $A_ij x_j y_i$.",
        wrong_reasons=[
            (
                "The vectors $A x$ and $A^T y$ are always equal.",
                "For A = I they are x and y, which can differ.",
            ),
            (
                "A matrix can move across a dot product unchanged, and $A^T = A$.",
                "Most matrices differ from their transpose: [0 1; 0 0] does.",
            ),
        ],
        why=[
            "Entry $i$ of $A x$ is the sum of $A_ij x_j$ over $j$, and it meets $y_i$.",
            "Entry $j$ of $A^T y$ is the sum of $A_ij y_i$ over $i$, and it meets $x_j$.",
            "So each side is the sum of $A_ij x_j y_i$ over all $i$ and $j$.",
        ],
    ),
    Example(
        "zero_product_without_zeros",
        level=1,
        text="Give an example of 2x2 matrices $A$ and $B$ with no entry 0, "
        "such that every entry of $A B$ is 0, or say that none exists.",
        parts=[matrix("A", 2, 2), matrix("B", 2, 2)],
        conditions=[
            without_zeros("A"),
            without_zeros("B"),
            Condition(lambda A, B: is_zero(A @ B), lambda A, B: f"your A B is [{one_line(A @ B)}]"),
        ],
        answer={"A": Matrix([[1, 1], [1, 1]]), "B": Matrix([[1, 1], [-1, -1]])},
        why=[
            "Each row of $A$ must be perpendicular to each column of $B$.",
            "Take $(1, 1)$ for the rows, and $(1, -1)$ for the columns.",
        ],
    ),
    Example(
        "square_root_of_minus_the_identity",
        level=2,
        text="Give a 2x2 matrix $A$ with real entries and $A A = [-1 0; 0 -1]$, "
        "or say that none exists.",
        parts=[matrix("A", 2, 2)],
        conditions=[
            Condition(
                lambda A: -Matrix.identity(2) == A @ A, lambda A: f"your A A is [{one_line(A @ A)}]"
            )
        ],
        answer={"A": Matrix([[0, -1], [1, 0]])},
        why=["The product sends $v$ to $-v$, which is a half turn. Two quarter turns make one."],
    ),
    Deduction("shape_of_a_factor", level=1, draw=_shape_of_a_factor),
]
