"""Worked characteristic polynomials, and their roots: the eigenvalues."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from fromscratch._floats.kinds import kind_of
from fromscratch.formatting import short
from fromscratch.linalg.eigenvalues import characteristic_polynomial, eigenvalues
from fromscratch.linalg.systems import det
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector
from fromscratch.worked._shadows import exact_root
from fromscratch.worked._sheet import on_paper
from fromscratch.worked.steps import Working
from fromscratch.worked.typeset import Line, Piece, combination, factor, formula, say

_P = "p(lambda)"


def explain_characteristic_polynomial(A: Matrix) -> Working[Vector]:
    """det(lambda I - A), multiplied out."""
    result = characteristic_polynomial(A)
    return Working(_expansion(on_paper(A)), result)


def explain_eigenvalues(A: Matrix) -> Working[Sequence[complex]]:
    """The characteristic polynomial, and then its roots."""
    result = eigenvalues(A)
    lines, values = _expansion(on_paper(A)), eigenvalues(on_paper(A))
    rest = list(characteristic_polynomial(on_paper(A)))
    roots = [x.real for x in values if not isinstance(x, float | complex)]  # The exact ones.
    if len(A) > 2 and roots and not _is_triangular(A):
        lines.append(
            say(f"Try simple numbers: $p({short(roots[0])}) = 0$. Divide out that factor:")
        )
        lines.append(formula(f"{_P} = {_factors(roots[:1], _divided(rest, roots[0]))}"))
    for root in roots:
        rest = _divided(rest, root)
    if roots and (factored := formula(f"{_P} = {_factors(roots, rest)}")) not in lines:
        lines += [say("In factors:"), factored]
    is_exact = len(rest) == 1
    if len(rest) == 3:
        _, b, c = Vector.of(rest).exact()  # In floats, 0.2 * 0.2 - 4 * 0.01 is not 0.
        discriminant = kind_of(on_paper(A))(b * b - 4 * c)
        is_exact = b % 1 == 0 and exact_root(max(0, 4 * c - b * b)) in range(1, 1000)  # 1 + 2 i
        lines.append(say(f"Solve ${_polynomial(rest)} = 0$ with the quadratic formula:"))
        lines.append(formula(f"lambda = ({short(-rest[1])} +- sqrt({short(discriminant)})) / 2"))
    elif len(rest) > 3:
        lines.append(say("The roots that no simple factor gives are found numerically."))
    lines.append(say("The eigenvalues are the roots, each as often as it occurs:"))
    lines.append(formula(f"lambda {'=' if is_exact else '~'} {', '.join(map(_number, values))}"))
    return Working(lines, result)


def _expansion(A: Matrix) -> list[Line]:
    n = len(A)
    cells = tuple(
        tuple(_polynomial([int(i == j), -x]) for j, x in enumerate(row)) for i, row in enumerate(A)
    )
    title = say(f"The characteristic polynomial ${_P}$ is the determinant of $lambda I - A$:")
    lines = [Line((*title.pieces, Piece(symbols=cells)))]
    if _is_triangular(A):
        lines.append(say("It is triangular, so multiply along the diagonal:"))
        lines.append(formula(f"{_P} = {_factors([A[i, i] for i in range(n)], [1])}"))
    elif n == 2:
        diagonal = _factors([A[0, 0], A[1, 1]], [1])
        lines.append(formula(f"{_P} = {diagonal} - {factor(-A[0, 1])} * {factor(-A[1, 0])}"))
    elif n == 3:
        i = max(range(3), key=lambda i: cells[i].count("0"))
        terms = [
            ((-1) ** (i + j), f"({cells[i][j]}) ({_polynomial(_minor(A, i, j))})")
            for j in range(3)
            if cells[i][j] != "0"
        ]
        lines.append(
            say(f"Expand along row {i + 1}: each entry times its 2 by 2 minor, signs alternating.")
        )
        lines.append(formula(f"{_P} = {combination('', terms)}"))
    else:
        lines.append(say("Expanding it by cofactors is long at this size. It comes to:"))
    return [*lines, formula(f"{_P} = {_polynomial(characteristic_polynomial(A))}")]


def _minor(A: Matrix, i: int, j: int) -> Sequence[float]:
    """The determinant of lambda I - A, 3 x 3, without row i and column j, as coefficients."""

    def struck(M: Matrix) -> Matrix:
        return Matrix([*row[:j], *row[j + 1 :]] for k, row in enumerate(M) if k != i)

    if i == j:
        return characteristic_polynomial(struck(A))
    at_zero, at_one = det(struck(-A)), det(struck(Matrix.identity(3) - A))
    return [at_one - at_zero, at_zero]  # Only one lambda is left in it, so it is a straight line.


def _is_triangular(A: Matrix) -> bool:
    return any(not any(any(row[:i]) for i, row in enumerate(M)) for M in (A, A.T))


def _divided(coefficients: Sequence[float], root: float) -> list[float]:
    """The polynomial divided by lambda - root, by Horner's rule."""
    return list(accumulate(coefficients[:-1], lambda carried, c: carried * root + c))


def _polynomial(coefficients: Sequence[float]) -> str:
    powers = ["", "lambda", *(f"lambda^{k}" for k in range(2, len(coefficients)))]
    return combination("", zip(coefficients, reversed(powers[: len(coefficients)])))


def _factors(roots: Sequence[float], rest: Sequence[float]) -> str:
    """(lambda - 1)^2 (lambda^2 + 1)"""
    factors = [
        (f"({_polynomial([1, -root])})" if root else "lambda") + (f"^{count}" if count > 1 else "")
        for root, count in sorted(Counter(roots).items())
    ]
    return " ".join(factors + [f"({_polynomial(rest)})"] * (len(rest) > 1))


def _number(value: complex) -> str:
    return combination("", [(value.real, ""), (value.imag, "i")])
