"""The numbers that vectors and matrices hold: int, float and Fraction.

Fractions with no float among them stay exact. The integers beside them become Fractions too,
because int / int would let a float in. For work on paper there are two more exact types, in
`notation/`: square roots, and polynomials in a letter. They count as Fractions do.
"""

import math
from collections.abc import Iterable
from fractions import Fraction
from numbers import Integral, Real
from typing import Any, TypeAlias, cast

__all__ = ["Scalar"]

Scalar: TypeAlias = float | Fraction
Number: TypeAlias = Any  # A Scalar or an Exact: which one, only the calculation shows.

KINDS: set[type] = {int, float, Fraction}


class Exact:
    """An exact number of our own. It defines +, * and `other / self`, and the rest follows."""

    def __init_subclass__(cls) -> None:
        KINDS.add(cls)  # Now vectors and matrices can hold it.

    def __add__(self, other: Number) -> Number:
        raise NotImplementedError

    def __mul__(self, other: Number) -> Number:
        raise NotImplementedError

    def __rtruediv__(self, other: Number) -> Number:
        raise NotImplementedError

    def __radd__(self, other: Number) -> Number:
        return self.__add__(other)

    def __rmul__(self, other: Number) -> Number:
        return self.__mul__(other)

    def __neg__(self) -> Number:
        return self * -1

    def __sub__(self, other: Number) -> Number:
        return self + -other

    def __rsub__(self, other: Number) -> Number:
        return -self + other

    def __truediv__(self, other: Number) -> Number:
        return self * (Fraction(1) / other)

    def __pow__(self, n: Number) -> Number:
        if not isinstance(n, int | Fraction) or n.denominator != 1:
            raise ValueError("a root or a letter can be raised only to a whole power")
        product: Number = math.prod([self] * abs(int(n)), start=Fraction(1))
        return product if n >= 0 else 1 / product

    def __bool__(self) -> bool:
        return self != 0  # type: ignore[comparison-overlap]  # A subclass may define ==.


def as_scalar(value: object) -> Scalar | None:
    """The value as a plain int, float or Fraction, or None if it is not a real number."""
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Fraction):
        return Fraction(value)
    if isinstance(value, Exact):
        return cast(Scalar, value)
    if isinstance(value, Real):
        return float(value)
    if getattr(value, "ndim", None) == 0 and hasattr(value, "item"):
        item = value.item()  # NumPy's truth values, and its arrays without dimensions.
        return as_scalar(item) if isinstance(item, Real) else None
    return None


def as_entries(values: Iterable[object]) -> list[float]:
    """A new list of the values, checked and converted for storing."""
    entries = list(values)
    kinds = set(map(type, entries))
    if not kinds <= KINDS:
        entries = [as_entry(value, position) for position, value in enumerate(entries)]
        kinds = set(map(type, entries))
    if int in kinds and are_exact(kinds):
        entries = [Fraction(entry) if isinstance(entry, int) else entry for entry in entries]
    # A Fraction does all that a float does here, and "float" keeps a learner's own types simple.
    return cast("list[float]", entries)


def as_entry(value: object, position: int) -> Scalar:
    """The value as a plain number, or a TypeError that names its position."""
    entry = as_scalar(value)
    if entry is None:
        advice = " Convert text with float(...) first." if isinstance(value, str) else ""
        raise TypeError(
            f"entries must be int, float or Fraction, but position {position} holds "
            f"{value!r:.60} (a {type(value).__name__}).{advice}"
        )
    return entry


def exact(value: Scalar | Exact) -> Fraction:
    """The number as it is written, so that 0.1 is 1/10 and not the float's binary value.

    >>> exact(0.1)
    Fraction(1, 10)
    """
    if isinstance(value, Exact):
        return cast(Fraction, value)
    if not is_finite(value):
        raise ValueError(f"{value} has no exact value: only finite numbers are Fractions")
    return Fraction(str(value) if isinstance(value, float) else value)


def is_exact(values: Iterable[Scalar]) -> bool:
    """Whether there are Fractions among the values, and no float."""
    return are_exact(set(map(type, values)))


def are_exact(kinds: set[type]) -> bool:
    """Likewise for the values' types."""
    return float not in kinds and not kinds <= {int}


def is_finite(value: Scalar) -> bool:
    """Whether the value is neither NaN nor infinite."""
    return not isinstance(value, float) or math.isfinite(value)


def power(base: float, exponent: float) -> float:
    """base ** exponent, refused where Python would answer with a complex number."""
    try:
        result: float | complex = base**exponent
    except OverflowError:
        raise OverflowError(f"({base}) ** {exponent} is too large for a float") from None
    if isinstance(result, complex):
        raise ValueError(
            f"({base}) ** {exponent} is not a real number: a negative base needs a whole exponent"
        )
    return result
