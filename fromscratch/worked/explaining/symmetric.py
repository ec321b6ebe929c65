"""Worked decompositions with perpendicular axes: A = Q D Q^T, and A = U Sigma V^T from A^T A."""

from collections.abc import Sequence
from itertools import combinations

from fromscratch._floats.rounding import is_rounding
from fromscratch._guards import require_square
from fromscratch.formatting import counted, short
from fromscratch.linalg.eigh import Eigen, eigh
from fromscratch.linalg.qr import qr
from fromscratch.linalg.spaces import rank
from fromscratch.linalg.svd import SVD, svd
from fromscratch.matrix import Matrix
from fromscratch.scalars import Number
from fromscratch.vector import Vector
from fromscratch.worked.explaining.eigenvalues import Eigenvalue, finding_eigenvalues
from fromscratch.worked.explaining.eigenvectors import diagonal, finding_eigenvectors
from fromscratch.worked.explaining.orthogonal import (
    completing,
    making_perpendicular,
    making_unit,
    unit,
    with_matrix,
)
from fromscratch.worked.explaining.spaces import named
from fromscratch.worked.limits import require_workable
from fromscratch.worked.numbers import by_hand, holds, on_paper, root
from fromscratch.worked.steps import Working
from fromscratch.worked.typeset import Line, formula, listed, say

_TERMS = 100  # Rounding in a unit vector is about that of a sum of this many ones.


def explain_eigh(A: Matrix) -> Working[Eigen]:
    """The eigenvalues, and for each a basis that is perpendicular and of length 1."""
    _require_symmetric(A)
    result = eigh(A)
    by_size = sorted(range(len(A)), key=lambda j: abs(result.values[j]))
    zeros = by_size[: len(A) - rank(A)]
    rounded = [0.0 if j in zeros else t for j, t in enumerate(result.values)]
    lines = [say("A is symmetric, so its eigenvectors can be chosen at right angles:", A)]
    steps, values = _eigenvalues(on_paper(A), "A", rounded)
    more, _, Q = _axes(on_paper(A), "A", values, result.vectors, "q")
    return Working(
        [
            *lines,
            *steps,
            *more,
            with_matrix("Q has these eigenvectors of length 1 as its columns:", zip(*Q)),
            say("D has their eigenvalues, in the same order:", diagonal(values)),
            formula("A = Q D Q^T"),
        ],
        result,
    )


def explain_svd(A: Matrix) -> Working[SVD]:
    """V and the singular values from A^T A, and then U from A V. Both U and V are square."""
    result = svd(A)
    (m, n), r, A = A.shape, rank(on_paper(A)), on_paper(A)
    B = by_hand(lambda A: A.T @ A, A)
    require_workable(B, "A^T A")
    lines = [formula("A =", A), say("V comes from the eigenvectors of $B = A^T A$:", B)]
    squares = [s * s for s in result.s[:r]] + [0.0] * (n - r)
    steps, values = _eigenvalues(B, "B", squares[::-1])
    values.reverse()
    lines += [*steps, say("The singular values are their square roots, from the largest down:")]
    each_column = [each for each in values for _ in range(each.repeats)]
    sigmas = [_sigma(each) for each in each_column]
    for k, (each, sigma) in enumerate(zip(each_column[: min(m, n)], sigmas), start=1):
        written = f"sqrt({short(each.value)})"
        simpler = f" {'~' if each.is_rounded else '='} {short(sigma)}" * (short(sigma) != written)
        lines.append(formula(f"sigma{k} = {written}{simpler}"))

    steps, ws, V = _axes(B, "B", values, _made_square(result.Vt.T), "v")
    more, U = _left_vectors(A, ws[:r], each_column, _made_square(result.U))
    Sigma = [[sigmas[i] if i == j else 0 for j in range(n)] for i in range(m)]
    lines += [
        *steps,
        *more,
        with_matrix("U has the u as its columns:", zip(*U)),
        with_matrix("$Sigma$ has the shape of A, and the singular values on its diagonal:", Sigma),
        with_matrix("$V^T$ has the v as its rows:", V),
        formula("A = U Sigma V^T"),
    ]
    return Working(lines, result)


def _sigma(eigenvalue: Eigenvalue) -> Number:
    sigma = root(abs(eigenvalue.value) if eigenvalue.is_rounded else eigenvalue.value)
    return f"sqrt({eigenvalue.value})" if sigma is None else sigma


