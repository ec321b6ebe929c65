"""Facts about spans and solutions, decided exactly by ranks."""

from fromscratch.linalg.spaces import rank
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector


def is_zero(x: Matrix | Vector) -> bool:
    return x == 0 * x


def are_independent(*vectors: Vector) -> bool:
    return rank(Matrix(vectors)) == len(vectors)


def is_combination(v: Vector, *vectors: Vector) -> bool:
    return rank(Matrix([*vectors, v])) == rank(Matrix(vectors))


def is_solvable(A: Matrix, b: Vector) -> bool:
    return is_combination(b, *A.T)


def nullity(A: Matrix) -> int:
    return A.shape[1] - rank(A)


def is_onto(A: Matrix) -> bool:
    return rank(A) == len(A)


def same_row_space(A: Matrix, B: Matrix) -> bool:
    """Then they have the same null space too."""
    return rank(A) == rank(B) == rank(Matrix([*A, *B]))


def has_a_multiple(*vectors: Vector) -> bool:
    """Whether one of them is a multiple of another."""
    return any(not are_independent(u, v) for i, u in enumerate(vectors) for v in vectors[:i])
