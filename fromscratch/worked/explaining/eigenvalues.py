"""Worked characteristic polynomials, and their roots: the eigenvalues."""

import cmath
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from fromscratch._guards import require_square
from fromscratch.linalg.eigenvalues import characteristic_polynomial, eigenvalues
from fromscratch.matrix import Matrix
from fromscratch.notation.polynomial import Polynomial
from fromscratch.notation.surd import Surd
from fromscratch.notation.writer import text
from fromscratch.scalars import Number
from fromscratch.vector import Vector
from fromscratch.worked.explaining import roots
from fromscratch.worked.explaining.determinants import expansion
from fromscratch.worked.numbers import as_written, holds, holds_i, shown_like
from fromscratch.worked.steps import Working
from fromscratch.worked.typeset import Line, formula, say

LAMBDA = Polynomial([0, 1], "lambda")

_P = "p(lambda)"
_LONGEST_EXPANSION = 25  # In lines: every 3 x 3 matrix, and a 4 x 4 with enough zeros.


class Eigenvalue(NamedTuple):
    """An eigenvalue, and how often it occurs.

    The `value` is exact if it can be. One with a root inside a root goes by a name such as lambda1,
    and keeps the quadratic `equation` that it solves. Any other is a float or a complex.
    """

    value: Number
    repeats: int
    near: Number  # The value as a number, to compare.
    equation: Polynomial | None = None

    @property
    def is_rounded(self) -> bool:
        """Whether it is in decimals."""
        return isinstance(self.value, float | complex)

    def simplified(self, x: Number) -> Number:
        """x, with no square of the name left in it."""
        return roots.divided(x, self.equation)[1] if self.equation else x


def explain_characteristic_polynomial(A: Matrix) -> Working[Vector]:
    """det(lambda I - A), multiplied out."""
    result = characteristic_polynomial(A)
    lines, p = _polynomial(A, "A")
    return Working(lines + [formula(f"{_P} = {shown_like(A)(p)}")] * _is_triangular(A), result)


def explain_eigenvalues(A: Matrix) -> Working[Sequence[complex]]:
    """The characteristic polynomial, and then its roots."""
    lines, values = finding_eigenvalues(A)
    exact = [each.near for each in values for _ in range(each.repeats)]
    return Working(lines, exact if holds_i(A) else eigenvalues(A))


def finding_eigenvalues(A: Matrix, name: str = "A") -> tuple[list[Line], list[Eigenvalue]]:
    """The steps, and the different eigenvalues in the order of `eigenvalues`."""
    require_square(A)
    rounded = [] if holds_i(A) else eigenvalues(A)
    lines, p = _polynomial(A, name)
    diagonal = [as_written(A[i, i]) for i in range(len(A))]
    factors = roots.factors(p, [*diagonal, *(rounded or roots.rounded_roots(p))])
    if not _is_triangular(A):
        lines += _factoring(p, factors, shown_like(A))

    if holds(float, A):
        values = _in_decimals(rounded, [-f.coefficients[0] for f in factors if f.degree == 1])
        is_exact = factors[-1].degree == 1
    else:
        definitions, values = _exactly(factors, rounded)
        lines += definitions
        is_exact = not any(each.is_rounded for each in values)
    values.sort(key=lambda each: (each.near.real, each.near.imag))
    listing = ", ".join(text(each.value) for each in values for _ in range(each.repeats))
    lines.append(say("The eigenvalues are the roots, each as often as it occurs:"))
    return [*lines, formula(f"lambda {'=' if is_exact else '~'} {listing}")], values


def _polynomial(A: Matrix, name: str) -> tuple[list[Line], Polynomial]:
    """The steps to det(lambda I - A), and that polynomial. Decimals are taken as written."""
    shown, M = shown_like(A), LAMBDA * Matrix.identity(len(A)) - as_written(A)
    p = Polynomial(reversed(characteristic_polynomial(as_written(A))), LAMBDA.letter)
    words = f"The characteristic polynomial ${_P}$ is the determinant of $lambda I - {name}$:"
    title = say(words, shown(M))
    if _is_triangular(A):
        diagonal = roots.product_of(shown(M[i, i]) for i in range(len(A)))
        steps = [say("It is triangular, so multiply along the diagonal:")]
        return [title, *steps, formula(f"{_P} = {diagonal}")], p
    if len(A) > 4 or len(steps := expansion(M, _P, shown)[0]) > _LONGEST_EXPANSION:
        steps = [say("Expanding it by cofactors is long at this size. It comes to:")]
        steps.append(formula(f"{_P} = {shown(p)}"))
    return [title, *steps], p


