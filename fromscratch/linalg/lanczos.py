"""The largest eigenvalue of a symmetric matrix that is known only by what it does to a vector.

Power iteration computes v, H @ v, H @ H @ v, ... and keeps the last. Lanczos's method keeps
them all, and finds the best direction in their span: far fewer products for the same accuracy.
"""

from collections.abc import Callable

from fromscratch._floats.rounding import AGREEMENT, is_rounding
from fromscratch._floats.units import direction
from fromscratch._guards import finite
from fromscratch.linalg.eigh import eigh
from fromscratch.linalg.gram_schmidt import without_shadows
from fromscratch.linalg.power_iteration import generic_direction
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector

_SPAN = 20  # Directions kept at a time: with more, eigh would cost more than the products.


def largest_eigenvalue(times: Callable[[Vector], Vector], n: int, rounds: int = 30) -> float:
    """The largest eigenvalue of the symmetric n x n matrix H for which times(v) is H @ v.

    >>> round(largest_eigenvalue(lambda v: Matrix([[2, 1], [1, 2]]) @ v, 2), 12)
    3.0
    """
    value, v = 0.0, generic_direction(n)
    for _ in range(rounds):
        basis, images = _span(times, v)
        small = basis @ images.T  # H, as seen from inside the span.
        values, vectors = eigh((small + small.T) / 2)
        previous, value = value, values[-1]
        if len(basis) == n or abs(value - previous) <= AGREEMENT * abs(value):
            break
        v = vectors.column(-1) @ basis
    return value


def _span(times: Callable[[Vector], Vector], v: Vector) -> tuple[Matrix, Matrix]:
    """Perpendicular directions that span v, H @ v, H @ H @ v, ..., and H times each of them."""
    basis: list[Vector] = []
    images: list[Vector] = []
    while len(basis) < min(len(v), _SPAN):
        basis.append(direction(v))
        images.append(finite(times(basis[-1]), "the curvature of the cost"))
        v, _ = without_shadows(images[-1], basis)
        if is_rounding(v.norm(), images[-1].norm()):
            break
    return Matrix(basis), Matrix(images)