def _left_vectors(
    A: Matrix, ws: list[Vector], values: Sequence[Eigenvalue], rounded: Matrix
) -> tuple[list[Line], list[list[Number]]]:
    """The columns of U: A w at length 1 for each eigenvector w, and then any that complete them."""
    lines, U = [], []
    if ws:
        lines.append(say("Each singular value that is not 0 gives a u, from $A v = sigma u$."))
        lines.append(say("So take $A v$, or a positive multiple of it, and divide by its length:"))
    for k, (w, each) in enumerate(zip(ws, values), start=1):
        start = f"u{k} = A v{k} / sigma{k}"
        if holds(float, w):
            u = _tidied(rounded.column(k - 1)).elements
            line = formula(f"{start} ~ {listed(u)}")
        else:
            Aw = A @ w
            line, u = unit(Aw, each.simplified(Aw @ Aw), f"{start} = {listed(Aw)}")
        lines.append(line)
        U.append(u)
    if len(U) == len(A):
        return lines, U
    lines.append(say(f"U needs {counted(len(A), 'column')}, so find {len(A) - len(U)} more."))
    if holds(float, A):
        rest = [_tidied(u) for u in rounded.T[len(U) :]]
        return lines + named("u", rest, len(U) + 1), U + [u.elements for u in rest]
    steps, ys = completing(A, len(A) - len(U), "y", len(U) + 1)
    more, us = making_unit(ys, "y", "u", len(U) + 1)
    return lines + steps + more, U + us


def _eigenvalues(S: Matrix, name: str, rounded: list[float]) -> tuple[list[Line], list[Eigenvalue]]:
    """The steps to the eigenvalues in ascending order. For floats, they are the `rounded` ones."""
    if not holds(float, S):
        return finding_eigenvalues(S, name)
    return [
        say("In floats, the eigenvalues and eigenvectors are found numerically."),
        formula(f"lambda ~ {', '.join(map(short, rounded))}"),
    ], [Eigenvalue(t, 1, t) for t in rounded]


def _axes(
    S: Matrix, name: str, values: Sequence[Eigenvalue], rounded: Matrix, letter: str
) -> tuple[list[Line], list[Vector], list[list[Number]]]:
    """The steps to perpendicular eigenvectors, those vectors, and their entries at length 1.

    Where there is no exact form, they are the columns of `rounded`.
    """
    lines: list[Line] = []
    ws: list[Vector] = []
    units: list[list[Number]] = []
    for each in values:
        first = len(ws) + 1
        if each.is_rounded or (each.equation and each.repeats > 1):
            vectors = [_tidied(v) for v in rounded.T[len(ws) : len(ws) + each.repeats]]
            for k, v in enumerate(vectors, first):
                value = f"{letter}{k} ~ {listed(v)}"
                lines.append(say(f"For $lambda ~ {short(each.near)}$, in decimals: ${value}$"))
                units.append(v.elements)
        else:
            steps, vectors = finding_eigenvectors(S, each, name, "w", first)
            lines, old = lines + steps, "w"
            if any(v @ w for v, w in combinations(vectors, 2)):
                steps, vectors, _ = making_perpendicular(
                    vectors, "w", "z", first, range(len(vectors))
                )
                lines, old = [*lines, say("Make these perpendicular by Gram-Schmidt:"), *steps], "z"
            lines.append(say("Divide by the length:"))
            for k, v in enumerate(vectors, first):
                line, entries = unit(v, each.simplified(v @ v), f"{letter}{k} = {old}{k}")
                lines.append(line)
                units.append(entries)
        ws += vectors
    return lines, ws, units


def _require_symmetric(A: Matrix) -> None:
    """Exact entries must be equal exactly. `eigh` judges floats, and allows for rounding."""
    require_square(A)
    for i, j in combinations(range(len(A)), 2):
        if A[i, j] != A[j, i] and not holds(float, A):
            raise ValueError(
                f"A must be symmetric, but row {i + 1}, column {j + 1} holds {A[i, j]} and row "
                f"{j + 1}, column {i + 1} holds {A[j, i]}. "
                "For other matrices, see diagonalize and svd."
            )


def _made_square(Q: Matrix) -> Matrix:
    """Q's columns, and as many more as fit at right angles to them."""
    return qr(Matrix.from_columns([*Q.T, *Matrix.identity(len(Q))])).Q


def _tidied(v: Vector) -> Vector:
    """A unit vector in floats, with 0 for 1e-17."""
    return v.map(lambda x: 0.0 if is_rounding(x, _TERMS) else x)
