"""Concepts: matrices with orthonormal columns."""

from fromscratch.linalg.systems import det
from fromscratch.matrix import Matrix
from fromscratch.notation.writer import text
from fromscratch.practice.concepts._conditions import (
    each,
    invertible,
    matrix,
    orthogonal,
    orthonormal_columns,
    square,
    without_zeros,
)
from fromscratch.practice.concepts._facts import (
    has_orthonormal_columns,
    is_eigenvalue,
    is_orthogonal,
    is_upper_triangular,
)
from fromscratch.practice.concepts._kinds import Concept, Condition, Example, Statement

CHAPTER = "29_projections"

_MEANING = "An orthogonal matrix is a real square matrix with orthonormal columns."
_ORTHONORMAL_ROWS = Condition(
    lambda Q: has_orthonormal_columns(Q.T), "the rows of Q are orthonormal"
)

CONCEPTS: list[Concept] = [
    Statement(
        "det_one_is_orthogonal",
        level=1,
        text=f"{_MEANING} If a real square matrix $Q$ has the determinant $1$ or $-1$, "
        "then it is orthogonal.",
        parts=[matrix("Q")],
        premises=[
            square("Q"),
            Condition(lambda Q: abs(det(Q)) == 1, "your det(Q) is neither 1 nor -1"),
        ],
        conclusion=Condition(is_orthogonal, "Q is orthogonal"),
        counterexample={"Q": Matrix([[1, 1], [0, 1]])},
        why=["This shear keeps areas, but not angles. Its columns have the dot product 1."],
    ),
    Statement(
        "det_of_an_orthogonal_matrix",
        level=1,
        text=f"{_MEANING} If a matrix $Q$ is orthogonal, then it has the determinant $1$ or $-1$.",
        parts=[matrix("Q")],
        premises=[orthogonal("Q")],
        conclusion=Condition(lambda Q: abs(det(Q)) == 1, lambda Q: f"det(Q) is {text(det(Q))}"),
        reason="$Q^T Q = I$, and $Q^T$ has the same determinant as $Q$.",
        wrong_reasons=[
            (
                "Every eigenvalue of $Q$ is $1$ or $-1$, and so is their product.",
                "The quarter turn [0 -1; 1 0] is orthogonal, and has the eigenvalues i and -i.",
            ),
            (
                "Columns of length 1 always give a determinant of size 1.",
                "Both columns of [1 1; 0 0] have length 1, and its determinant is 0.",
            ),
        ],
        why=["$1 = det(I) = det(Q^T Q) = det(Q^T) det(Q) = (det(Q))^2$."],
    ),
    Statement(
        "orthonormal_rows_of_any_matrix",
        level=2,
        text="If a real matrix $Q$ has orthonormal columns, then it has orthonormal rows.",
        parts=[matrix("Q")],
        premises=[orthonormal_columns("Q")],
        conclusion=_ORTHONORMAL_ROWS,
        counterexample={"Q": Matrix([[1, 0], [0, 1], [0, 0]])},
        why=[
            "The last row has length 0. From $Q^T Q = I$ we get $Q Q^T = I$ only if $Q$ is square."
        ],
    ),
    Statement(
        "orthonormal_rows_of_a_square_matrix",
        level=2,
        text="If a real square matrix $Q$ has orthonormal columns, then it has orthonormal rows.",
        parts=[matrix("Q")],
        premises=[square("Q"), orthonormal_columns("Q")],
        conclusion=_ORTHONORMAL_ROWS,
        reason="$Q^T$ is the inverse of $Q$, and an inverse works from both sides.",
        wrong_reasons=[
            (
                "$Q Q^T$ is the transpose of $Q^T Q$, and the transpose of $I$ is $I$.",
                "The transpose of Q^T Q is Q^T Q again.",
            ),
            (
                "$Q$ is symmetric, so its rows are the same vectors as its columns.",
                "It need not be. The quarter turn [0 -1; 1 0] is not.",
            ),
        ],
        why=[
            "Orthonormal columns give $Q^T Q = I$. Since $Q$ is square, $Q^T = Q^-1$.",
            "So $Q Q^T = I$, and its entries are the dot products of the rows.",
        ],
    ),
    Statement(
        "orthogonal_rows_from_orthogonal_columns",
        level=3,
        text="If the columns of a real invertible matrix $A$ are orthogonal to each other, "
        "then so are its rows.",
        parts=[matrix("A")],
        premises=[
            invertible("A"),
            each(
                "A",
                lambda A: is_upper_triangular(A.T @ A),
                "has two columns that are not orthogonal",
            ),
        ],
        conclusion=Condition(
            lambda A: is_upper_triangular(A @ A.T), "the rows are orthogonal to each other"
        ),
        counterexample={"A": Matrix([[1, 2], [1, -2]])},
        why=[
            "The columns have the dot product $2 - 2 = 0$, but the rows have $1 - 4 = -3$.",
            "The statement is true if all the columns also have the same length.",
        ],
    ),
    Statement(
        "rotation_has_an_axis",
        level=3,
        text=f"{_MEANING} If a 3x3 orthogonal matrix $Q$ has the determinant 1, "
        "then it has the eigenvalue 1.",
        parts=[matrix("Q", 3, 3)],
        premises=[orthogonal("Q"), Condition(lambda Q: det(Q) == 1, "your det(Q) is not 1")],
        conclusion=Condition(lambda Q: is_eigenvalue(1, Q), "1 is an eigenvalue of Q"),
        reason="$Q - I = Q (I - Q)^T$, so with 3 rows $det(Q - I)$ is equal to its own negative.",
        wrong_reasons=[
            (
                "The determinant of $Q - I$ is $det(Q) - det(I)$, and that is $1 - 1 = 0$.",
                "Determinants do not subtract like that. For the 2x2 matrix Q = -I, "
                "det(Q - I) is 4.",
            ),
            (
                "The three eigenvalues have the product 1, so one of them must be 1 itself.",
                "That alone is not enough: 2, 2 and 1/4 have the product 1.",
            ),
        ],
        why=[
            "$Q Q^T = I$, so $Q - I = Q (I - Q^T) = Q (I - Q)^T$.",
            "So $det(Q - I) = det(Q) det(I - Q) = (-1)^3 det(Q - I)$.",
            "Only 0 is its own negative, so $det(Q - I) = 0$. Every rotation of space has an axis.",
        ],
    ),
    Example(
        "orthogonal_without_zeros",
        level=2,
        text="Give a 2x2 matrix $Q$ that has orthonormal columns, no entry 0, and a negative "
        "determinant, or say that none exists.",
        parts=[matrix("Q", 2, 2)],
        conditions=[
            without_zeros("Q"),
            orthonormal_columns("Q"),
            each("Q", lambda Q: det(Q) < 0, "has the determinant 1"),
        ],
        answer={"Q": Matrix([[3, 4], [4, -3]]).exact() / 5},
        why=[
            "Take any $(a, b)$ of length 1, such as $(3/5, 4/5)$. "
            "Then $[a, b; b, -a]$ is a reflection."
        ],
    ),
    Example(
        "orthogonal_that_stretches",
        level=2,
        text="Give a 3x3 matrix $Q$ that has orthonormal columns and the eigenvalue 2, "
        "or say that none exists.",
        parts=[matrix("Q", 3, 3)],
        conditions=[
            orthonormal_columns("Q"),
            each("Q", lambda Q: is_eigenvalue(2, Q), "does not have the eigenvalue 2"),
        ],
        answer=None,
        why=[
            "$Q$ keeps every length, because $(Q v) . (Q v) = v . (Q^T Q v) = v . v$.",
            "So it cannot make an eigenvector twice as long.",
        ],
    ),
]
