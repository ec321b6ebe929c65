"""QR by Householder reflections: mirrors that turn a matrix triangular and keep all lengths."""

from typing import NamedTuple

from fromscratch._guards import require_matrix, require_no_overflow
from fromscratch._sums import dot
from fromscratch.linalg._directions import direction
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
        for mirror in reversed(mirrors[: j + 1]):
            _reflect(axis, mirror)
        columns.append(axis)
        R[j] = sign * R[j] + 0.0  # Adding 0.0 turns -0.0 into 0.0.
    return QR(Matrix.from_columns(columns), R)


def triangularize(A: Matrix) -> tuple[list[list[float]], Matrix]:
    """The mirrors, each given by its normal, and the triangular R that they reflect A into."""
    columns = [list(map(float, column)) for column in A.T]
    k = min(A.shape)
    mirrors = []
    for j in range(k):
        mirrors.append(_mirror(wrap(columns[j][j:])))
        for column in columns[j:]:
            _reflect(column, mirrors[j])
        columns[j][j + 1 :] = [0.0] * (k - j - 1)
    R = Matrix.from_columns(column[:k] for column in columns)
    for row in R:
        require_no_overflow(row, "the length of a column")
    return mirrors, R


def _mirror(x: Vector) -> list[float]:
    """The normal of the mirror that sends x to the first axis, or nothing if x lies on it."""
    if not any(x.elements[1:]):
        return []
    normal = direction(x)
    normal[0] += 1 if normal[0] >= 0 else -1  # Of the two mirrors, the one where nothing cancels.
    return direction(normal).elements


def _reflect(x: list[float], normal: list[float]) -> None:
    """Reflect the end of x in place: x - 2 (x @ normal) normal."""
    start = len(x) - len(normal)
    twice = 2 * dot(x[start:], normal)
    x[start:] = [a - twice * n for a, n in zip(x[start:], normal)]
