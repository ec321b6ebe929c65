"""Cholesky: the square root of a symmetric positive definite matrix."""

import math

from fromscratch._floats.sums import dot
from fromscratch._guards import require_symmetric
from fromscratch.linalg.elimination import echelon, require_pivots
from fromscratch.linalg.triangular import forward_substitute
from fromscratch.matrix import Matrix

__all__ = ["cholesky"]


def cholesky(A: Matrix) -> Matrix:
    """The lower triangular L with A = L @ L.T, found row by row from that equation.

    >>> cholesky(Matrix([[4, 2], [2, 10]]))
    Matrix([[2.0, 0.0], [1.0, 3.0]])

    A must be symmetric and positive definite: x @ A @ x > 0 for every x except 0.
    """
    require_symmetric(A)
    # In floats, a singular A could slip through below with a square that is only rounding error.
    require_pivots(echelon(A), A, "A is singular, so not positive definite.")
    L: list[list[float]] = []
    for i in range(len(A)):
        row = forward_substitute(L, A[i])
        square = A[i, i] - dot(row, row)
        if not square > 0:
            raise ValueError(
                f"A is not positive definite: L[{i}, {i}] would be the square root of "
                f"{float(square):.6g}. All of eigh(A).values must be positive; lu(A) needs less."
            )
        L.append([*row, math.sqrt(square)])
    return Matrix(row + [0.0] * (len(A) - len(row)) for row in L)
