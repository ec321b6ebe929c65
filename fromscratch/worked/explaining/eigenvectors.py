"""Worked eigenvectors: eigenspaces, diagonalization and steady states."""

from collections.abc import Sequence

from fromscratch._floats.rounding import AGREEMENT
from fromscratch._guards import require_square
from fromscratch._numerics.rounded_eigenspace import rounded_eigenspace
from fromscratch.formatting import counted, short
from fromscratch.linalg.eigenvectors import Diagonalization, diagonalize, eigenspace
from fromscratch.linalg.markov import require_transitions, steady_state
from fromscratch.linalg.spaces import null_space
from fromscratch.linalg.systems import rref
from fromscratch.matrix import Matrix
from fromscratch.notation.surd import I
from fromscratch.notation.writer import text
from fromscratch.scalars import Number, as_scalar, is_finite
from fromscratch.vector import Vector
from fromscratch.worked.explaining import cases
from fromscratch.worked.explaining.eigenvalues import Eigenvalue, finding_eigenvalues
from fromscratch.worked.explaining.sheet import Sheet
from fromscratch.worked.explaining.spaces import named, solving_for_zero
from fromscratch.worked.numbers import (
    as_written,
    by_hand,
    common_denominator,
    holds,
    holds_i,
    on_paper,
)
from fromscratch.worked.steps import Working
from fromscratch.worked.typeset import Line, factor, formula, listed, say

_MOST_ROWS_IN_FULL = 4  # With more, the row operations for every eigenvalue would fill pages.


def explain_eigenspace(A: Matrix, value: Number) -> Working[Matrix | None]:
    """The null space of A - value I. The result is None if the value is no eigenvalue."""
    require_square(A)
    if holds_i(A, value):
        return _exact_eigenspace(as_written(A), value)
    value = value.real if isinstance(value, complex) else value
    try:
        result = eigenspace(A, value)
    except ValueError:
        if not is_finite(value):
            raise
        if not holds(float, A, value):  # The function rounds roots, so exact work decides.
            return _exact_eigenspace(A, value)
        return Working(_no_eigenvalue(A, value), None)
    value = as_scalar(value)
    if not null_space(_shifted(A, value)).shape[1]:  # An irrational eigenvalue, rounded.
        value = float(value)
    lines, vectors = _solving(_title(value), _shifted(A, value), result)
    lines += named("v", vectors)
    if not holds(float, result) and list(result.T) != vectors:
        lines.append(say("Any multiple will do. In whole numbers, as columns:", result))
    return Working(lines, result)


def _exact_eigenspace(A: Matrix, value: Number) -> Working[Matrix | None]:
    """For what the library's function refuses, such as i. The result is the basis shown."""
    if isinstance(value, float | complex):
        given, value = value, as_written(value.real) + as_written(value.imag) * I
        for each in finding_eigenvalues(A)[1]:
            if abs(each.near - given) <= AGREEMENT * abs(given):
                if each.is_rounded or each.equation:
                    raise ValueError(
                        f"{text(given)} is a complex eigenvalue in decimals, but a complex "
                        "eigenvector needs the exact value, and this one has no simple form"
                    )
                value = each.value
    lines, vectors = solving_for_zero(_title(value), _shifted(A, value))
    if not vectors:
        return Working(_no_eigenvalue(A, value), None)
    return Working(lines + named("v", vectors), Matrix.from_columns(vectors))


def _no_eigenvalue(A: Matrix, value: Number) -> list[Line]:
    sheet = Sheet(_title(value), _shifted(A, value))
    # Far from any eigenvalue, a lopsided matrix of floats can still be singular within rounding.
    reason = "That is singular only by rounding" if sheet.free else "Every column has a pivot"
    nearest = min(finding_eigenvalues(A)[1], key=lambda each: abs(each.near - value))
    about = "about " * (isinstance(nearest.near, float | complex) and not holds(float, A))
    digits = nearest.near if isinstance(nearest.near, float) else text(nearest.near)
    return [
        *sheet.lines,
        say(f"{reason}, so only $x = 0$ works: ${short(value)}$ is no eigenvalue."),
        say(f"The nearest one is {about}${digits}$."),
    ]


def explain_diagonalize(A: Matrix) -> Working[tuple[Matrix, Matrix] | None]:
    """The eigenvalues, and a basis for each. The result is None if a real A has no real P."""
    lines, values = finding_eigenvalues(A)
    if any(each.is_rounded and each.near.imag for each in values):
        return Working([*lines, say("Some are not real, so no real P diagonalizes A.")], None)
    columns: list[Vector] = []
    for each in values:
        steps, vectors = finding_eigenvectors(A, each, "A", "v", len(columns) + 1)
        lines += steps
        columns += vectors
        if len(vectors) < each.repeats:
            few = counted(len(vectors), "independent eigenvector")
            verdict = f"That eigenvalue occurs {each.repeats} times but has {few}"
            return Working([*lines, say(f"{verdict}: A is not diagonalizable.")], None)
    P, D = Matrix.from_columns(columns), diagonal(values)
    lines.append(say("P has the eigenvectors as its columns:", P))
    lines.append(say("D has their eigenvalues, in the same order:", D))
    lines.append(formula("A = P D P^-1"))
    if holds_i(A):  # The library's function is for real numbers.
        return Working(lines, Diagonalization(P, D))
    if any(each.near.imag for each in values):
        return Working([*lines, say("That needs complex numbers: no real P diagonalizes A.")], None)
    return Working(lines, diagonalize(A))


