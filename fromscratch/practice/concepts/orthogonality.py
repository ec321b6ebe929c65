"""Concepts: Gram-Schmidt and QR."""

from fromscratch.linalg.systems import det
from fromscratch.matrix import Matrix
from fromscratch.practice.concepts._conditions import (
    both_sides,
    can_multiply,
    each,
    matrix,
    not_zero,
    orthogonal,
    orthonormal_columns,
    perpendicular,
    same_size,
    vectors,
)
from fromscratch.practice.concepts._facts import diagonal, is_upper_triangular
from fromscratch.practice.concepts._kinds import Concept, Example, Statement
from fromscratch.vector import Vector

CHAPTER = "14_orthogonality"

CONCEPTS: list[Concept] = [
    Statement(
        "det_from_qr",
        level=3,
        text="Let $Q$ and $R$ be square and of one size. If $Q$ has orthonormal columns, "
        "and $R$ is "
        "upper triangular with a positive diagonal, then $det(Q R) = det(R)$.",
        parts=[matrix("Q"), matrix("R")],
        premises=[
            orthogonal("Q"),
            same_size("Q", "R"),
            each("R", is_upper_triangular, "is not upper triangular"),
            each("R", lambda R: min(diagonal(R)) > 0, "does not have a positive diagonal"),
        ],
        conclusion=both_sides(lambda Q, R: (det(Q @ R), det(R))),
        counterexample={"Q": Matrix([[0, 1], [1, 0]]), "R": Matrix.identity(2)},
        why=[
            "$det(Q R) = -1$, but $det(R) = 1$. They agree only in size, "
            "since $det(Q)$ is $1$ or $-1$."
        ],
    ),
    Statement(
        "dot_products_from_qr",
        level=3,
        text="If $Q$ has orthonormal columns, and $A = Q R$ for some matrix $R$, "
        "then $A^T A = R^T R$.",
        parts=[matrix("Q"), matrix("R")],
        premises=[orthonormal_columns("Q"), can_multiply("Q", "R")],
        conclusion=both_sides(lambda Q, R: ((Q @ R).T @ Q @ R, R.T @ R)),
        reason="$A^T A = R^T Q^T Q R$, and $Q^T Q = I$.",
        wrong_reasons=[
            (
                "$A^T A = Q^T R^T Q R$, and $Q^T Q = I$.",
                "A transpose reverses the order: (Q R)^T is R^T Q^T.",
            ),
            (
                "$A^T A = R^T Q^T Q R$, and $Q^T = Q^-1$.",
                "Q need not be square, and then it has no inverse.",
            ),
        ],
        why=[
            "The entries of $Q^T Q$ are the dot products of the columns, so $Q^T Q = I$.",
            "So $A^T A = (Q R)^T Q R = R^T Q^T Q R = R^T R$.",
        ],
    ),
    Example(
        "complete_an_orthogonal_basis",
        level=1,
        text="Give a pair of non-zero vectors $u$ and $v$ that are orthogonal to each other and to "
        "$(1, 1, 1)$, or say that none exists.",
        parts=vectors("u", "v", length=3),
        conditions=[
            *map(not_zero, "uv"),
            *(each(name, lambda x: sum(x) == 0, "is not orthogonal to (1, 1, 1)") for name in "uv"),
            perpendicular("u", "v"),
        ],
        answer={"u": Vector(1, -1, 0), "v": Vector(1, 1, -2)},
        why=[
            "The entries of each must add up to 0. Take $u = (1, -1, 0)$.",
            "Then the first two entries of $v$ must be equal, as in $v = (1, 1, -2)$.",
        ],
    ),
    Example(
        "wide_with_orthonormal_columns",
        level=2,
        text="Give a 2x3 matrix $Q$ with orthonormal columns, or say that none exists.",
        parts=[matrix("Q", 2, 3)],
        conditions=[orthonormal_columns("Q")],
        answer=None,
        why=[
            "Orthonormal vectors are independent, but three vectors in $R^2$ are always dependent."
        ],
    ),
]
