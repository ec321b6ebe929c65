"""Problems on symmetric matrices: A = Q D Q^T, and quadratic forms."""

from collections.abc import Sequence
from itertools import combinations_with_replacement

from fromscratch.linalg.eigenvalues import eigenvalues
from fromscratch.linalg.eigh import eigh
from fromscratch.matrix import Matrix
from fromscratch.notation.writer import combination, text
from fromscratch.practice._axes import (
    after_eigenvalues,
    eigenvectors,
    orthonormal,
    outer,
    perpendicular,
)
from fromscratch.practice._dice import Dice, is_friendly
from fromscratch.practice._factors import (
    Factors,
    boxes,
    diagonal,
    diagonal_of,
    eigenvectors_fault,
    length_fault,
    orthonormal_fault,
    perpendicular_fault,
)
from fromscratch.practice._key import fields
from fromscratch.practice.answers import Blanks, Field, Part
from fromscratch.practice.question import Problem, steps_of
from fromscratch.scalars import Number
from fromscratch.vector import Vector
from fromscratch.worked.explaining.eigenvalues import Eigenvalue
from fromscratch.worked.explaining.eigenvectors import finding_eigenvectors
from fromscratch.worked.explaining.orthogonal import unit
from fromscratch.worked.typeset import Line, formula, joined, say

_KINDS = {  # Each kind of quadratic form, and what its eigenvalues are.
    "positive definite": "all positive",
    "positive semidefinite": "positive or 0, and one is 0",
    "indefinite": "of both signs",
    "negative semidefinite": "negative or 0, and one is 0",
    "negative definite": "all negative",
}


def _unshifted(dice: Dice, n: int, repeats: bool = False) -> tuple[Matrix, list[Number]]:
    """A symmetric matrix with no 0 off its diagonal, and its eigenvalues in ascending order.

    It is a sum of multiples of u u^T for perpendicular u. Adding a multiple of I keeps the axes.
    """
    while True:
        axes = perpendicular(dice, n, n, 3 if n == 2 else 2)[: n - 1]
        if repeats:
            axes = [Vector.of(dice.pick((-2, -1, -1, 1, 1, 2)) for _ in range(n)).exact()]
        weights = [dice.pick((-2, -1, 1, 2)) for _ in axes]
        A = sum((k * outer(u) for k, u in zip(weights, axes)), start=Matrix.zeros(n, n))
        values = sorted([k * (u @ u) for k, u in zip(weights, axes)] + [0] * (n - len(axes)))
        if (
            len(set(values)) == len(axes) + 1
            and values[-1] - values[0] <= (20 if n == 2 else 9)
            and all(A[i, j] for i in range(n) for j in range(i))
        ):
            return A, values


def spectral(dice: Dice) -> Problem:
    """2x2; 3x3 with the eigenvalues given; and 3x3 with a repeated eigenvalue."""
    level = dice.some_level()
    n = 2 if level == 1 else 3
    while True:
        A, values = _unshifted(dice, n, repeats=level == 3)
        shift = dice.between(-5, 7)
        A, values = A + diagonal([shift] * n), [t + shift for t in values]
        if all(is_friendly(row, largest=9 if n == 2 else 6) for row in A):
            break
    Q = orthonormal(eigenvectors(A, values))

    def test(Q: Matrix, D: Matrix) -> str | None:
        if fault := eigenvectors_fault(A, values, "Q", Q, D):
            return fault
        if fault := perpendicular_fault(Q.T, of=" of Q"):
            return f"{fault} Use Gram-Schmidt on the eigenvectors of the repeated eigenvalue."
        return orthonormal_fault("Q", Q)

    instruction = (
        "Take the eigenvalues from least to greatest. In each column of Q, make the last nonzero "
        "entry positive."
    )
    if level == 3:
        instruction += " For a repeated eigenvalue, start with the eigenvector that ends in 0."
    rows = (fields("eigenvalue {}", values),) * (level != 2) + boxes("Q", Q)
    parts = [Part("Q", "matrix", n, n), Part("D", "matrix", n, n)]
    key = Factors(parts, {"Q": Q, "D": diagonal(values)}, test, blanks=Blanks(instruction, rows))
    words = (
        "Find an orthogonal Q and a diagonal D with $A = Q D Q^T$. The columns of an orthogonal "
        "matrix are perpendicular and of length 1."
    )
    lines, work = [say(words), formula("A =", A)], steps_of(eigh, A)
    if level == 2:
        lines.append(say(f"The eigenvalues of A are {joined(values)}."))
        return Problem(lines, (A, Vector.of(values).exact()), key, after_eigenvalues(work))
    return Problem(lines, (A,), key, work)


