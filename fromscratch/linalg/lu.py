"""LU: Gaussian elimination, written down as a product."""

from typing import NamedTuple

from fromscratch._floats.kinds import kind_of, matrix_answer
from fromscratch._guards import require_matrix
from fromscratch.linalg.elimination import to_echelon, working_rows
from fromscratch.matrix import Matrix

__all__ = ["lu"]


class LU(NamedTuple):
    """A = P @ L @ U"""

    P: Matrix
    L: Matrix
    U: Matrix


def lu(A: Matrix) -> LU:
    """A = P @ L @ U: the row swaps, the multipliers under a diagonal of ones, the echelon form.

    >>> P, L, U = lu(Matrix([[2, 1], [3, 4]]).exact())
    >>> print(L, U, sep="\\n\\n")
    [  1  0]
    [3/2  1]
    <BLANKLINE>
    [2    1]
    [0  5/2]

    For an m x n matrix and k = min(m, n), L is m x k and U is k x n. A may be singular.
    Exact numbers are swapped only at a zero, as on paper. Floats are swapped for accuracy too.
    """
    require_matrix(A)
    (m, n), k = A.shape, min(A.shape)
    swaps, U = list(Matrix.identity(m)), working_rows(A)
    L: list[list[float]] = [[0] * k for _ in range(m)]
    for kind, i, j, factor in to_echelon(U, n):
        if kind == "swap":
            swaps[i], swaps[j] = swaps[j], swaps[i]
            L[i], L[j] = L[j], L[i]
        else:
            L[i][j] = factor
    for i in range(k):
        L[i][i] = 1
    return LU(Matrix(swaps).T, matrix_answer(L, kind_of(A)), matrix_answer(U[:k], kind_of(A)))