def _is_triangular(A: Matrix) -> bool:
    return any(not any(any(row[:i]) for i, row in enumerate(M)) for M in (A, A.T))


def _factoring(
    p: Polynomial, factors: list[Polynomial], shown: Callable[[Number], Number]
) -> list[Line]:
    lines, first = [], factors[0]
    if p.degree > 2 and first.degree == 1:
        at = text(shown(-first.coefficients[0]))
        lines.append(say(f"Try simple numbers: $p({at}) = 0$. Divide out that factor:"))
        lines.append(formula(f"{_P} = {roots.product_of(shown([first, p / first]))}"))
    factored = formula(f"{_P} = {roots.product_of(shown(factors))}")
    if len(factors) > 1 and factored not in lines:
        lines += [say("In factors:"), factored]
    for f in dict.fromkeys(factors):
        if f.degree == 2:
            how = " with the quadratic formula" * (f.coefficients[1] != 0)
            lines.append(say(f"Solve ${shown(f)} = 0${how}:"))
            lines.append(formula(f"lambda = {roots.quadratic_formula(f, shown=shown)}"))
    if factors[-1].degree > 2:
        rest = shown(factors[-1])
        lines.append(say(f"No simple factor of ${rest}$ was found, so its roots are in decimals."))
    return lines


def _exactly(
    factors: list[Polynomial], rounded: list[Number]
) -> tuple[list[Line], list[Eigenvalue]]:
    """Each factor's roots, and the lines that give names to those with a root inside a root."""
    lines: list[Line] = []
    found = Counter(r for f in factors for r in roots.exact_roots(f))
    values = [Eigenvalue(r, repeats, r) for r, repeats in found.items()]
    for f, repeats in Counter(factors).items():
        if f.degree == 2 and not roots.exact_roots(f):
            for sign, near in zip("-+", _rounded_pair(f)):
                name = Polynomial([0, 1], f"lambda{len(lines) + 1}")
                values.append(Eigenvalue(name, repeats, near, f(name)))
                lines.append(formula(f"{name} = {roots.quadratic_formula(f, sign)}"))
    if lines:
        lines.insert(0, say("That root does not simplify, so give the two values names:"))
    if factors[-1].degree > 2:
        if not rounded:
            raise ValueError("with i in the matrix, only eigenvalues in square roots can be found")
        rest = list(rounded)
        for each in values:
            for _ in range(each.repeats):
                _take_nearest(rest, each.near)
        values += [Eigenvalue(t, repeats, t) for t, repeats in Counter(rest).items()]
    return lines, values


def _rounded_pair(f: Polynomial) -> list[Number]:
    """The quadratic formula with - and with +, in decimals."""
    if not holds(Surd, f):  # This way, nothing overflows or cancels.
        return sorted(roots.rounded_roots(f), key=lambda t: (t.real, t.imag))
    spread = cmath.sqrt(roots.discriminant(f))
    pair = [(sign * spread - f.coefficients[1]) / 2 for sign in (-1, 1)]
    return [t if t.imag else t.real for t in pair]


def _in_decimals(rounded: list[Number], exact: list[Number]) -> list[Eigenvalue]:
    """The library's values, but 0.5 in place of 0.49999999999999994 where 1/2 is a root."""
    rest = list(rounded)
    meant = {_take_nearest(rest, r): float(r) for r in exact}
    counts = Counter(meant.get(t, t) for t in rounded)
    return [Eigenvalue(t, repeats, t) for t, repeats in counts.items()]


def _take_nearest(values: list[Number], target: Number) -> Number:
    return values.pop(min(range(len(values)), key=lambda i: abs(values[i] - target)))
