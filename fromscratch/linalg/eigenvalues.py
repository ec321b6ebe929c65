"""Eigenvalues: the numbers t with A @ v == t * v for some v that is not zero.

Then t I - A sends v to zero, so the eigenvalues are the roots of det(t I - A). That is the way to
find them in exact arithmetic. In floats a polynomial's roots are too sensitive to the rounding of
its coefficients, and the QR algorithm works on the matrix itself.
"""

import math
from fractions import Fraction
from functools import lru_cache
from itertools import chain
from typing import Any

from fromscratch._floats.kinds import kind_of
from fromscratch._floats.repeats import with_repeats_joined
from fromscratch._guards import finite, require_square
from fromscratch._numerics.shifted_qr import shifted_qr
from fromscratch._numerics.sturm import roots
from fromscratch.linalg.eigh import eigh
from fromscratch.linalg.geometry import trace
from fromscratch.matrix import Matrix
from fromscratch.scalars import exact
from fromscratch.vector import Vector

__all__ = ["characteristic_polynomial", "eigenvalues"]

_NOT_SQUARE = "A @ v must be as long as v to be a multiple of it. For other shapes, see svd(A)."


def characteristic_polynomial(A: Matrix) -> Vector:
    """The coefficients of det(t I - A), highest power first.

    >>> characteristic_polynomial(Matrix([[4, 1], [2, 3]]))  # t^2 - 7 t + 10
    Vector(1, -7, 10)

    They are exact for integers and Fractions. Floats are read as written, and rounded at the end.
    """
    require_square(A, _NOT_SQUARE)
    B, d = _whole_numbers(A)
    coefficients = (Fraction(c, d**k) for k, c in enumerate(_faddeev_leverrier(B)))
    try:
        return Vector.of(map(kind_of(A), coefficients))
    except OverflowError:
        raise OverflowError("a coefficient is too large for a float: use A.exact()") from None


def eigenvalues(A: Matrix) -> list[Any]:
    """All n eigenvalues of an n x n matrix, with repeats, by real and then by imaginary part.

    >>> eigenvalues(Matrix([[4, 1], [2, 3]])), eigenvalues(Matrix([[1, -2], [2, 1]]))
    ([2, 5], [(1-2j), (1+2j)])

    Only those that are not real are `complex`. For integers and Fractions the rational ones are
    exact, and the others are floats.
    """
    require_square(A, _NOT_SQUARE)
    return list(_eigenvalues(tuple(map(tuple, A)), kind_of(A).__name__))


@lru_cache(maxsize=1)  # `eigenspace` asks again for each eigenvalue of the same matrix.
def _eigenvalues(rows: tuple[tuple[float, ...], ...], kind: str) -> list[Any]:
    A = Matrix(rows)
    values = _in_floats(A) if kind == "float" else _exactly(A)
    return sorted(values, key=lambda t: (t.real, t.imag))


def _exactly(A: Matrix) -> list[Any]:
    """The roots of the characteristic polynomial."""
    B, d = _whole_numbers(A)
    try:
        values = roots(_faddeev_leverrier(B), d)
    except OverflowError:
        raise OverflowError("an eigenvalue is not rational, and too large for a float") from None
    kind = kind_of(A)
    return [kind(t) if isinstance(t, Fraction) else t for t in values]


def _in_floats(A: Matrix) -> list[complex]:
    """By the QR algorithm, or for a symmetric matrix by `eigh`, whose values are always real."""
    values = with_repeats_joined(_of_symmetric if A == A.T else shifted_qr, A)
    finite(Vector.of(map(abs, values)), "an eigenvalue")
    return values


def _faddeev_leverrier(A: Matrix) -> list[int]:
    """The characteristic polynomial of a matrix of integers, from traces.

    Start from M = I. The k-th coefficient is c = -trace(A @ M) / k, and the next M is A @ M + c I.
    """
    identity = M = Matrix.identity(len(A))
    coefficients = [1]
    for k in range(1, len(A) + 1):
        AM = A @ M
        coefficients.append(int(-trace(AM) // k))
        M = AM + coefficients[-1] * identity
    return coefficients


def _whole_numbers(A: Matrix) -> tuple[Matrix, int]:
    """d * A in integers, and the common denominator d. Its eigenvalues are d times A's."""
    d = math.lcm(*(exact(x).denominator for x in chain(*A)))
    return (d * A.exact()).map(int), d


def _of_symmetric(A: Matrix) -> Vector:
    return eigh(A).values
