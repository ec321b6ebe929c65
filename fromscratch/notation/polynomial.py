"""Polynomials in one letter, such as k^2 - 16: for a parameter, and for det(lambda I - A).

>>> k = Polynomial([0, 1], "k")
>>> p = (k - 4) * (k + 4)
>>> print(p, p.degree, p(5), sep=", ")
k^2 - 16, 2, 9
>>> p - k**2  # An answer with no letter left in it is a number.
Fraction(-16, 1)
"""

from collections.abc import Iterable
from fractions import Fraction
from itertools import zip_longest

from fromscratch.notation._terms import added
from fromscratch.notation.setting import LATEX
from fromscratch.scalars import Exact, Number, as_scalar

__all__ = ["Polynomial"]


class Polynomial(Exact):
    """c[0] + c[1] k + c[2] k^2 + ..., for the `coefficients` c and the `letter` k."""

    def __init__(self, coefficients: Iterable[Number], letter: str = "x") -> None:
        c = [Fraction(x) if isinstance(x, int) else x for x in coefficients]
        while c and c[-1] == 0:
            c.pop()
        self.coefficients: tuple[Number, ...] = tuple(c)
        self.letter = letter

    @property
    def degree(self) -> int:
        """The highest power of the letter."""
        return len(self.coefficients) - 1

    def __call__(self, x: Number) -> Number:
        """The value when the letter is x, by Horner's rule: c0 + x (c1 + x (c2 + ...))."""
        value: Number = Fraction(0)
        for c in reversed(self.coefficients):
            value = c + x * value
        return value

    def __add__(self, other: Number) -> Number:
        if as_scalar(other) is None:
            return NotImplemented
        pairs = zip_longest(self.coefficients, self._coefficients_of(other), fillvalue=0)
        return self._number(a + b for a, b in pairs)

    def __mul__(self, other: Number) -> Number:
        if as_scalar(other) is None:
            return NotImplemented
        theirs = self._coefficients_of(other)
        product: list[Number] = [0] * (len(self.coefficients) + len(theirs))
        for i, a in enumerate(self.coefficients):
            for j, b in enumerate(theirs):
                product[i + j] += a * b  # a k^i times b k^j
        return self._number(product)

    def __divmod__(self, other: Number) -> tuple[Number, Number]:
        """Long division: the quotient, and a remainder of lower degree than `other`."""
        divisor, rest = self._coefficients_of(other), list(self.coefficients)
        quotient: list[Number] = []
        for power in reversed(range(len(rest) - len(divisor) + 1)):
            quotient.insert(0, rest.pop() / divisor[-1])
            for j, c in enumerate(divisor[:-1]):
                rest[power + j] -= quotient[0] * c
        return self._number(quotient), self._number(rest)

    def __truediv__(self, other: Number) -> Number:
        """The quotient, if the division leaves no remainder."""
        if as_scalar(other) is None:
            return NotImplemented
        quotient, remainder = divmod(self, other)
        if remainder != 0:
            raise ValueError(f"dividing by an expression in {self.letter} gives no polynomial")
        return quotient

    def __rtruediv__(self, other: Number) -> Number:
        return Polynomial([other], self.letter) / self

    def __float__(self) -> float:
        raise TypeError(
            f"this needs numbers, but {self} holds a letter: give {self.letter} a value"
        )

    def __eq__(self, other: object) -> bool:
        if self.degree < 1:
            return bool(self(0) == other)
        return isinstance(other, Polynomial) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self(0) if self.degree < 1 else self.coefficients)

    def __str__(self) -> str:
        powers = ["", self.letter, *(f"{self.letter}^{n}" for n in range(2, self.degree + 1))]
        terms = [(c, power) for c, power in zip(self.coefficients, powers) if c]
        falling, rising = added(reversed(terms)), added(terms)
        is_difference = len(terms) == 2 and falling.startswith("-") and not rising.startswith("-")
        return rising if is_difference else falling  # 1 - k, and not -k + 1.

    def _repr_latex_(self) -> str:
        return f"${LATEX.formula(str(self))}$"

    def __repr__(self) -> str:
        return f"Polynomial({list(self.coefficients)}, {self.letter!r})"

    def _coefficients_of(self, other: Number) -> tuple[Number, ...]:
        if not isinstance(other, Polynomial):
            return (other,)
        if other.letter != self.letter:
            raise ValueError(
                f"only one letter can be used, but here are {self.letter} and {other.letter}"
            )
        return other.coefficients

    def _number(self, coefficients: Iterable[Number]) -> Number:
        """The Polynomial with these coefficients, or the number if no letter is left."""
        p = Polynomial(coefficients, self.letter)
        return p if p.degree > 0 else p(0)
