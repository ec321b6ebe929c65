"""Doubling a matrix."""

from fromscratch import Matrix, det
from fromscratch.practice.writing import Condition, Part, Statement

PROBLEMS = [
    Statement(
        "twice_the_determinant",
        level=1,
        text="If $A$ is a 2 x 2 matrix, then $det(2 A) = 2 det(A)$.",
        parts=[Part("A", "matrix", 2, 2)],
        conclusion=Condition(lambda A: det(2 * A) == 2 * det(A), "the two sides are equal"),
        counterexample={"A": Matrix([[1, 0], [0, 1]])},
        why=["Both rows are doubled, so the determinant is multiplied by 4."],
    ),
    Statement(
        "still_invertible",
        level=1,
        text="If the 2 x 2 matrix $A$ is invertible, then so is $2 A$.",
        parts=[Part("A", "matrix", 2, 2)],
        premises=[Condition(lambda A: det(A) != 0, "your A is not invertible")],
        conclusion=Condition(lambda A: det(2 * A) != 0, "2 A is invertible"),
        reason="$det(2 A) = 4 det(A)$, which is not 0.",
        wrong_reasons=[("$2 A$ has the same inverse as $A$.", "Its inverse is half of that of A.")],
        why=["$det(A)$ is not 0, so $det(2 A) = 4 det(A)$ is not 0 either."],
    ),
]
