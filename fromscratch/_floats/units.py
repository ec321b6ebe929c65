"""Changes of unit and of origin, so that squaring neither overflows nor loses digits.

The unit is always a power of two, because dividing by one changes no digit.
"""

import math
import random
from collections.abc import Iterable
from fractions import Fraction

from fromscratch._floats.rounding import AGREEMENT, EPSILON
from fromscratch._guards import require_vector
from fromscratch.matrix import Matrix
from fromscratch.scalars import Scalar, is_exact
from fromscratch.vector import Vector


def unit_of(values: Iterable[Scalar]) -> float:
    """A power of two near the largest of the values.

    >>> unit_of([3, -20])
    16.0
    """
    return math.ldexp(0.5, math.frexp(max(map(math.fabs, values)))[1])


def is_extreme(v: Vector) -> bool:
    """Whether v is so large or so small that its squares come near the ends of the floats."""
    return not 1e-100 < unit_of(v.elements) < 1e100


def near_one(v: Vector) -> Vector:
    """v in a unit that brings it near 1. Fractions stay Fractions."""
    return v / (Fraction(unit_of(v)) if is_exact(v) else unit_of(v))


def direction(v: Vector) -> Vector:
    """v / v.norm(), for a v that is not zero."""
    v = near_one(v)
    return v / v.norm()


def generic_direction(n: int) -> Vector:
    """The same random direction every time. A tidy one like (1, 1) often misses an eigenvector."""
    generator = random.Random(0)
    v = Vector.of(generator.gauss(0, 1) for _ in range(n))
    return v / v.norm()


def kept_between(mean: float, x: Vector) -> float:
    """A mean lies between the least and the greatest of x. Mend one that floats pushed out."""
    if not isinstance(mean, float):
        return mean
    values = x.elements
    if not math.isfinite(mean):
        require_vector(x)  # Either x holds a NaN or an infinity, or only its sum has overflowed.
    if values[0] == values[-1] and min(values) == max(values):
        return float(values[0])  # (0.1 + 0.1 + 0.1) / 3 is not quite 0.1.
    return mean if math.isfinite(mean) else math.fsum(value / len(values) for value in values)


def recentered(d: Vector, x: Vector) -> Vector:
    """The deviations d of x from its mean, without the rounding of that mean.

    That is about EPSILON of a value, so it matters only if the values agree in their first digits.
    """
    first, value = d.elements[0], x.elements[0]
    if isinstance(first, float) and EPSILON * abs(value) > AGREEMENT * abs(first):
        return d - sum(d.elements) / len(d.elements)
    return d


def unit_of_spread(x: Vector) -> Scalar:
    """A unit in which the squares of x's deviations neither overflow nor vanish."""
    half_range = max(x.elements) / 2 - min(x.elements) / 2
    unit = unit_of([half_range or 1])
    return Fraction(unit) if isinstance(half_range, Fraction) else unit


def share(v: Vector, u: Vector) -> float:
    """(v @ u) / (u @ u): how many times u fits into v's shadow on it."""
    w = near_one(u)  # The size of this factor cancels.
    return (v @ w) / (u @ w)


def balance(A: Matrix) -> tuple[Matrix, Vector]:
    """A square A in units that make each row about as long as its column, and those units.

    The result is inverse(D) @ A @ D for D = diag(units), so it has A's eigenvalues. Rounding
    errors are a share of the largest entry, which is now about as small as it can be.
    """
    rows, units = [list(map(float, row)) for row in A], [1.0] * len(A)
    settled = False
    while not settled:
        settled = True
        for i, row in enumerate(rows):
            across, down = max(map(abs, row)), max(abs(other[i]) for other in rows)
            shift = int((math.log2(across) - math.log2(down)) / 2) if across and down else 0
            if shift:
                unit, diagonal, settled = 2.0**shift, row[i], False
                row[:] = [x / unit for x in row]
                for other in rows:
                    other[i] *= unit
                row[i], units[i] = diagonal, units[i] * unit
    return Matrix(rows), Vector.of(units)


def balanced_size(A: Matrix) -> float:
    """The largest entry of the balanced A: what the errors of its eigenvalues are a share of."""
    return max(row.norm(math.inf) for row in balance(A)[0])