def quadratic_form(dice: Dice) -> Problem:
    """Its matrix and its kind. Then also its extremes on the unit circle, or the unit sphere."""
    level = dice.some_level()
    n = 3 if level == 3 else 2
    A, values = _unshifted(dice, n)
    low, high, margin = int(values[0]), int(values[-1]), dice.between(1, 5)
    inside = dice.between(low + 1, high - 1)
    # The shift decides the kind. There are few semidefinite forms, so they come less often.
    shift = dice.pick([low, high, *[low - margin, high + margin, inside] * 3])
    A, values = A - diagonal([shift] * n), [t - shift for t in values]
    u = orthonormal(eigenvectors(A, values[-1:])).column(0)
    right = {"A": A, "kind": _kind(values), "max": values[-1], "min": values[0], "u": u}

    places = list(combinations_with_replacement(range(n), 2))
    coefficients = Vector.of(A[i, j] * (1 + (i != j)) for i, j in places)
    names = [f"x{i + 1}^2" if i == j else f"x{i + 1} x{j + 1}" for i, j in places]
    lines = [
        formula(f"q(x) = {combination('', zip(coefficients, names))}"),
        say("Find the symmetric A with $q(x) = x^T A x$, and the kind of q."),
        say(
            "It is positive definite if $q(x) > 0$ for all $x != 0$. It is positive semidefinite "
            "if it is never negative, but is 0 for some $x != 0$. It is negative definite or "
            "negative semidefinite if the same holds for $-q$. It is indefinite if it has both "
            "positive and negative values."
        ),
    ]
    parts = [Part("A", "matrix", n, n), Part("kind", "choice", choices=tuple(_KINDS))]
    blanks = Blanks("", (*boxes("A", A), (Field("kind", _kind(values), tuple(_KINDS)),)))
    if level > 1:
        words = (
            "Among the vectors of length 1, find the greatest value (max) and the least value "
            "(min) of q, and a vector u that gives the greatest."
        )
        lines.append(say(words))
        parts += [Part("max", "number"), Part("min", "number"), Part("u", "vector", columns=n)]
        rows = (Field("max", values[-1]), Field("min", values[0])), fields("u{}", u)
        blanks = Blanks("Make the last nonzero entry of u positive.", blanks.rows + rows)

    def test(**given: Number) -> str | None:
        given = right | given
        return (
            _matrix_fault(A, given["A"])
            or _kind_fault(A, values, given["kind"])
            or _extremes_fault(A, values, given["max"], given["min"], given["u"])
        )

    key = Factors(parts, right, test, blanks=blanks)
    return Problem(lines, (coefficients,), key, lambda: _work(A, values, level > 1))


def _kind(values: Sequence[Number]) -> str:
    if min(values) < 0 < max(values):
        return "indefinite"
    return f"{'positive' if max(values) > 0 else 'negative'} {'semi' * (0 in values)}definite"


def _matrix_fault(A: Matrix, given: Matrix) -> str | None:
    if given == A:
        return None
    if given == 2 * A - diagonal(diagonal_of(A)):
        return "Halve the coefficient of each mixed term, such as x1 x2: A holds it in two places."
    if given + given.T == 2 * A:
        return "Your A gives q, but it is not symmetric. Share each mixed coefficient equally."
    i, j = next((i, j) for i in range(len(A)) for j in range(len(A)) if given[i, j] != A[i, j])
    source = f"half the coefficient of x{min(i, j) + 1} x{max(i, j) + 1}"
    source = f"the coefficient of x{i + 1}^2" if i == j else source
    return f"Row {i + 1}, column {j + 1} of A has to be {source}."


def _kind_fault(A: Matrix, values: list[Number], given: str) -> str | None:
    if given == _kind(values):
        return None
    if any(diagonal_of(A)) and given == _kind(diagonal_of(A)):
        return "A is right. But the signs of its eigenvalues decide the kind, not its diagonal."
    return f"A is right, but q is not {given}. That needs eigenvalues that are {_KINDS[given]}."


def _extremes_fault(
    A: Matrix, values: list[Number], most: Number, least: Number, u: Vector
) -> str | None:
    if (least, most) == (values[-1], values[0]):
        return "You have exchanged max and min."
    if (least, most) == (min(diagonal_of(A)), max(diagonal_of(A))):
        return "Your max and min are the extremes on the axes only. Use A's eigenvalues."
    if most != values[-1]:
        return f"max is not {text(most)}. It is the greatest eigenvalue of A."
    if least != values[0]:
        return f"min is not {text(least)}. It is the least eigenvalue of A."
    if fault := length_fault(u, "u"):
        return fault
    if A @ u != most * u:
        return f"At your u, q is {text(u @ A @ u)}. For {most}, u has to be an eigenvector for it."
    return None


def _work(A: Matrix, values: list[Number], with_extremes: bool) -> list[Line]:
    low, high, kind = values[0], values[-1], _kind(values)
    lines = [
        say("The coefficients of the squares go on the diagonal. Halve each of the others:", A),
        *steps_of(eigenvalues, A)(),
        say(f"The eigenvalues are {_KINDS[kind]}, so q is {kind}."),
    ]
    if not with_extremes:
        return lines
    steps, (v,) = finding_eigenvectors(A, Eigenvalue(high, 1, high), "A", "v", 1)
    return [
        *lines,
        say("At length 1, q is a weighted mean of the eigenvalues, and it reaches each of them."),
        say(f"So its greatest value is ${high}$, and its least value is ${low}$."),
        *steps,
        say("Divide by the length:"),
        unit(v, v @ v, "u = v1")[0],
    ]
