"""Softmax: a score for each class becomes a probability for each class."""

import math
from typing import overload

from fromscratch._guards import require_vector
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector

__all__ = ["softmax"]


@overload
def softmax(z: Vector) -> Vector: ...
@overload
def softmax(z: Matrix) -> Matrix: ...
def softmax(z: Vector | Matrix) -> Vector | Matrix:
    """exp(z) / sum(exp(z)): numbers from 0 to 1 that add up to 1. A Matrix goes row by row.

    >>> softmax(Vector(1000, 1000, 0))
    Vector(0.5, 0.5, 0.0)
    """
    if isinstance(z, Matrix):
        return Matrix(softmax(row) for row in z)
    require_vector(z, "z")
    # exp(1000) overflows. Subtracting one number from every score leaves the ratios the same.
    powers = (z - max(z)).map(math.exp)
    return powers / math.fsum(powers)
