"""Worked right angles and unit lengths: Gram-Schmidt and QR."""

import math
import sys
from collections.abc import Iterable, Sequence

from fromscratch.formatting import counted, short
from fromscratch.linalg.elimination import echelon, pivot_columns
from fromscratch.linalg.gram_schmidt import gram_schmidt, without_shadows
from fromscratch.linalg.qr import QR, qr
from fromscratch.linalg.spaces import null_space
from fromscratch.matrix import Matrix
from fromscratch.scalars import Number
from fromscratch.vector import Vector
from fromscratch.worked.explaining.cases import as_numerator
from fromscratch.worked.explaining.spaces import named
from fromscratch.worked.numbers import by_hand, common_denominator, holds, on_paper, root
from fromscratch.worked.steps import Working
from fromscratch.worked.typeset import Line, Piece, combination, factor, formula, listed, say


def explain_gram_schmidt(A: Matrix) -> Working[QR]:
    """Each column less its shadows on the earlier ones; then each at length 1."""
    result = gram_schmidt(A)
    return Working(_q_and_r(on_paper(A)), result)


def explain_qr(A: Matrix) -> Working[QR]:
    """On paper, QR is found by Gram-Schmidt. Here a column may depend on the others."""
    result = qr(A)
    return Working(_q_and_r(on_paper(A)), result)


def _q_and_r(A: Matrix) -> list[Line]:
    independent = pivot_columns(echelon(A), A.shape[1])
    lines = [say("Take from each column of A its shadows on the earlier ones:", A)]
    lines += named("a", A.T)
    steps, us, products = making_perpendicular(list(A.T), "a", "u", 1, independent)
    lines += steps
    if missing := min(A.shape) - len(us):
        lines.append(say(f"Q needs {counted(min(A.shape), 'column')}, so find {missing} more."))
        steps, more = completing(A, missing, "u", len(us) + 1)
        lines, us = lines + steps, us + more
    steps, Q = making_unit(us, "u", "q")
    R = [
        [over_root(dots[j], u @ u) if j < len(dots) else 0 for dots in products]
        for j, u in enumerate(us)
    ]
    return [
        *lines,
        say("Divide each by its length:"),
        *steps,
        with_matrix("Q has these as its columns:", zip(*Q)),
        with_matrix("Each entry of $R = Q^T A$ is a q times a column of A:", R),
        formula("A = Q R"),
    ]


def making_perpendicular(
    vectors: list[Vector], old: str, new: str, first: int, independent: Sequence[int]
) -> tuple[list[Line], list[Vector], list[list[Number]]]:
    """The steps of Gram-Schmidt, the new vectors, and each old one's products with those so far.

    Both kinds are numbered from `first`. Only the `independent` positions give a new vector.
    """

    def work(A: Matrix) -> tuple[list[Vector], list[list[Number]]]:
        us: list[Vector] = []
        products = []
        for k, a in enumerate(A):
            if k in independent:
                us.append(without_shadows(a, us)[0])
            products.append([a @ u for u in us])
        return us, products

    us, products = by_hand(work, Matrix(vectors))
    if holds(float, us) and not all(sys.float_info.min < u @ u < math.inf for u in us):
        raise ValueError("the squares of these entries are outside the range of floats: rescale A")
    lines, count = [], 0
    for k, dots in enumerate(products):
        name, terms = f"{old}{first + k}", []
        for j, (dot, u) in enumerate(zip(dots, us[:count]), first):
            share, ratio = dot / (u @ u), f"{factor(dot)} / {factor(u @ u)}"
            quotient = f"({name} . {new}{j}) / ({new}{j} . {new}{j})"
            lines.append(formula(f"{quotient} = {ratio} = {short(share)}"))
            terms.append((-share, f"{new}{j}"))
        rest = combination(name, terms)
        if k in independent:
            lines.append(formula(f"{new}{first + count} = {rest} = {listed(us[count])}"))
            count += 1
        else:
            lines.append(say(f"${rest} = 0$, so ${name}$ gives no new direction."))
    return lines, us, products


def completing(A: Matrix, count: int, name: str, first: int) -> tuple[list[Line], list[Vector]]:
    """The steps to `count` vectors at right angles to A's columns, and to each other."""
    vectors = [common_denominator(v) * v for v in null_space(A.T).T][:count]
    lines = [say("The vectors at right angles to all of A's columns solve $A^T x = 0$. Take:")]
    if count == 1:
        return lines + named(name, vectors, first), vectors
    steps, us, _ = making_perpendicular(vectors, "x", name, first, range(count))
    return [*lines, *named("x", vectors, first), say("Make them perpendicular:"), *steps], us


def making_unit(
    vectors: Sequence[Vector], old: str, new: str, first: int = 1
) -> tuple[list[Line], list[list[Number]]]:
    """A line that divides each vector by its length, and the entries that this gives."""
    found = [unit(v, v @ v, f"{new}{k} = {old}{k}") for k, v in enumerate(vectors, first)]
    return [line for line, _ in found], [entries for _, entries in found]


def unit(v: Vector, square: Number, start: str) -> tuple[Line, list[Number]]:
    """The line `start` / sqrt(square), where `start` ends in v; and the entries that this gives."""
    entries = [over_root(x, square) for x in v]
    value = f" {'~' if holds(float, v) else '='} {listed(entries)}" * (not holds(str, entries))
    return formula(f"{start} / sqrt({short(square)}){value}"), entries


def over_root(x: Number, square: Number) -> Number:
    """x / sqrt(square): a number if the root simplifies, and otherwise text."""
    length = root(square)
    if length is not None:
        return x / length
    return f"{as_numerator(x)}/sqrt({square})" if x else x


def with_matrix(words: str, rows: Iterable[Iterable[Number]]) -> Line:
    """Words, and a matrix in which an entry may be text."""
    entries = [list(row) for row in rows]
    if not holds(str, entries):
        return say(words, Matrix(entries))
    cells = tuple(tuple(map(short, row)) for row in entries)
    return Line((*say(words).pieces, Piece(symbols=cells)))
