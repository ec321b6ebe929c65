"""The QR algorithm: the eigenvalues of any square matrix of floats.

Factor A = Q @ R, and multiply the other way round. R @ Q = Q.T @ A @ Q has the same eigenvalues,
and is a little nearer to a triangle, whose eigenvalues are its diagonal. To make it quick:

- First clear everything below the subdiagonal (the Hessenberg form), which each step keeps.
- Shift: take Q from A - s I, for a guess s at an eigenvalue. Two guesses at once, as in
  (A - s I) @ (A - t I), keep the numbers real when the guesses are a complex pair.
- As soon as an entry of the subdiagonal vanishes, split the matrix there.
"""

import math
import random
from typing import TypeAlias

from fromscratch._floats.rounding import EPSILON
from fromscratch._floats.sums import dot
from fromscratch._floats.units import balance, unit_of
from fromscratch.linalg.qr import mirror, reflect
from fromscratch.matrix import Matrix

Rows: TypeAlias = list[list[float]]

_PATIENCE = 10  # Two or three steps split a matrix. After this many, the shifts are in a rut.
_MOST_STEPS = 1000


def shifted_qr(A: Matrix) -> list[complex]:
    """The eigenvalues of A, in no order. Those that are not real come in conjugate pairs.

    >>> shifted_qr(Matrix([[0.0, -1.0], [1.0, 0.0]]))
    [1j, -1j]
    """
    values, rest = _read_off(A)
    blocks = [_to_hessenberg([row.elements for row in balance(rest)[0]])] if rest else []
    while blocks:
        block = blocks.pop()
        unit = unit_of(x for row in block for x in row)
        H = [[x / unit for x in row] for row in block]
        if len(H) <= 2:
            values += [unit * value for value in _of_corner(H)]
        else:
            k = _step_until_split(H)
            blocks.append([[unit * x for x in row[:k]] for row in H[:k]])
            blocks.append([[unit * x for x in row[k:]] for row in H[k:]])
    return values


def _step_until_split(H: Rows) -> int:
    """Take steps until some H[k][k - 1] is negligible beside its neighbours, and return that k."""
    chance = random.Random(0)
    for step in range(1, _MOST_STEPS):
        below = [0.0, *(abs(H[k][k - 1]) for k in range(1, len(H))), 0.0]
        for k in reversed(range(1, len(H))):
            neighbours = abs(H[k - 1][k - 1]) + abs(H[k][k]) + below[k - 1] + below[k + 1]
            if below[k] <= EPSILON * neighbours:
                return k
        s, t = _of_corner(H)
        if step % _PATIENCE == 0:  # Halfway between two eigenvalues, a shift favours neither.
            s = H[-1][-1] + complex(chance.gauss(), chance.gauss()) * (below[-2] + below[-3])
            t = s.conjugate()
        _step(H, s, t)
    raise ArithmeticError("the QR algorithm did not settle: use eigenvalues(A.exact())")


def _step(H: Rows, s: complex, t: complex) -> None:
    """H becomes Q.T @ H @ Q, where (H - s I) @ (H - t I) = Q @ R.

    Francis saw that Q's first mirror is enough: restoring the Hessenberg form supplies the rest.
    """
    (a, b), (c, d), e = H[0][:2], H[1][:2], H[2][1]
    first_column = [((a - s) * (a - t)).real + b * c, c * ((a - s) + (d - t)).real, c * e]
    _reflect_both_sides(H, mirror(first_column), 0)
    _to_hessenberg(H)


def _to_hessenberg(H: Rows) -> Rows:
    """Clear each column below the subdiagonal, in place, and keep the eigenvalues."""
    for j in range(len(H) - 2):
        column = [row[j] for row in H[j + 1 :]]
        while column and column[-1] == 0:  # After a step there are only three entries to reflect.
            column.pop()
        _reflect_both_sides(H, mirror(column), j + 1)
        for row in H[j + 2 : j + 1 + len(column)]:
            row[j] = 0.0
    return H


def _reflect_both_sides(H: Rows, normal: list[float], start: int) -> None:
    """H becomes M @ H @ M for a mirror M. It is its own inverse, so the eigenvalues stay."""
    rows = H[start : start + len(normal)]
    along = [dot(column, normal) for column in zip(*rows)]
    for row, n in zip(rows, normal):
        row[:] = [x - 2 * n * y for x, y in zip(row, along)]
    for row in H:
        reflect(row, normal, start)


def _of_corner(H: Rows) -> list[complex]:
    """The eigenvalues of the last two rows and columns, by the quadratic formula."""
    if len(H) == 1:
        return [H[0][0]]
    (a, b), (c, d) = H[-2][-2:], H[-1][-2:]
    half = (a - d) / 2
    discriminant = half * half + b * c
    root = math.sqrt(abs(discriminant))
    if discriminant < 0:
        return [complex((a + d) / 2, root), complex((a + d) / 2, -root)]
    # (a + d) / 2 + root and (a + d) / 2 - root, in a form that cannot lose a small one.
    move = b * c / (half + math.copysign(root, half)) if half or root else 0.0
    return [a + move, d - move]


def _read_off(A: Matrix) -> tuple[list[complex], Matrix]:
    """The eigenvalues that need no work, and the rest of A.

    A diagonal entry that is alone in its row or its column is one, as in any triangle.
    """
    left, At = list(range(len(A))), A.T
    values: list[complex] = []
    while alone := [i for i in left if _is_alone(A, i, left) or _is_alone(At, i, left)]:
        values += [float(A[i, i]) for i in alone]
        left = [i for i in left if i not in alone]
    return values, Matrix([float(A[i, j]) for j in left] for i in left)


def _is_alone(A: Matrix, i: int, left: list[int]) -> bool:
    return not any(A[i, j] for j in left if j != i)
