"""LU: Gaussian elimination, written down as a product."""

from typing import NamedTuple

from fromscratch._guards import require_matrix
from fromscratch.linalg.elimination import Elimination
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
    """
    require_matrix(A)
    work = Elimination(A).forward()
    m, k = len(A), min(A.shape)
    P = Matrix([int(original == i) for original in work.order] for i in range(m))
    L = [row + [int(i == j) for j in range(len(row), k)] for i, row in enumerate(work.multipliers)]
    return LU(P, work.result(L), work.result(work.rows[:k]))
