"""Cholesky: the square root of a symmetric positive definite matrix."""

import math

from fromscratch._checks import require_symmetric
from fromscratch._sums import dot
from fromscratch.linalg._dependence import dependent_column
from fromscratch.linalg._elimination import Elimination
from fromscratch.matrix import Matrix

__all__ = ["cholesky"]


def cholesky(A: Matrix) -> Matrix:
    """The lower triangular L with A = L @ L.T, found entry by entry from that equation.

    >>> cholesky(Matrix([[4, 2], [2, 10]]))
    Matrix([[2.0, 0.0], [1.0, 3.0]])

    A must be symmetric and positive definite: x @ A @ x > 0 for every x except 0.
    """
    require_symmetric(A)
    _require_invertible(A)
    L: list[list[float]] = []
    for i in range(len(A)):
        row: list[float] = []
        for j in range(i):
            row.append((A[i, j] - dot(row, L[j][:j])) / L[j][j])
        square = A[i, i] - dot(row, row)
        if not square > 0:
            raise ValueError(
                f"A is not positive definite: L[{i}, {i}] would be the square root of "
                f"{float(square):.6g}. All of eigh(A).values must be positive; lu(A) needs less."
            )
        L.append([*row, math.sqrt(square)])
    return Matrix(row + [0.0] * (len(A) - len(row)) for row in L)


def _require_invertible(A: Matrix) -> None:
    """In floats, a singular A could slip through with a square that is only rounding error."""
    work = Elimination(A).forward()
    if free := work.free_columns():
        advice = "A is singular, so it is not positive definite."
        raise dependent_column(A, free[0], work.recipe(free[0]), advice)
