"""The eigenvalues of a matrix of floats."""

from fromscratch._floats.repeats import with_repeats_joined
from fromscratch._guards import finite
from fromscratch._numerics.shifted_qr import shifted_qr
from fromscratch.linalg.eigh import eigh
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector


def float_eigenvalues(A: Matrix) -> list[complex]:
    """By the QR algorithm, or for a symmetric matrix by `eigh`, whose values are always real."""
    values = with_repeats_joined(_of_symmetric if A == A.T else shifted_qr, A)
    finite(Vector.of(map(abs, values)), "an eigenvalue")
    return values


def _of_symmetric(A: Matrix) -> Vector:
    return eigh(A).values
