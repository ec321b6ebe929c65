"""A step with no operations written down: could row operations have made this matrix?

They could exactly when the two matrices have the same row space. But that test alone lets slips
through: all invertible matrices of a size have the same row space. So a row is also a slip when
all of this holds:

- it is what a routine operation gives, in all entries but one, and two or more agree;
- the only way to reach it mixes in more rows than it gains zeros, so the mixing has no purpose;
- and that way takes multiples that nobody would choose.

With less evidence the step stands, and the row gets a remark.
"""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from fromscratch.formatting import short
from fromscratch.linalg.elimination import leading
from fromscratch.linalg.solution_set import solution_set
from fromscratch.linalg.spaces import rank, row_space
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector
from fromscratch.worked._slips import Recipe, Term, compare, likely_slip
from fromscratch.worked.typeset import numbered

_EVERYDAY_MULTIPLES = {Fraction(p, q) for p in range(-6, 7) for q in (1, 2, 3)}
_FEW = 3  # How many rows, and how many columns, are tried as the origin of an operation.


class Finding(NamedTuple):
    """Something to say about a step."""

    is_fault: bool
    words: str


def examine_unlabelled(A: Matrix, B: Matrix) -> Finding | None:
    """The fault in the step from A to B, or a doubt about it, or None if all is well."""
    B = Matrix([*B, *Matrix.zeros(len(A) - len(B), A.shape[1])])  # Zeros may be left out.
    changed = [i for i, row in enumerate(B) if row not in list(A)]
    basis = list(row_space(A).T)
    if strays := [i for i in changed if _nearest(B[i], basis) != B[i]]:
        return Finding(True, _locate(A, B, strays, basis))
    if rank(B) < len(basis):
        return Finding(True, _what_was_lost(A, B, changed))
    doubts = [_doubt(A, B, i, len(basis)) for i in changed if not is_routine(A, B, i)]
    return max(filter(None, doubts), key=lambda doubt: doubt.is_fault, default=None)


def is_routine(A: Matrix, B: Matrix, i: int) -> bool:
    """Whether row i of B is just what one of the usual operations gives."""
    return any(recipe.value == B[i] for recipe in _routine(A, B, i))


def _nearest(row: Vector, basis: list[Vector]) -> Vector:
    """The one row in the span of these reduced rows that agrees with `row` at their pivots."""
    return sum((row[leading(each)] * each for each in basis), start=0 * row)


def _locate(A: Matrix, B: Matrix, strays: list[int], basis: list[Vector]) -> str:
    """Which entry took a row out of the row space. One slip may have spread to several rows."""
    guesses = [
        (_unlikeliness(recipe, B[i]) + penalty, i, recipe)
        for i in strays[:_FEW]
        for penalty, recipes in ((0, _routine(A, B, i)), (0.75, _fitted(A, B, i)))
        for recipe in recipes
        if _nearest(recipe.value, basis) == recipe.value
    ]
    score, i, recipe = min(guesses, key=lambda guess: guess[0])
    if score < min(3, A.shape[1] - 0.5):
        return f"no row operations give row {i + 1}. {_supposing(recipe, B[i], i)}"
    i, right = strays[0], _nearest(B[strays[0]], basis)
    j = leading(right - B[i])
    agreeing = f" with your {numbered('column', map(leading, basis))}" if basis else ""
    return (
        f"no row operations give row {i + 1}. Any combination of the rows above{agreeing} has "
        f"{short(right[j])} in column {j + 1}, not {short(B[i, j])}. Likely slip: the arithmetic "
        "in this row. Write the operations between the matrices to have each entry checked."
    )


def _unlikeliness(recipe: Recipe, row: Vector) -> float:
    """About how many slips it takes to get the row from the recipe."""
    misses = len(recipe.misses(row))
    if likely_slip(row, recipe) and not recipe.is_copy() and misses < len(row):
        return 0.9 + 0.25 * (misses - 1)
    return misses


def _supposing(recipe: Recipe, row: Vector, i: int) -> str:
    meant = f"a copy of {recipe}" if recipe.is_copy() else recipe
    return f"If it is meant to be {meant}, then {compare(row, recipe, i)}"


