"""Elimination with a letter in the matrix, which splits into cases.

The library's elimination divides by a pivot, but k - 1 is 0 for one value of k. So here a row only
loses a polynomial multiple of another, which is allowed for every k. Then the values of k that make
a pivot 0 are taken one at a time.

A case is given by an equation f = 0, such as k - 4 = 0 or k^3 - 2 = 0. Where f is 0, each entry
equals its remainder after division by f. For k - 4, that remainder is the entry's value at 4.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from fromscratch._floats.pivots import Row
from fromscratch.formatting import short
from fromscratch.linalg.elimination import RowOperation, free_columns, leading, recipe
from fromscratch.matrix import Matrix
from fromscratch.notation.polynomial import Polynomial
from fromscratch.notation.surd import Surd
from fromscratch.scalars import Number
from fromscratch.vector import Vector
from fromscratch.worked.explaining import roots
from fromscratch.worked.explaining.roots import degree, divided
from fromscratch.worked.limits import require_short, require_workable
from fromscratch.worked.numbers import common_denominator, holds, holds_i, numbers_in
from fromscratch.worked.typeset import Line, factor, grid, joined, say, written

# Given an echelon form whose pivots are not 0: the last lines of its case, and the verdict.
Judge: TypeAlias = Callable[[Matrix], tuple[list[Line], str]]


class Case(NamedTuple):
    """The values for which `equation` is 0, the steps for them, and the verdict."""

    equation: Polynomial
    lines: list[Line]
    verdict: str


def by_cases(title: str, A: Matrix, b: Vector | None, judge: Judge) -> list[Line]:
    """The echelon form of A or [A | b], a case for each special value, and a summary."""
    bar = None if b is None else A.shape[1]
    start = (A if b is None else Matrix.from_columns([*A.T, b])).exact()
    require_workable(start, "the matrix")
    letter = next(x.letter for x in numbers_in(start) if degree(x))
    only_real = not holds_i(start)
    k = f"{'real ' * only_real}${letter}$"
    steps, U = echelon_form(start, bar)
    lines = [say(title, start, bar)]
    if steps and holds(Polynomial, A):
        lines.append(say(f"Never divide by an entry with ${letter}$ in it, since it may be 0."))
    lines += steps

    equations: list[Polynomial] = []
    for pivot in dict.fromkeys(filter(degree, _deciding(U, bar))):
        zeros = zeros_of(pivot, only_real)
        where = f"0 when {either(zeros)}" if zeros else f"not 0 for any {k}"
        lines.append(say(f"The entry ${pivot}$ is {where}."))
        equations += [f for f in zeros if f not in equations]

    cases = [case for f in equations for case in _cases(U, bar, f, judge, only_real)]
    for case in cases:
        lines += case.lines
    ending, usual = judge(U)
    lines += [
        say(f"For every {'other ' * bool(cases)}{k}, read the echelon form with ${letter}$ in it."),
        *ending,
    ]

    exceptions = defaultdict(list)
    for case in cases:
        if case.verdict != usual:
            exceptions[case.verdict].append(case.equation)
    lines.append(say("In summary:"))
    lines += [say(f"When {either(each)}, {verdict}.") for verdict, each in exceptions.items()]
    return [*lines, say(f"For every {'other ' * bool(exceptions)}{k}, {usual}.")]


def _deciding(U: Matrix, bar: int | None) -> list[Number]:
    """The pivots. But where a row says 0 = c, nothing matters except whether c is 0."""
    pivots = {leading(row): row[leading(row)] for row in U if any(row)}
    return [pivots[bar]] if bar in pivots else list(pivots.values())


def _cases(
    U: Matrix, bar: int | None, f: Polynomial, judge: Judge, only_real: bool
) -> Iterator[Case]:
    """The case f = 0. It splits again if a pivot is 0 for only some of f's roots."""
    start = U.map(lambda x: divided(x, f)[1])
    steps, last = echelon_form(start, bar, f)
    for pivot in _deciding(last, bar):
        if degree(shared := roots.common_factor(pivot, f)):
            while degree(again := roots.common_factor(f, shared)):
                f = f / again
            for part in filter(degree, (shared, f)):
                for each in zeros_of(part, only_real):
                    yield from _cases(U, bar, each, judge, only_real)
            return
    ending, verdict = judge(last)
    title = say(f"When {either([f])}, the echelon form becomes:", start, bar)
    yield Case(f, [title, *steps, *ending], verdict)


