"""Gram-Schmidt: make columns perpendicular by taking away their shadows on each other."""

from collections.abc import Sequence

from fromscratch._floats.kinds import kind_of
from fromscratch._floats.units import direction, share
from fromscratch._guards import finite, require_matrix
from fromscratch.linalg.elimination import echelon, require_pivots
from fromscratch.linalg.qr import QR
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector

__all__ = ["gram_schmidt"]


def gram_schmidt(A: Matrix) -> QR:
    """A = Q @ R, where Q's columns are A's, made perpendicular and then of length 1.

    >>> Q, R = gram_schmidt(Matrix([[3, 1], [4, 3]]))
    >>> print(f"{Q:.2f}")
    [0.60  -0.80]
    [0.80   0.60]

    The columns must be independent. `qr` takes any matrix.
    """
    us, shares = orthogonalize(A)
    Q = Matrix.from_columns(direction(u) for u in us)
    # Column k of A is u_k plus its shares of the earlier u, and u_j is |u_j| times column j of Q.
    R = Matrix.from_columns([*row, 1] + [0] * (len(us) - len(row) - 1) for row in shares)
    return QR(Q, finite(Matrix(u.norm() * row for u, row in zip(us, R)), "the length of a column"))


def orthogonalize(A: Matrix) -> tuple[list[Vector], list[list[float]]]:
    """The perpendicular columns u, and for each the shares of the earlier ones taken from it."""
    require_matrix(A)
    rows = echelon(A)
    require_pivots(
        rows, A, "Nothing is left of it to point in a new direction: drop it, or use qr(A)."
    )
    us: list[Vector] = []
    shares: list[list[float]] = []
    in_floats = isinstance(rows[0][0], float)  # Fractions, if elimination could afford them.
    for a in (A.map(float) if in_floats else A.exact()).T:
        u, taken = without_shadows(a, us)
        if not any(u):  # Independent only in digits that were lost beside much larger rows.
            raise ValueError(f"column {len(us)} vanished in rounding: use A.exact(), or qr(A)")
        us.append(finite(u, "the ratio of two columns"))
        shares.append(taken)
    return us, shares


def without_shadows(v: Vector, us: Sequence[Vector]) -> tuple[Vector, list[float]]:
    """What is left of v at right angles to the perpendicular us, and how much of each was taken."""
    taken: list[float] = [0] * len(us)
    for _ in range(2 if kind_of(v) is float else 1):  # In floats, a trace of each survives once.
        for j, u in enumerate(us):
            amount = share(v, u)  # (v @ u) / (u @ u)
            v = v - amount * u
            taken[j] += amount
    return v, taken
