"""Eigenvalues: the numbers t with A @ v == t * v for some v that is not zero.

Then t I - A sends v to zero, so the eigenvalues are the roots of det(t I - A). That is the way to
find them in exact arithmetic. In floats a polynomial's roots are too sensitive to the rounding of
its coefficients, and the QR algorithm works on the matrix itself.
"""

import math
from fractions import Fraction
from itertools import chain
from typing import Any

from fromscratch._floats.kinds import kind_of
from fromscratch._guards import require_square
from fromscratch._numerics.float_eigenvalues import float_eigenvalues
from fromscratch._numerics.sturm import roots
from fromscratch.linalg.geometry import trace
from fromscratch.matrix import Matrix
from fromscratch.scalars import Exact, Number, exact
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
    d = _common_denominator(A)
    B = (d * A.exact()).map(_int_if_whole)
    coefficients = Vector.of(c / Fraction(d**k) for k, c in enumerate(_faddeev_leverrier(B)))
    try:
        return coefficients if kind_of(A) is Fraction else coefficients.map(kind_of(A))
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
    kind = kind_of(A)
    if kind is float or any(isinstance(x, Exact) for x in chain(*A)):  # Such as sqrt(2).
        values: list[Any] = float_eigenvalues(A.map(float))
    else:
        values = roots(characteristic_polynomial(A), _common_denominator(A))
        values = [kind(t) if isinstance(t, Fraction) else t for t in values]
    return sorted(values, key=lambda t: (t.real, t.imag))


def _faddeev_leverrier(A: Matrix) -> list[Number]:
    """The characteristic polynomial of an exact matrix, from traces.

    Start from M = I. The k-th coefficient is c = -trace(A @ M) / k, and the next M is A @ M + c I.
    """
    identity = M = Matrix.identity(len(A))
    coefficients = [1]
    for k in range(1, len(A) + 1):
        AM = A @ M
        coefficients.append(_int_if_whole(-trace(AM) / Fraction(k)))
        M = AM + coefficients[-1] * identity
    return coefficients


def _common_denominator(A: Matrix) -> int:
    """The least d for which d * A is whole numbers. Its eigenvalues are d times those of A."""
    return math.lcm(*(exact(x).denominator for x in chain(*A) if not isinstance(x, Exact)))


def _int_if_whole(x: Number) -> Number:
    """Integers are quicker than Fractions."""
    return int(x) if isinstance(x, Fraction) and x.denominator == 1 else x
