"""Guessing which operation somebody meant, when they wrote down only its result."""

from collections.abc import Iterator
from fractions import Fraction

from fromscratch.linalg.elimination import leading
from fromscratch.linalg.solution_set import solution_set
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector
from fromscratch.worked.verifying._slips import Recipe, Term

FEW = 3  # How many rows or columns each search tries, which keeps a large matrix quick.


def origins(A: Matrix, B: Matrix, i: int) -> Iterator[tuple[Term, list[Term]]]:
    """Each row that row i of B may have come from, with the rows that may have been added to it."""
    old = [Term(1, f"R{k + 1}", row) for k, row in enumerate(A)]
    new = [
        Term(1, f"(new R{k + 1})", row) for k, row in enumerate(B) if k != i and row not in list(A)
    ]
    gone = [k for k, row in enumerate(A) if row not in list(B)]
    for k in sorted(gone or [i], key=lambda k: abs(k - i))[:FEW]:
        yield old[k], [other for other in old[:k] + old[k + 1 :] + new if any(other.row)]


def routine(A: Matrix, B: Matrix, i: int) -> Iterator[Recipe]:
    """The operations that people choose, and that would give row i of B its zeros."""
    for own, others in origins(A, B, i):
        cleared = [j for j, x in enumerate(own.row) if x and not B[i, j]]
        plain = [Recipe(own)]
        without_fractions = []
        for j in cleared[:FEW]:
            for other in sorted(others, key=lambda other: leading(other.row) != j):
                if other.row[j]:
                    ratio = Fraction(own.row[j] / other.row[j])
                    plain.append(Recipe(own, other._replace(weight=-ratio)))  # type: ignore[arg-type]
                    without_fractions.append(plain[-1].times(ratio.denominator))
        if len(cleared) > 1:
            plain += _clearing_several(own, others, B[i])
            plain += _clearing_several(own, others[::-1], B[i])  # With the new rows first.
        yield from plain
        yield from without_fractions
        yield from (
            each.times(1 / each.value[leading(each.value)]) for each in plain if any(each.value)
        )
        yield from (each.times(-1) for each in (plain[0], *without_fractions))


def _clearing_several(own: Term, others: list[Term], row: Vector) -> list[Recipe]:
    zeros = [j for j, x in enumerate(row) if not x]
    at_zeros = Matrix([other.row[j] for other in others] for j in zeros)
    weights = others and solution_set(at_zeros, Vector.of(-own.row[j] for j in zeros)).particular
    terms = [other._replace(weight=w) for other, w in zip(others, weights or []) if w]
    return [Recipe(own, *terms)] if terms else []


def fitted(A: Matrix, B: Matrix, i: int) -> Iterator[Recipe]:
    """Single operations with whatever multiple makes one entry of row i of B right."""
    row = B[i]
    for own, others in origins(A, B, i):
        for j in [j for j, x in enumerate(own.row) if x and row[j]][:FEW]:
            yield Recipe(own).times(row[j] / own.row[j])
        for other in others:
            for j in [j for j, x in enumerate(other.row) if x and row[j] != own.row[j]][:FEW]:
                yield Recipe(own, other._replace(weight=(row[j] - own.row[j]) / other.row[j]))
