"""Worked determinants: by elimination, or by cofactors."""

from collections.abc import Callable

from fromscratch._guards import require_square
from fromscratch.formatting import short
from fromscratch.linalg.systems import det
from fromscratch.matrix import Matrix
from fromscratch.notation.polynomial import Polynomial
from fromscratch.scalars import Number
from fromscratch.worked.explaining import roots
from fromscratch.worked.explaining.cases import either, zeros_of
from fromscratch.worked.explaining.sheet import Sheet
from fromscratch.worked.limits import MOST_COFACTOR_ROWS
from fromscratch.worked.numbers import as_written, holds, holds_i, shown_like
from fromscratch.worked.steps import Working
from fromscratch.worked.typeset import Line, combination, factor, formula, say

_MINORS = "MNKL"  # The letters of the minors, of their own minors, and so on.


def explain_det(A: Matrix, *, cofactors: bool = False) -> Working[float]:
    """By elimination, unless cofactors are asked for, or a letter calls for them."""
    require_square(A)
    has_letter = holds(Polynomial, A)
    if not (cofactors or has_letter):
        return _by_elimination(A)
    if len(A) > MOST_COFACTOR_ROWS:
        raise ValueError(
            f"A has {len(A)} rows, but an expansion by cofactors is limited to "
            f"{MOST_COFACTOR_ROWS}, since its length grows as n!. Elimination is much shorter."
        )
    lines, value = expansion(as_written(A), "det", shown_like(A))
    lines.insert(0, formula("A =", A))
    if has_letter:
        return Working(lines + _where_zero(value, only_real=not holds_i(A)), value)
    return Working(lines, det(A))


def _by_elimination(A: Matrix) -> Working[float]:
    """Down to a triangle, whose determinant is the product of its diagonal."""
    result = det(A)
    sheet = Sheet("Make A triangular. Only a swap changes the determinant: it flips the sign.", A)
    lines = sheet.lines + (sheet.why_dependent() if sheet.free else [])
    factors = [factor(row[i]) for i, row in enumerate(sheet.rows)]
    if swaps := sum(line.operation.kind == "swap" for line in lines if line.operation):
        factors.insert(0, f"(-1)^{swaps}")
    lines.append(say("Multiply along the diagonal:"))
    return Working([*lines, formula(f"det = {' * '.join(factors)} = {short(result)}")], result)


def expansion(
    A: Matrix, name: str, shown: Callable[[Number], Number], depth: int = 0
) -> tuple[list[Line], Number]:
    """The lines that expand an exact determinant by cofactors, and its value."""
    if len(A) == 1:
        return [formula(f"{name} = {short(shown(A[0, 0]))}")], A[0, 0]
    if len(A) == 2:
        value = A[0, 0] * A[1, 1] - A[0, 1] * A[1, 0]
        a, b, c, d = (factor(x) for row in shown(A) for x in row)
        return [formula(f"{name} = {a} * {d} - {b} * {c} = {short(shown(value))}")], value

    line, why, places = _best_line(A)
    if not places:
        return [say(f"All of {line} is 0, so ${name} = 0$.")], 0 * A[0, 0]
    lines, named, filled, value = [], [], [], 0
    for i, j in places:
        minor_name = f"{_MINORS[depth]}[{i + 1},{j + 1}]"
        M = Matrix([*row[:j], *row[j + 1 :]] for k, row in enumerate(A) if k != i)
        steps, minor = expansion(M, minor_name, shown, depth + 1)
        words = f"${minor_name}$ is the determinant without row {i + 1} and column {j + 1}:"
        lines += [say(words, shown(M)), *steps]
        sign, entry = (-1) ** (i + j), factor(shown(A[i, j]))
        named.append((sign, f"{entry} {minor_name}"))
        filled.append((sign, f"{entry} * {factor(shown(minor))}"))
        value += sign * A[i, j] * minor
    signs = "" if depth else " The signs alternate as on a chessboard, with + at the top left."
    return [
        say(f"Expand along {line}{why}.{signs}"),
        formula(f"{name} = {combination('', named)}"),
        *lines,
        formula(f"{name} = {combination('', filled)}"),
        formula(f"{name} = {short(shown(value))}"),
    ], value


def _best_line(A: Matrix) -> tuple[str, str, list[tuple[int, int]]]:
    """The row or column with the most zeros, why it was chosen, and where its other entries are."""
    n = range(len(A))
    places = {f"row {i + 1}": [(i, j) for j in n if A[i, j] != 0] for i in n}
    places |= {f"column {j + 1}": [(i, j) for i in n if A[i, j] != 0] for j in n}
    best = min(places, key=lambda line: len(places[line]))
    return best, ", since no line has more zeros" * (len(places[best]) < len(A)), places[best]


def _where_zero(p: Number, only_real: bool) -> list[Line]:
    if not isinstance(p, Polynomial):
        verdict = "singular" if p == 0 else "invertible"
        return [say(f"That does not depend on the letter: A is always {verdict}.")]
    lines, k = [], f"{'real ' * only_real}${p.letter}$"
    if len(factors := roots.factors(p)) > 1:
        product = combination("", [(p.coefficients[-1], roots.product_of(factors))])
        lines += [say("In factors:"), formula(f"det = {product}")]
    if not (zeros := zeros_of(p, only_real)):
        return [*lines, say(f"That is not 0 for any {k}, so A is invertible for each of them.")]
    return [
        *lines,
        say(f"The determinant is 0 when {either(zeros)}. Then A is singular."),
        say(f"For every other {k}, A is invertible."),
    ]
