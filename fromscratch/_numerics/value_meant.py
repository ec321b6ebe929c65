"""Which eigenvalue somebody means by a number that may be rounded."""

from typing import cast

from fromscratch._floats.kinds import kind_of
from fromscratch._floats.rounding import AGREEMENT, ROUNDING
from fromscratch._floats.units import balanced_size
from fromscratch._numerics.rounded_eigenspace import rounded_eigenspace
from fromscratch.matrix import Matrix
from fromscratch.scalars import Scalar, as_scalar, is_finite


def value_meant(A: Matrix, value: Scalar, values: list[complex]) -> float:
    """The one of A's eigenvalues that equals `value`, apart from rounding if there is any."""
    number = _real_number(value)
    if number in values:
        return values[values.index(number)].real
    nearest = min(values, key=lambda t: abs(t - number))
    is_rounded = kind_of(A) is float or isinstance(number - nearest, float)
    if is_rounded and abs(number - nearest) <= _allowance(A, nearest.real):
        return nearest.real
    raise ValueError(
        f"{value} is not an eigenvalue of A, so only the zero vector has A @ v == {value} * v. "
        f"The nearest is {nearest}; eigenvalues(A) gives them all, to every digit."
    )


def _allowance(A: Matrix, value: float) -> float:
    """How far apart two calculations of this eigenvalue can come out.

    It is v @ A @ v for its eigenvector v, so what counts is the size of the terms of that sum.
    """
    v = abs(rounded_eigenspace(A, float(value), [float(value)]).column(0))
    return len(A) * (AGREEMENT * (v @ abs(A) @ v) + ROUNDING * balanced_size(A))


def _real_number(value: Scalar) -> float:
    if isinstance(value, complex) and value.imag:
        raise ValueError(
            f"the value {value:.6g} is complex, and so are its eigenvectors, but a Matrix holds "
            "only real numbers. Give one of the real eigenvalues."
        )
    number = as_scalar(value.real if isinstance(value, complex) else value)
    if number is None or not is_finite(number):
        error = TypeError if number is None else ValueError
        raise error(f"the value must be one finite number, but it is {value!r:.60}")
    return cast(float, number)  # A Fraction passes for a float, as in a Vector.
