"""Exact square roots: numbers such as (1 + sqrt(5))/2 and 2 + i.

A surd is a sum of rational multiples of square roots, and i is the root of -1. With every square
taken out of the roots, as in sqrt(12) = 2 sqrt(3), each number can be written in only one way. So
two surds are equal exactly when their terms are, and nothing is ever rounded.

>>> golden = (1 + sqrt(5)) / 2
>>> print(golden * golden, 1 / golden)
(3 + sqrt(5))/2 (-1 + sqrt(5))/2
>>> (2 + I) * (2 - I)  # An answer with no root left in it is a Fraction.
Fraction(5, 1)
"""

import math
from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import total_ordering

from fromscratch.notation._terms import added
from fromscratch.notation.setting import LATEX
from fromscratch.scalars import Exact, Number

__all__ = ["I", "Surd", "sqrt"]

_MOST_TERMS = 32  # Each new root can double the number of terms in a product.
_LARGEST_DIVISOR = 100_000  # The search for squares under a root stops here.


@total_ordering
class Surd(Exact):
    """The sum of c * sqrt(n) for each n: c in `terms`. Make one with `sqrt` and `I`.

    >>> (1 + sqrt(12)).terms
    {1: Fraction(1, 1), 3: Fraction(2, 1)}
    """

    def __init__(self, terms: Mapping[int, Fraction | int]) -> None:
        """No n may have a square as a factor. The rational term is put first, and i last."""
        order = sorted(terms, key=lambda n: (n < 0, abs(n)))
        self.terms = {n: Fraction(terms[n]) for n in order if terms[n]}
        if len(self.terms) > _MOST_TERMS:
            raise OverflowError(
                f"this leads to a sum of over {_MOST_TERMS} roots, which is the limit"
            )

    def __add__(self, other: Number) -> Number:
        if isinstance(other, float | complex):
            return self._rounded() + other
        if not isinstance(other, int | Fraction | Surd):
            return NotImplemented
        ours, theirs = self.terms, _terms(other)
        return _number({n: ours.get(n, 0) + theirs.get(n, 0) for n in ours | theirs})

    def __mul__(self, other: Number) -> Number:
        if isinstance(other, float | complex):
            return self._rounded() * other
        if not isinstance(other, int | Fraction | Surd):
            return NotImplemented
        product: dict[int, Fraction] = defaultdict(Fraction)
        for m, a in self.terms.items():
            for n, b in _terms(other).items():
                shared = math.gcd(m, n)  # sqrt(6) sqrt(10) = 2 sqrt(15)
                sign = -1 if m < 0 and n < 0 else 1  # i i = -1
                product[m * n // shared**2] += sign * shared * a * b
        return _number(product)

    def __rtruediv__(self, other: Number) -> Number:
        """Clear the roots from below the line, one at a time: 1/(a + b) = (a - b)/(a^2 - b^2)."""
        partner = self._with_one_root_negated()
        return other * partner / (self * partner)

    def _with_one_root_negated(self) -> Number:
        """a - b sqrt(p) for a + b sqrt(p), where neither a nor b holds sqrt(p)."""
        if self.imag:
            return self.conjugate()
        p = max(self.terms, default=1)
        for n in self.terms:  # Make p so small that each n holds all of it or none of it.
            p = math.gcd(p, n) if math.gcd(p, n) > 1 else p
        return _number({n: -c if n % p == 0 else c for n, c in self.terms.items()})

    # As a complex number

    @property
    def real(self) -> Number:
        """The a of a + b i."""
        return _number({n: c for n, c in self.terms.items() if n > 0})

    @property
    def imag(self) -> Number:
        """The b of a + b i."""
        return _number({-n: c for n, c in self.terms.items() if n < 0})

    def conjugate(self) -> Number:
        """a - b i for a + b i."""
        return self.real - self.imag * I

    # Comparing

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Surd):
            return self.terms == other.terms
        return set(self.terms) <= {1} and self.terms.get(1, 0) == other

    def __hash__(self) -> int:
        return hash(self.terms.get(1, 0) if set(self.terms) <= {1} else tuple(self.terms.items()))

    def __lt__(self, other: Number) -> bool:
        difference = self - other
        return bool((difference._nearby() if isinstance(difference, Surd) else difference) < 0)

    def __abs__(self) -> Number:
        """The distance from 0. It is exact for a real number, and otherwise a float."""
        return abs(complex(self)) if self.imag else max(self, -self)

    # Rounding

    def _nearby(self) -> Fraction:
        """A fraction with the same sign and first 20 digits, however nearly the terms cancel."""
        if self.imag:
            raise TypeError("a number with i in it is not real: it has no order, and is no float")
        scale = 10**30
        while True:  # Each whole root is less than 1 too small, so the error is known.
            total: Number = sum(c * math.isqrt(n * scale**2) for n, c in self.terms.items())
            if abs(total) >= 10**20 * sum(abs(c) for c in self.terms.values()):
                return Fraction(total, scale)
            scale *= scale

    def __float__(self) -> float:
        return float(self._nearby())

    def __complex__(self) -> complex:
        return complex(float(self.real), float(self.imag))

    def _rounded(self) -> complex:
        return complex(self) if self.imag else float(self)

    def __str__(self) -> str:
        below = math.lcm(*(c.denominator for c in self.terms.values()))
        above = added((c * below, _name(n)) for n, c in self.terms.items())
        if below == 1:
            return above
        return f"({above})/{below}" if len(self.terms) > 1 else f"{above}/{below}"

    def _repr_latex_(self) -> str:
        return f"${LATEX.formula(str(self))}$"

    def __format__(self, spec: str) -> str:
        return format(self._rounded(), spec) if spec else str(self)

    def __repr__(self) -> str:
        return f"Surd({self.terms})"


