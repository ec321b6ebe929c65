"""The numbers that vectors and matrices hold: int, float and Fraction.

Fractions with no float among them stay exact. The integers beside them become Fractions too,
because int / int would let a float in.
"""

import math
from collections.abc import Iterable
from fractions import Fraction
from numbers import Integral, Real
from typing import TypeAlias, cast

__all__ = ["Scalar"]

Scalar: TypeAlias = float | Fraction

KINDS = frozenset({int, float, Fraction})


def as_scalar(value: object) -> Scalar | None:
    """The value as a plain int, float or Fraction, or None if it is not a real number."""
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Fraction):
        return Fraction(value)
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
    if kinds == {int, Fraction}:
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


def exact(value: Scalar) -> Fraction:
    """The number as it is written, so that 0.1 is 1/10 and not the float's binary value.

    >>> exact(0.1)
    Fraction(1, 10)
    """
    if not is_finite(value):
        raise ValueError(f"{value} has no exact value: only finite numbers are Fractions")
    return Fraction(str(value) if isinstance(value, float) else value)


def is_exact(values: Iterable[Scalar]) -> bool:
    """Whether there are Fractions among the values, and no float."""
    kinds = set(map(type, values))
    return Fraction in kinds and float not in kinds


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
