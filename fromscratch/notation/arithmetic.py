"""Arithmetic on typed numbers. It keeps count of its work, so that no text can make it hang."""

from fractions import Fraction

from fromscratch.notation.linear import Linear
from fromscratch.notation.polynomial import Polynomial
from fromscratch.notation.surd import Surd, sqrt
from fromscratch.notation.tokens import quoted
from fromscratch.scalars import Number

MOST_DIGITS = 1000  # Python prints 4,300 at most, and Gram-Schmidt needs four times the input's.
HIGHEST_POWER = 1000
ROOT_DIGITS = 15  # Finding the squares in a longer number takes too long.
_MOST_WORK = 100_000  # In operations on short fractions.
_TOO_LONG = 10 ** (2 * MOST_DIGITS)  # The longest digits, with the highest exponent.


class Arithmetic:
    """Exact operations, which refuse to go past the limits. Use a new one for each text."""

    def __init__(self, roots: bool) -> None:
        self._allows_roots, self._work = roots, 0

    def number(self, digits: str) -> Fraction:
        """The exact value of 2, 0.5 or 1e-3."""
        exponent = digits.lower().partition("e")[2]
        if len(digits) > MOST_DIGITS or abs(int(exponent or 0)) > MOST_DIGITS:
            raise ValueError(
                f"{quoted(digits)} is not a number of at most {MOST_DIGITS:,} digits, which is the "
                "limit"
            )
        return Fraction(digits)

    def add(self, x: Number, y: Number) -> Number:
        self._count(_size(x) + _size(y))
        return _checked(x + y)

    def multiply(self, x: Number, y: Number) -> Number:
        self._count(_size(x) * _size(y))
        return _checked(x * y)

    def divide(self, x: Number, y: Number) -> Number:
        # Clearing each root from below the line can double the work.
        self._count(_size(x) * _size(y) ** 2 * 2 ** (len(fractions_in(y)) - 1))
        return _checked(x / y)

    def power(self, x: Number, n: Number) -> Number:
        """x^n, by squaring."""
        if not isinstance(n, Fraction) or n.denominator != 1 or abs(n) > HIGHEST_POWER:
            raise ValueError(
                f"an exponent must be a whole number, of size {HIGHEST_POWER:,} at most. For a "
                "square root, write sqrt(5)."
            )
        if x == 0 and n < 0:
            raise ValueError("a negative power of 0 is not a number: it divides by 0")
        result: Number = Fraction(1)
        for bit in f"{abs(n.numerator):b}":
            result = self.multiply(result, result)
            result = self.multiply(result, x) if bit == "1" else result
        return result if n >= 0 else self.divide(Fraction(1), result)

    def root(self, x: Number) -> Number:
        if not self._allows_roots:
            raise ValueError("only fractions can be used here, and no root or i")
        if not isinstance(x, Fraction | Surd):
            raise ValueError("a letter cannot stand under a root")
        if (largest := _largest(x)) >= 10**ROOT_DIGITS:
            raise ValueError(f"a number under a root may have {ROOT_DIGITS} digits at most")
        self._count(_MOST_WORK // 10 if isinstance(x, Surd) else round(largest ** (1 / 3)) // 10)
        return sqrt(x)

    def _count(self, work: int) -> None:
        self._work += work
        if self._work > _MOST_WORK:
            raise ValueError("working this out takes more arithmetic than the limit allows")


def _checked(x: Number) -> Number:
    if _largest(x) >= _TOO_LONG:
        raise ValueError(f"this leads to a number of over {MOST_DIGITS:,} digits, the limit")
    return x


def _size(x: Number) -> int:
    """How many short fractions it is worth. A term with a root takes about as long as three."""
    terms = len(fractions_in(x)) * (3 if isinstance(x, Surd) else 1)
    return terms * (1 + _largest(x).bit_length() // 500)


def _largest(x: Number) -> int:
    """The largest whole number that it is written with."""
    under_roots = [abs(n) for n in x.terms] if isinstance(x, Surd) else []
    return max(under_roots + [max(abs(c.numerator), c.denominator) for c in fractions_in(x)])


def fractions_in(x: Number) -> list[Fraction]:
    """The fractions that an exact number is written with."""
    match x:
        case Surd():
            return list(x.terms.values())
        case Polynomial():
            return [c for each in x.coefficients for c in fractions_in(each)]
        case Linear():
            return [c for each in x.weights.values() for c in fractions_in(each)]
    return [x if isinstance(x, Fraction) else Fraction(x)]
