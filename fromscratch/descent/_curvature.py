"""The largest eigenvalue of a Hessian that is known only by what it does to a vector.

Power iteration computes v, H @ v, H @ H @ v, ... and keeps the last. Lanczos's method keeps
them all, and finds the best direction in their span: far fewer products for the same accuracy.
"""

from collections.abc import Callable

from fromscratch._guards import require_no_overflow
from fromscratch.linalg._directions import direction
from fromscratch.linalg.eigh import eigh
from fromscratch.linalg.power_iteration import generic_direction
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector

_SPAN = 20  # With up to this many parameters, one round covers every direction.


def largest_eigenvalue(times: Callable[[Vector], Vector], n: int, rounds: int = 30) -> float:
    """The largest eigenvalue of the symmetric n x n matrix H for which times(v) is H @ v."""
    value, v = 0.0, generic_direction(n)
    for _ in range(rounds):
        basis, images = _span(times, v)
        small = basis @ images.T  # H, as seen from inside the span.
        values, vectors = eigh((small + small.T) / 2)
        gain, value = values[-1] - value, values[-1]
        if len(basis) == n or gain <= 1e-12 * value:
            break
        v = vectors.column(-1) @ basis
    return value


def _span(times: Callable[[Vector], Vector], v: Vector) -> tuple[Matrix, Matrix]:
    """Perpendicular directions that span v, H @ v, H @ H @ v, ..., and H times each of them."""
    basis: list[Vector] = []
    images: list[Vector] = []
    while len(basis) < min(len(v), _SPAN):
        basis.append(direction(v))
        v = times(basis[-1])
        require_no_overflow(v, "the curvature of the cost")
        images.append(v)
        for u in basis + basis:  # Gram-Schmidt, twice for the sake of rounding.
            v = v - (v @ u) * u
        if v.norm() <= 1e-13 * images[-1].norm():
            break
    return Matrix(basis), Matrix(images)