def _what_was_lost(A: Matrix, B: Matrix, changed: list[int]) -> str:
    loss = f"the rank fell from {rank(A)} to {rank(B)}, which row operations never do."
    for i in changed:
        for recipe in _routine(A, B, i):
            mended = Matrix([*B[:i], recipe.value, *B[i + 1 :]])
            if len(recipe.misses(B[i])) == 1 and rank(mended) > rank(B):
                return f"{loss} Look at row {i + 1}. {_supposing(recipe, B[i], i)}"
    moved = [i for i in range(len(B)) if B[i] != A[i]]
    spare = [i for i in moved if rank(Matrix([*B[:i], 0 * B[i], *B[i + 1 :]])) == rank(B)]
    i = (spare or moved)[-1]
    return (
        f"{loss} Row {i + 1} now adds nothing to the others. Likely slip: a row was overwritten, "
        "left out or multiplied by 0, or two rows were each changed with the other's old values."
    )


def _doubt(A: Matrix, B: Matrix, i: int, rank_of_a: int) -> Finding | None:
    """A row that is in the row space, but one entry away from a routine operation."""
    row, routine = B[i], list(_routine(A, B, i))
    near = [recipe for recipe in routine if len(recipe.misses(row)) == 1]
    if not near or not any(row):
        return None
    recipe = min(near, key=lambda each: _unlikeliness(each, row))
    weights = solution_set(A.T, row).particular or Vector()
    terms = [Term(w, f"R{k + 1}", A[k]) for k, w in enumerate(weights) if w]
    zeros_gained = sum(x == 0 and any(term.row[j] for term in terms) for j, x in enumerate(row))
    has_purpose = zeros_gained >= len(terms) - 1
    if has_purpose and (
        abs(row[leading(row)]) == 1 or any(abs(term.weight) == 1 for term in terms)
    ):
        return None
    is_everyday = any(
        {term.weight / unit for term in terms} <= _EVERYDAY_MULTIPLES
        for unit in (1, *(term.weight for term in terms))
    )
    is_rescaled = any(rank(Matrix([each.value, row])) == 1 for each in routine if any(each.value))
    is_only_way = rank_of_a == sum(map(any, A))
    is_fault = len(row) > 2 and is_only_way and not (has_purpose or is_everyday or is_rescaled)
    return Finding(
        is_fault,
        f"row {i + 1} looks like a slip. {_supposing(recipe, row, i)} As it stands the row is "
        f"{Recipe(*terms)}; if you did mean that, write the operation above the matrix.",
    )


def _origins(A: Matrix, B: Matrix, i: int) -> Iterator[tuple[Term, list[Term]]]:
    """Each row that row i of B may have come from, with the rows that may have been added to it."""
    old = [Term(1, f"R{k + 1}", row) for k, row in enumerate(A)]
    new = [
        Term(1, f"(new R{k + 1})", row) for k, row in enumerate(B) if k != i and row not in list(A)
    ]
    gone = [k for k, row in enumerate(A) if row not in list(B)]
    for k in sorted(gone or [i], key=lambda k: abs(k - i))[:_FEW]:
        yield old[k], [other for other in old[:k] + old[k + 1 :] + new if any(other.row)]


def _routine(A: Matrix, B: Matrix, i: int) -> Iterator[Recipe]:
    """The operations that people choose, and that would give row i of B its zeros."""
    for own, others in _origins(A, B, i):
        cleared = [j for j, x in enumerate(own.row) if x and not B[i, j]]
        plain = [Recipe(own)]
        without_fractions = []
        for j in cleared[:_FEW]:
            for other in sorted(others, key=lambda other: leading(other.row) != j):
                if other.row[j]:
                    ratio = Fraction(own.row[j] / other.row[j])
                    plain.append(Recipe(own, other._replace(weight=-ratio)))  # type: ignore[arg-type]
                    without_fractions.append(plain[-1].times(ratio.denominator))
        if len(cleared) > 1:
            plain += _clearing_several(own, others, B[i])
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


def _fitted(A: Matrix, B: Matrix, i: int) -> Iterator[Recipe]:
    """Single operations with whatever multiple makes one entry of row i of B right."""
    row = B[i]
    for own, others in _origins(A, B, i):
        for j in [j for j, x in enumerate(own.row) if x and row[j]][:_FEW]:
            yield Recipe(own).times(row[j] / own.row[j])
        for other in others:
            for j in [j for j, x in enumerate(other.row) if x and row[j] != own.row[j]][:_FEW]:
                yield Recipe(own, other._replace(weight=(row[j] - own.row[j]) / other.row[j]))
