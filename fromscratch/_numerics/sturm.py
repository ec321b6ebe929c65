"""The roots of a polynomial with whole coefficients, the first of which is 1.

A polynomial is the list of its coefficients, highest power first: [1, -5, 6] is x^2 - 5x + 6.
Such a polynomial's rational roots are all whole numbers. They could be sought among the divisors
of its last coefficient, but factoring is slow, so they are cornered by halving an interval.
Integers do not round: whether a root is real, whole or repeated is never in doubt.
"""

import cmath
import math
from collections.abc import Iterable
from fractions import Fraction
from itertools import pairwise
from typing import Any, TypeAlias

from fromscratch._floats.rounding import AGREEMENT, is_rounding

Polynomial: TypeAlias = list[int]

_MOST_ROUNDS = 2000  # Of Newton's method. Twenty are usual; roots of very unlike sizes need more.


def roots(coefficients: Iterable[Any], d: int = 1) -> list[Any]:
    """All the roots, with repeats: Fractions where rational, and otherwise float or complex.

    >>> roots([1, -4, 4]), roots([1, 0, -2]), roots([1, 0, Fraction(1, 4)], 2)
    ([Fraction(2, 1), Fraction(2, 1)], [-1.4142135623730951, 1.4142135623730951], [0.5j, -0.5j])

    Coefficient k times d**k must be whole. Those numbers are the polynomial of d times the roots.
    """
    try:
        return _roots([int(c * d**k) for k, c in enumerate(coefficients)], d)
    except OverflowError:
        raise OverflowError("an eigenvalue is not rational, and too large for a float") from None


def _roots(p: Polynomial, d: int) -> list[Any]:
    """p's roots over d. Dividing comes before rounding, since p's own roots can be huge."""
    found: list[Any] = []
    while len(p) > 1:
        chain = _sturm_chain(p)
        repeats = chain[-1] if chain[-1][0] > 0 else [-c for c in chain[-1]]  # gcd(p, p')
        each_once, _ = _divide(p, repeats)
        real = sorted(_narrow(each_once, *interval, d) for interval in _isolate(chain))
        found += real + _complex_roots(each_once, real, d)
        p = repeats
    return found


def _derivative(p: Polynomial) -> Polynomial:
    return [c * power for c, power in zip(p, range(len(p) - 1, 0, -1))]


def _divide(p: Polynomial, q: Polynomial) -> tuple[Polynomial, Polynomial]:
    """Long division, which must come out in whole numbers: the quotient and the remainder."""
    quotient = []
    while len(p) >= len(q):
        quotient.append(p[0] // q[0])
        p = [a - quotient[-1] * b for a, b in zip(p[1:], q[1:])] + p[len(q) :]
    while p and p[0] == 0:
        p = p[1:]
    return quotient, p


def _value(p: Polynomial, x: Fraction, y: Fraction = Fraction(0)) -> tuple[int, int, int]:
    """p(x + iy) by Horner's rule, as (real part, imaginary part, their positive denominator)."""
    d = math.lcm(x.denominator, y.denominator)
    a, b = int(x * d), int(y * d)
    real, imaginary, denominator = p[0], 0, 1
    for c in p[1:]:
        denominator *= d
        real, imaginary = real * a - imaginary * b + c * denominator, real * b + imaginary * a
    return real, imaginary, denominator


def _bound(p: Polynomial) -> int:
    """A power of two beyond every root: out there the first term outweighs all the others."""
    return 2 << max(math.ceil(c.bit_length() / k) for k, c in enumerate(p[1:], 1))


# Real roots


def _sturm_chain(p: Polynomial) -> list[Polynomial]:
    """p, p', and then minus the remainder of the last two, as in Euclid's algorithm.

    Only signs matter, so each is multiplied to divide evenly, and then cut down to lowest terms.
    """
    chain, following = [p], _derivative(p)
    while following:
        common = math.gcd(*following)
        chain.append([c // common for c in following])
        a, b = chain[-2:]
        factor = abs(b[0]) ** (len(a) - len(b) + 1)
        _, following = _divide([-factor * c for c in a], b)
    return chain


def _isolate(chain: list[Polynomial]) -> list[tuple[Fraction, Fraction]]:
    """An interval around each real root.

    Sturm's theorem: as x passes a root, the chain's values lose one change of sign.
    """

    def changes(x: Fraction) -> int:
        signs = [value > 0 for p in chain if (value := _value(p, x)[0])]
        return sum(a != b for a, b in pairwise(signs))

    # With a third in them, no end and no middle is ever whole, so none is ever a root.
    low, high = (Fraction(1, 3) + sign * 2 * _bound(chain[0]) for sign in (-1, 1))
    intervals, waiting = [], [(low, changes(low), high, changes(high))]
    while waiting:
        low, before, high, after = waiting.pop()
        if before - after == 1:
            intervals.append((low, high))
        elif before - after > 1:
            middle = (low + high) / 2
            there = changes(middle)
            waiting += [(low, before, middle, there), (middle, there, high, after)]
    return intervals


def _narrow(p: Polynomial, low: Fraction, high: Fraction, d: int) -> float | Fraction:
    """The interval's one root, over d: halve it until a whole number fits, or one float is left."""
    rising = _value(p, high)[0] > 0
    while True:
        if high - low < 1:
            whole = math.floor(high)
            if whole > low and _value(p, Fraction(whole))[0] == 0:
                return Fraction(whole, d)
            if float(low / d) == float(high / d):
                return float(low / d)
        middle = (low + high) / 2
        low, high = (low, middle) if (_value(p, middle)[0] > 0) == rising else (middle, high)


# The others


def _complex_roots(p: Polynomial, real: list[Any], d: int) -> list[complex]:
    """Newton's method from a ring of guesses, each pushed away from the others (Aberth's way)."""
    count, radius = len(p) - 1 - len(real), _bound(p)
    guesses = [cmath.rect(radius / (2 * d), (2 * math.pi * k + 1) / count) for k in range(count)]
    p = [c * d ** (len(p) - 1 - k) for k, c in enumerate(p)]  # p(d x), whose roots are p's over d.
    slope = _derivative(p)
    moving = set(range(count))
    for _ in range(_MOST_ROUNDS):
        for k in sorted(moving):
            z = guesses[k]
            newton = _ratio(p, slope, z)
            step = newton / (1 - newton * sum(1 / (z - w) for w in real + guesses if w != z))
            guesses[k] = z - step
            if is_rounding(abs(guesses[k] - z), abs(z.imag)):
                moving.remove(k)
    upper = sorted(guesses, key=lambda z: -z.imag)[: count // 2]
    # A real part that is on its way to 0 is by now far below rounding.
    upper = [complex(0, z.imag) if is_rounding(z.real, AGREEMENT * z.imag) else z for z in upper]
    return upper + [z.conjugate() for z in upper]


def _ratio(p: Polynomial, q: Polynomial, z: complex) -> complex:
    """p(z) / q(z), rounded only at the end."""
    (a, b, d), (c, e, f) = (_value(each, Fraction(z.real), Fraction(z.imag)) for each in (p, q))
    size = (c * c + e * e) * (d // f) or 1
    return complex((a * c + b * e) / size, (b * c - a * e) / size)
