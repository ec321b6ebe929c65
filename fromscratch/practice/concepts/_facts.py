"""Facts about a student's matrix, decided exactly. Its entries are Fractions or real Surds."""

from fromscratch.linalg.spaces import rank
from fromscratch.matrix import Matrix


def is_square(A: Matrix) -> bool:
    return len(A) == A.shape[1]


def is_invertible(A: Matrix) -> bool:
    return is_square(A) and rank(A) == len(A)


def is_symmetric(A: Matrix) -> bool:
    return A == A.T
