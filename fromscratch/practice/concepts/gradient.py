"""Concepts: the gradient of the mean squared error."""

from fromscratch.matrix import Matrix
from fromscratch.practice.concepts._conditions import can_multiply, matrix, right_side, vectors
from fromscratch.practice.concepts._kinds import Concept, Condition, Statement
from fromscratch.vector import Vector

CHAPTER = "09_gradient"

_LET = "Let $J$ be the mean squared error of the predictions $X theta$ for the values $y$."
_PARTS = [matrix("X"), *vectors("y", "theta")]
_SIZES = [right_side("X", "y"), can_multiply("X", "theta")]


def _is_level(X: Matrix, y: Vector, theta: Vector) -> bool:
    return not any(X.T @ (y - X @ theta))


def _is_perfect(X: Matrix, y: Vector, theta: Vector) -> bool:
    return X @ theta == y


CONCEPTS: list[Concept] = [
    Statement(
        "level_means_perfect",
        level=2,
        text=f"{_LET} If the gradient is 0 at $theta$, then the cost is 0 there.",
        parts=_PARTS,
        premises=[*_SIZES, Condition(_is_level, "your gradient is not 0")],
        conclusion=Condition(_is_perfect, "the cost is 0"),
        counterexample={"X": Matrix([[1], [1]]), "y": Vector(0, 2), "theta": Vector(1)},
        why=[
            "The residuals $-1$ and $1$ cancel in the gradient, but the cost is 1. "
            "The least cost need not be 0."
        ],
    ),
    Statement(
        "perfect_means_level",
        level=2,
        text=f"{_LET} If the cost is 0 at $theta$, then the gradient is 0 there.",
        parts=_PARTS,
        premises=[*_SIZES, Condition(_is_perfect, "your cost is not 0")],
        conclusion=Condition(_is_level, "the gradient is 0"),
        reason="Every residual is 0, and the gradient is a matrix times the residuals.",
        wrong_reasons=[
            (
                "The derivative of any function is 0 wherever its value is 0.",
                "The function f(t) = t has the value 0 at 0, and the slope 1.",
            ),
            (
                "The cost is 0 only at $theta = 0$, and the gradient is a multiple of $theta$.",
                "The line 1 + 2 x fits its own points with the cost 0.",
            ),
        ],
        why=[
            "A mean of squares is 0 only if each is 0. So $r = y - X theta = 0$, "
            "and the gradient $-2/N X^T r$ is 0."
        ],
    ),
]