I: Number = Surd({-1: 1})  # noqa: E741


def sqrt(x: Number) -> Number:
    """The exact square root of an int, a Fraction or a Surd.

    >>> sqrt(Fraction(9, 4)), sqrt(8) == 2 * sqrt(2), sqrt(-4) == 2 * I
    (Fraction(3, 2), True, True)
    >>> sqrt(3 + 2 * sqrt(2)) == 1 + sqrt(2)
    True

    Most roots of surds are no surds, and then a ValueError says so.
    """
    if not isinstance(x, int | Fraction | Surd):
        raise TypeError(f"an exact root needs an int, a Fraction or a Surd, but this is {x!r:.60}")
    if not x.imag and x < 0:
        return I * sqrt(-x)
    if not isinstance(x, Surd):
        return _whole_root(x.numerator) / _whole_root(x.denominator)
    # (p + q)^2 = a + b, if p^2 and q^2 are (a + d)/2 and (a - d)/2, where d^2 = a^2 - b^2.
    a = x.terms.get(1, Fraction(0))
    square = a * a - (x - a) ** 2
    if isinstance(square, Fraction) and isinstance(d := sqrt(square), Fraction):
        p, q = sqrt((a + d) / 2), sqrt((a - d) / 2)
        return p + q if (p + q) ** 2 == x else p - q
    raise ValueError(
        "this root has another root inside it, and cannot be written as a sum of roots"
    )


def _whole_root(n: int) -> Number:
    """sqrt(n) with each square taken out: sqrt(72) = 6 sqrt(2)."""
    outside, inside, p = 1, 1, 2
    while p**3 <= n and p <= _LARGEST_DIVISOR:
        if n % p != 0:
            p += 1
        elif n % (p * p) == 0:
            n, outside = n // (p * p), outside * p
        else:
            n, inside = n // p, inside * p
    if math.isqrt(n) ** 2 == n:
        return _number({inside: outside * math.isqrt(n)})
    if p**3 <= n:  # Otherwise n has at most two prime factors, and they differ.
        raise OverflowError("a number under a root is too long to simplify: the limit is 15 digits")
    return _number({inside * n: outside})


def _name(n: int) -> str:
    return {1: "", -1: "i"}.get(n, f"sqrt({n})" if n > 0 else f"i*sqrt({-n})")


def _terms(x: "int | Fraction | Surd") -> dict[int, Fraction]:
    return x.terms if isinstance(x, Surd) else {1: Fraction(x)}


def _number(terms: Mapping[int, Fraction | int]) -> Number:
    """The Surd with these terms, or the Fraction if no root is left."""
    x = Surd(terms)
    return x.terms.get(1, Fraction(0)) if set(x.terms) <= {1} else x
