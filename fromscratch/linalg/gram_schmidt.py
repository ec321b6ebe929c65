"""Gram-Schmidt: make columns perpendicular by taking away their shadows on each other."""

from fromscratch._guards import require_matrix, require_no_overflow
from fromscratch.linalg._directions import direction, share
from fromscratch.linalg.elimination import Elimination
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
    return QR(Q, Matrix(u.norm() * row for u, row in zip(us, R)))


def orthogonalize(A: Matrix) -> tuple[list[Vector], list[list[float]]]:
    """The perpendicular columns u, and for each the shares of the earlier ones taken from it."""
    require_matrix(A)
    advice = "Nothing is left of it to point in a new direction: drop it, or use qr(A)."
    work = Elimination(A).forward().require_independent(A, advice)
    us: list[Vector] = []
    shares: list[list[float]] = []
    for u in A.exact().T if work.exact else A.T:
        taken: list[float] = [0] * len(us)
        for _ in range(1 if work.exact else 2):  # In floats, a trace of each shadow survives once.
            for j, earlier in enumerate(us):
                amount = share(u, earlier)
                u = u - amount * earlier
                taken[j] += amount
        require_no_overflow(u, "the ratio of two columns")
        if not any(u):  # Independent only in digits that were lost beside much larger rows.
            raise ValueError(f"column {len(us)} vanished in rounding: use A.exact(), or qr(A)")
        us.append(u)
        shares.append(taken)
    return us, shares
