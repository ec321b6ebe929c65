"""Power iteration: multiply by A again and again, and the largest eigenvalue takes over."""

from itertools import chain
from typing import NamedTuple

from fromscratch._floats.units import direction, generic_direction, unit_of
from fromscratch._guards import finite, require_count, require_number, require_square
from fromscratch._numerics.jacobi import sign_of
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector

__all__ = ["power_iteration"]


class Eigenpair(NamedTuple):
    """A @ vector == value * vector"""

    value: float
    vector: Vector


def power_iteration(A: Matrix, *, max_steps: int = 30_000, tolerance: float = 1e-12) -> Eigenpair:
    """The eigenvalue of A that is largest in size, and its eigenvector at length 1.

    >>> value, vector = power_iteration(Matrix([[2, 1], [1, 2]]))
    >>> print(f"{value:.3f} {vector:.3f}")
    3.000 (0.707, 0.707)

    If two different eigenvalues tie in size, neither takes over, and that is a ValueError.
    """
    require_square(A)
    require_count(max_steps, "max_steps")
    require_number(tolerance, "tolerance")
    unit = unit_of(chain(*A))
    A = A / unit
    value, v = 0.0, generic_direction(len(A))
    for _ in range(max_steps):
        w = A @ v
        previous, value = value, v @ w
        unsettled = max((w - value * v).norm(), abs(value - previous))
        if unsettled <= tolerance * w.norm() or not any(w):
            return Eigenpair(finite(value * unit, "an eigenvalue"), sign_of(v) * v)
        v = direction(w)
    raise ValueError(
        f"power iteration did not settle in {max_steps:,} steps. It needs one eigenvalue that is "
        "clearly larger in size than the rest; here the largest are complex, of opposite signs, "
        "or nearly tied. eigenvalues(A) finds them all, as eigh(A) does if A is symmetric."
    )
