"""Worked eigenvectors: eigenspaces, diagonalization and steady states."""

from collections import Counter

from fromscratch._guards import require_square
from fromscratch.formatting import counted, short
from fromscratch.linalg.eigenvalues import eigenvalues
from fromscratch.linalg.eigenvectors import diagonalize, eigenspace
from fromscratch.linalg.markov import require_transitions, steady_state
from fromscratch.linalg.spaces import null_space
from fromscratch.linalg.systems import rref
from fromscratch.matrix import Matrix
from fromscratch.scalars import is_finite
from fromscratch.vector import Vector
from fromscratch.worked._polynomials import explain_eigenvalues
from fromscratch.worked._sheet import Sheet, by_hand, on_paper
from fromscratch.worked._spaces import solving_for_zero
from fromscratch.worked.steps import Working
from fromscratch.worked.typeset import Line, combination, factor, formula, joined, listed, say


def explain_eigenspace(A: Matrix, value: float) -> Working[Matrix | None]:
    """The null space of A - value I. The result is None if the value is no eigenvalue."""
    require_square(A)
    try:
        result = eigenspace(A, value)
    except ValueError:
        if isinstance(value, complex) or not is_finite(value):
            raise
        return Working(_no_eigenvalue(A, value), None)
    shifted, title = _to_solve(A, value)
    lines = _solving(title, shifted, result)
    if by_hand(shifted) and result != null_space(shifted):
        lines.append(say("Any multiple will do. In whole numbers, as columns:", result))
    return Working(lines, result)


def _to_solve(A: Matrix, value: float) -> tuple[Matrix, str]:
    shifted, name = _shifted(A, value)
    title = f"The eigenvectors for ${short(value)}$ solve $({name}) x = 0$. Reduce ${name}$:"
    return shifted, title


def _no_eigenvalue(A: Matrix, value: float) -> list[Line]:
    shifted, title = _to_solve(A, value)
    sheet = Sheet(title, shifted)
    # Far from any eigenvalue, a lopsided matrix of floats can still be singular within rounding.
    reason = "That is singular only by rounding" if sheet.free else "Every column has a pivot"
    lines = [
        *sheet.lines,
        say(f"{reason}, so only $x = 0$ works: ${short(value)}$ is no eigenvalue."),
    ]
    if real := [t for t in eigenvalues(A) if not isinstance(t, complex)]:
        nearest = min(real, key=lambda t: abs(t - value))
        return [*lines, say(f"The nearest real one is ${nearest}$.")]
    return [*lines, say("A has no real eigenvalue.")]


def explain_diagonalize(A: Matrix) -> Working[tuple[Matrix, Matrix] | None]:
    """The eigenvalues, and a basis for each. The result is None if A is not diagonalizable."""
    lines = explain_eigenvalues(A).lines
    values = eigenvalues(A)
    if any(isinstance(value, complex) for value in values):
        return Working([*lines, say("Some are not real, so no real P diagonalizes A.")], None)
    for value, count in Counter(value.real for value in values).items():
        basis, (shifted, name) = eigenspace(A, value), _shifted(A, value)
        if by_hand(shifted):
            lines.append(say(f"For $lambda = {short(value)}$, ${name}$ reduces to:", rref(shifted)))
        vectors = joined(f"${listed(v)}$" for v in basis.T)
        lines.append(say(f"A basis of the eigenvectors for ${short(value)}$: {vectors}."))
        if basis.shape[1] < count:
            few = counted(basis.shape[1], "independent eigenvector")
            verdict = (
                f"That eigenvalue occurs {count} times but has {few}: A is not diagonalizable."
            )
            return Working([*lines, say(verdict)], None)
    result = P, D = diagonalize(A)
    lines.append(say("P has the eigenvectors as its columns:", P))
    lines.append(say("D has their eigenvalues, in the same order:", D))
    return Working([*lines, formula("A = P D P^-1")], result)


def explain_steady_state(P: Matrix) -> Working[Vector | None]:
    """The eigenvector for 1 whose entries add up to 1. The result is None if there are many."""
    require_transitions(P)
    shifted, _ = _shifted(P, 1)
    title = "A steady state has $P x = x$, which is $(P - I) x = 0$. Reduce $P - I$:"
    try:
        result = steady_state(P)
    except ValueError:
        verdict = say(
            "More than one vector is steady, so the steady state is not unique: "
            "where the chain ends depends on where it starts."
        )
        return Working([*_solving(title, shifted, eigenspace(P, 1)), verdict], None)
    lines = _solving(title, shifted, Matrix.from_columns([result]))
    if (basis := null_space(shifted)).shape[1] == 1:
        v, x = basis.column(0), steady_state(on_paper(P))
        lines.append(say("Probabilities add up to 1, so divide by the sum of the entries:"))
        lines.append(formula(f"x = {listed(v)} / {factor(sum(v))} = {listed(x)}"))
    return Working(lines, result)


def _shifted(A: Matrix, value: float) -> tuple[Matrix, str]:
    shifted = on_paper(A, Vector(value)) - value * Matrix.identity(len(A))
    return shifted, combination("A", [(-value, "I")])


def _solving(title: str, shifted: Matrix, basis: Matrix) -> list[Line]:
    """Elimination, unless rounding has hidden from it that `shifted` is singular."""
    if null_space(shifted).shape == basis.shape:
        return solving_for_zero(title, shifted)
    return [
        say(title, shifted),
        say("Its entries are rounded too much for elimination. Numerically, a basis is:", basis),
    ]
