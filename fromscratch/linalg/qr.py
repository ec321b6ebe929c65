"""QR by Householder reflections: mirrors that turn a matrix triangular and keep all lengths."""

from collections.abc import Sequence
from typing import NamedTuple

from fromscratch._floats.sums import dot
from fromscratch._floats.units import direction
from fromscratch._guards import finite, require_matrix
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector, wrap

__all__ = ["qr"]


class QR(NamedTuple):
    """A = Q @ R"""

    Q: Matrix
    R: Matrix


def qr(A: Matrix) -> QR:
    """A = Q @ R, where Q has perpendicular columns of length 1 and R is upper triangular.

    >>> Q, R = qr(Matrix([[3, 1], [4, 3]]))
    >>> print(f"{R:.2f}")
    [5.00  3.00]
    [0.00  1.00]

    For an m x n matrix and k = min(m, n), Q is m x k and R is k x n. R's diagonal is never
    negative, so the answer is the one that `gram_schmidt` gives.
    """
    require_matrix(A)
    mirrors, R = triangularize(A)
    columns = []
    for j in range(len(R)):  # Q undoes the reflections: apply them backwards to the j-th axis.
        sign = -1.0 if R[j, j] < 0 else 1.0
        axis = [0.0] * len(A)
        axis[j] = sign
        for start in reversed(range(j + 1)):
            reflect(axis, mirrors[start], start)
        columns.append(axis)
        R[j] = sign * R[j] + 0.0  # Adding 0.0 turns -0.0 into 0.0.
    return QR(Matrix.from_columns(columns), R)


def triangular_system(X: Matrix, y: Vector) -> tuple[Matrix, Vector]:
    """R and Q.T @ y for X = Q @ R. The mirrors that turn X into R turn y into Q.T @ y."""
    _, triangle = triangularize(Matrix.from_columns([*X.T, y]))
    n = X.shape[1]
    return triangle[:n, :n], triangle[:n, n]


def triangularize(A: Matrix) -> tuple[list[list[float]], Matrix]:
    """The mirrors, each given by its normal, and the triangular R that they reflect A into."""
    columns = [list(map(float, column)) for column in A.T]
    k = min(A.shape)
    mirrors = []
    for j in range(k):
        mirrors.append(mirror(columns[j][j:]))
        for column in columns[j:]:
            reflect(column, mirrors[j], j)
        columns[j][j + 1 :] = [0.0] * (k - j - 1)
    R = Matrix.from_columns(column[:k] for column in columns)
    return mirrors, finite(R, "the length of a column")


def mirror(x: list[float]) -> list[float]:
    """The normal of the mirror that sends x to the first axis, or nothing if x lies on it."""
    if not any(x[1:]):
        return []
    normal = direction(wrap(x)).elements
    normal[0] += 1 if normal[0] >= 0 else -1  # Of the two mirrors, the one where nothing cancels.
    return direction(wrap(normal)).elements


def reflect(x: list[float], normal: Sequence[float], start: int) -> None:
    """Reflect the entries of x from `start` on, in place: x - 2 (x @ normal) normal."""
    part = slice(start, start + len(normal))
    twice = 2 * dot(x[part], normal)
    x[part] = [a - twice * n for a, n in zip(x[part], normal)]