def diagonal(values: Sequence[Eigenvalue]) -> Matrix:
    """The D with these eigenvalues."""
    entries = [each.value for each in values for _ in range(each.repeats)]
    return Matrix([x if i == j else 0 for j in range(len(entries))] for i, x in enumerate(entries))


def finding_eigenvectors(
    A: Matrix, eigenvalue: Eigenvalue, name: str, letter: str, first: int
) -> tuple[list[Line], list[Vector]]:
    """The steps to a basis of one eigenspace, and its vectors, which are numbered from `first`."""
    value = eigenvalue.value
    title = _title(value, name)
    if eigenvalue.equation:
        lines, vectors = _in_terms_of(eigenvalue, A, title)
    elif eigenvalue.is_rounded:
        basis = rounded_eigenspace(A, value, [value] * eigenvalue.repeats)
        if holds(float, A) and len(A) <= _MOST_ROWS_IN_FULL:
            lines, vectors = _solving(title, _shifted(A, value), basis)
        else:
            lines = [say(f"For $lambda ~ {short(value)}$, a basis is found in decimals:")]
            vectors = list(basis.T)
    elif len(A) > _MOST_ROWS_IN_FULL:
        reduced = rref(_shifted(A, value))
        lines = [say(title, _shifted(A, value)), say("Its reduced form is:", reduced)]
        lines.append(say("Set each free unknown to 1 and the rest to 0, for a basis:"))
        vectors = list(null_space(reduced).T)
    else:
        lines, vectors = solving_for_zero(title, _shifted(A, value))
    if not eigenvalue.is_rounded and common_denominator(vectors) > 1:
        lines += [formula(f"x = {listed(v)}") for v in vectors]
        lines.append(say("Any multiple will do, so clear the fractions:"))
        vectors = [common_denominator(v) * v for v in vectors]
    return lines + named(letter, vectors, first), vectors


def _in_terms_of(eigenvalue: Eigenvalue, A: Matrix, title: str) -> tuple[list[Line], list[Vector]]:
    """The eigenvectors for a value that is known by its name and its equation."""
    name, shifted = eigenvalue.value, _shifted(A, eigenvalue.value)
    steps, U = cases.echelon_form(shifted, f=eigenvalue.equation)
    vectors = [v.map(eigenvalue.simplified) for v in cases.null_vectors(U)[0].values()]
    return [
        say(title, shifted),
        say(f"Simplify each step with ${name**2} = {eigenvalue.simplified(name**2)}$."),
        *steps,
        say("Substitute back, from the last row up:"),
    ], vectors


def explain_steady_state(P: Matrix) -> Working[Vector | None]:
    """The eigenvector for 1 whose entries add up to 1. The result is None if there are many."""
    require_transitions(P)
    title = "A steady state has $P x = x$, which is $(P - I) x = 0$. Reduce $P - I$:"
    try:
        result = steady_state(P)
    except ValueError:
        lines, vectors = _solving(title, _shifted(P, 1), eigenspace(P, 1))
        verdict = say(
            "More than one vector is steady, so the steady state is not unique: "
            "where the chain ends depends on where it starts."
        )
        return Working([*lines, *named("v", vectors), verdict], None)
    lines, [v] = _solving(title, _shifted(P, 1), Matrix.from_columns([result]))
    lines += named("v", [v])
    lines.append(say("Probabilities add up to 1, so divide by the sum of the entries:"))
    lines.append(
        formula(f"x = {listed(v)} / {factor(sum(v))} = {listed(steady_state(on_paper(P)))}")
    )
    return Working(lines, result)


def _title(value: Number, name: str = "A") -> str:
    shifted = f"{name} - lambda I"
    solve = f"eigenvectors solve $({shifted}) x = 0$. Reduce ${shifted}$:"
    return f"For $lambda = {short(value)}$, {solve}"


def _shifted(A: Matrix, value: Number) -> Matrix:
    shifted: Matrix = by_hand(lambda A, value: A - value * Matrix.identity(len(A)), A, value)
    return shifted


def _solving(title: str, shifted: Matrix, basis: Matrix) -> tuple[list[Line], list[Vector]]:
    """Elimination, unless rounding has hidden from it that `shifted` is singular."""
    if null_space(shifted).shape == basis.shape:
        return solving_for_zero(title, shifted)
    why = "Its entries are rounded too much for elimination. Numerically, a basis is:"
    return [say(title, shifted), say(why)], list(basis.T)
