"""The factors and roots of a polynomial, as far as they can be written down.

Rounded roots suggest the factors, and exact division decides.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations

from fromscratch._numerics import sturm
from fromscratch.formatting import short
from fromscratch.notation.polynomial import Polynomial
from fromscratch.notation.surd import Surd
from fromscratch.scalars import Number
from fromscratch.worked.numbers import common_denominator, holds, holds_i, root
from fromscratch.worked.typeset import factor

_LARGEST_DENOMINATOR = 10**7  # Of a fraction that can be told from its 16 digits.


def degree(x: Number) -> int:
    """The degree of a polynomial. That of a number is 0."""
    return x.degree if isinstance(x, Polynomial) else 0


def monic(x: Number) -> Number:
    """x divided by the coefficient of its highest power."""
    return x / (x.coefficients[-1] if degree(x) else x)


def divided(x: Number, divisor: Number) -> tuple[Number, Number]:
    """The quotient and the remainder, where each of the two is a polynomial or a number."""
    if degree(x) < degree(divisor):
        return Fraction(0), x
    return divmod(x, divisor) if degree(x) else (x / divisor, Fraction(0))


def common_factor(p: Number, q: Number) -> Number:
    """The monic polynomial of highest degree that divides both, by Euclid's algorithm."""
    while q:
        p, q = monic(q), divided(p, q)[1]
    return monic(p)


def factors(p: Polynomial, guesses: Sequence[Number] = ()) -> list[Polynomial]:
    """p's monic factors, lowest degree first. `guesses` are at its roots, and may be rounded."""
    rest, found = monic(p), []
    for candidate in _candidates(p.letter, guesses or rounded_roots(p)):
        while degree(rest) and divided(rest, candidate)[1] == 0:
            rest = rest / candidate
            found.append(candidate)
    found += _halves(rest) if degree(rest) == 4 else [rest] * (degree(rest) > 0)
    return sorted(found, key=degree)


def rounded_roots(p: Polynomial) -> list[Number]:
    """The roots of p's rational part, which has every rational factor that p has."""
    c = [x.terms.get(1, 0) if isinstance(x, Surd) else x for x in reversed(monic(p).coefficients)]
    d = common_denominator(c)
    return sturm.roots([int(x * d**k) for k, x in enumerate(c)], d)


def _candidates(letter: str, guesses: Sequence[Number]) -> Iterator[Polynomial]:
    """x - a for each guess, and (x - a)(x - b) for each pair of rounded ones."""
    rounded = [x for x in guesses if isinstance(x, float | complex)]
    singles = {_simple(x) if isinstance(x, float | complex) else x for x in guesses}
    for a in sorted(singles, key=lambda x: (x.real, x.imag)):
        yield Polynomial([-a, 1], letter)
    for a, b in combinations(rounded, 2):
        if abs(a * b) < _LARGEST_DENOMINATOR**2 > abs(a + b):
            yield Polynomial([_simple(a * b), -_simple(a + b), 1], letter)


def _simple(x: complex) -> Fraction:
    return Fraction(x.real).limit_denominator(_LARGEST_DENOMINATOR)


def _halves(quartic: Polynomial) -> list[Polynomial]:
    """Its two quadratic factors, if it is a quadratic in (x - middle)^2. Otherwise itself."""
    x, middle = Polynomial([0, 1], quartic.letter), -quartic.coefficients[3] / 4
    c, odd, b, _, _ = quartic(x + middle).coefficients
    squares = None if odd else exact_roots(Polynomial([c, b, 1]))
    return [(x - middle) ** 2 - square for square in squares] if squares else [quartic]


def discriminant(quadratic: Polynomial) -> Number:
    """b^2 - 4c for x^2 + b x + c."""
    c, b, _ = quadratic.coefficients
    return b * b - 4 * c


def exact_roots(f: Polynomial) -> list[Number]:
    """The roots of a monic factor. The list is empty if they are no sums of square roots."""
    if f.degree == 1:
        return [-f.coefficients[0]]
    if f.degree > 2 or (spread := root(discriminant(f))) is None:
        return []
    return [(sign * spread - f.coefficients[1]) / 2 for sign in (-1, 1)]


def has_real_root(f: Polynomial) -> bool:
    """Whether a monic factor may have one. False is certain."""
    if f.degree == 2 and not holds_i(f):
        return bool(discriminant(f) >= 0)
    return holds(Surd, f) or not all(isinstance(x, complex) for x in rounded_roots(f))


# Writing them down


def quadratic_formula(
    f: Polynomial, sign: str = "+-", shown: Callable[[Number], Number] = lambda x: x
) -> str:
    """(1 +- sqrt(5)) / 2"""
    c, b, _ = f.coefficients
    if b == 0:
        return f"{sign}sqrt({short(shown(-c))})".replace("+s", "s")
    return f"({short(shown(-b))} {sign} sqrt({short(shown(discriminant(f)))})) / 2"


def product_of(polynomials: Iterable[Number]) -> str:
    """(x - 1)^2 (x^2 + 1)"""
    counts = Counter(polynomials).items()
    return " ".join(factor(f) + f"^{count}" * (count > 1) for f, count in counts)