def echelon_form(
    A: Matrix, bar: int | None = None, f: Polynomial | None = None
) -> tuple[list[Line], Matrix]:
    """The steps to an echelon form, and that form. With f, only where f is 0."""
    lines, top = [], 0
    for column in range(A.shape[1]):
        while operation := _next_operation(A, top, column):
            A = operation.apply(A).map(lambda x: divided(x, f)[1] if f else x)
            require_short(A, "the matrix")
            lines.append(Line((written(operation), grid(A, bar)), operation))
        top += top < len(A) and A[top, column] != 0
    return lines, A


def _next_operation(A: Matrix, top: int, column: int) -> RowOperation | None:
    """Bring up the entry of lowest degree, and lower the degrees under it until all are 0."""
    rows = [i for i in range(top, len(A)) if A[i, column] != 0]
    if rows in ([], [top]):
        return None
    if (lowest := min(rows, key=lambda i: degree(A[i, column]))) != top:
        return RowOperation("swap", top, lowest, 1)
    return RowOperation("subtract", rows[1], top, divided(A[rows[1], column], A[top, column])[0])


# The special values


def zeros_of(p: Polynomial, only_real: bool) -> list[Polynomial]:
    """The equations of the values that make p zero: k - r for each root r that can be written."""
    zeros = []
    for f in roots.factors(p):
        if values := roots.exact_roots(f):
            zeros += [Polynomial([-r, 1], p.letter) for r in values if not (only_real and r.imag)]
        elif not only_real or roots.has_real_root(f):
            zeros.append(f)
    return list(dict.fromkeys(zeros))


def either(equations: list[Polynomial]) -> str:
    """'k = -4 or k = 4'"""
    return joined(map(_condition, equations), "or")


def _condition(f: Polynomial) -> str:
    if f.degree < 3:
        value = roots.quadratic_formula(f) if f.degree == 2 else short(-f.coefficients[0])
        return f"${f.letter} = {value}$"
    real = [] if holds(Surd, f) else [x for x in roots.rounded_roots(f) if not x.imag]
    near = f" (so ${f.letter} ~ {', '.join(map(short, real))}$)" if real else ""
    return f"${f - f(0)} = {-f(0)}${near}"


# Reading an echelon form


def contradiction(U: Matrix) -> list[Line]:
    """The line that names a row of [A | b] which says 0 = c, if there is one."""
    clashes = [(i, row[-1]) for i, row in enumerate(U) if leading(row) == len(row) - 1]
    return [say(f"Row {i + 1} says $0 = {short(c)}$, which is false.") for i, c in clashes]


def null_vectors(U: Matrix) -> tuple[dict[int, Vector], Number]:
    """For each free column, a solution of U x = 0 in polynomials; and its entry in that column.

    That entry is the product of the pivots, so that each division comes out even on the way back.
    """
    n, vectors = U.shape[1], {}
    scale = math.prod(row[leading(row)] for row in U if any(row))
    for j in free_columns([Row(row, n) for row in U], n):
        weights = recipe([Row([*row[:j], scale * row[j]], j) for row in U], j)
        vectors[j] = Vector.of(scale if i == j else -weights.get(i, 0) for i in range(n))
    return vectors, scale


def ratio(above: Number, below: Number) -> Number:
    """above / below in lowest terms: a number or a polynomial if it can be, and otherwise text."""
    shared = roots.common_factor(above, below) * below / roots.monic(below)
    above, below = above / shared, below / shared
    if not degree(below):
        return above / below
    whole = common_denominator(above, below)
    return f"{as_numerator(whole * above)}/{factor(whole * below)}"


def as_numerator(x: Number) -> str:
    """x, in brackets if it is a sum or a fraction."""
    return factor(x) if set(short(x)) & set(" /") else short(x)
