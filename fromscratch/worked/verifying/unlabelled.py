"""A step with no operations written down: could row operations have made this matrix?

They could exactly when the two matrices have the same row space. But that test alone lets slips
through: all invertible matrices of a size have the same row space. So a row is also a slip when
all of this holds:

- it is what a routine operation gives, in all entries but one, and two or more agree;
- the only way to reach it mixes three rows or more, and gains too few zeros to have a purpose;
- and that way takes multiples that nobody would choose.

With less evidence the step stands, and the row gets a remark.
"""

from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from fromscratch.formatting import short
from fromscratch.linalg.elimination import leading
from fromscratch.linalg.solution_set import solution_set
from fromscratch.linalg.spaces import rank, row_space
from fromscratch.linalg.span import in_span
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector
from fromscratch.worked.typeset import numbered
from fromscratch.worked.verifying import _guesses as guesses
from fromscratch.worked.verifying._slips import Recipe, Term, compare, likely_slip

# The multiples that somebody might pick: to add to a row as it is, or to mix with a scaled one.
_ADDED = {Fraction(p, q) for p in range(-6, 7) for q in (1, 2, 3)}
_MIXED = {Fraction(p) for p in range(-2, 3)}
_IF_MEANT = "If you really did that, write the operation above the matrix."


class Finding(NamedTuple):
    """Something to say about a step."""

    is_fault: bool
    words: str


def examine_unlabelled(A: Matrix, B: Matrix) -> Finding | None:
    """The fault in the step from A to B, or a doubt about it, or None if all is well."""
    left_out = len(A) - len(B)  # Rows of zeros may be.
    B = Matrix([*B, *Matrix.zeros(left_out, A.shape[1])])
    changed = [i for i, row in enumerate(B) if row not in list(A)]
    basis = list(row_space(A).T)
    if strays := [i for i in changed if _nearest(B[i], basis) != B[i]]:
        return Finding(True, _locate(A, B, strays, basis))
    if rank(B) < len(basis):
        return Finding(True, _what_was_lost(A, B, changed, left_out > 0))
    unusual = islice((i for i in changed if not is_routine(A, B, i)), guesses.FEW)
    doubts = [_doubt(A, B, i, len(basis)) for i in unusual]
    return max(filter(None, doubts), key=lambda doubt: doubt.is_fault, default=None)


def is_routine(A: Matrix, B: Matrix, i: int) -> bool:
    """Whether row i of B is just what one of the usual operations gives."""
    return any(recipe.value == B[i] for recipe in guesses.routine(A, B, i))


def _nearest(row: Vector, basis: list[Vector]) -> Vector:
    """The one row in the span of these reduced rows that agrees with `row` at their pivots."""
    return sum((row[leading(each)] * each for each in basis), start=0 * row)


def _locate(A: Matrix, B: Matrix, strays: list[int], basis: list[Vector]) -> str:
    """Which entry took a row out of the row space. One slip may have spread to several rows."""
    candidates = [
        (_unlikeliness(recipe, B[i]) + penalty, i, recipe)
        for i in strays[: guesses.FEW]
        for penalty, recipes in ((0, guesses.routine(A, B, i)), (0.75, guesses.fitted(A, B, i)))
        for recipe in recipes
        if not any(term.row is B[k] for term in recipe.terms for k in strays)
    ]
    score, i, recipe = min(candidates, key=lambda each: each[0])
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


def _what_was_lost(A: Matrix, B: Matrix, changed: list[int], is_shorter: bool) -> str:
    loss = f"the rank fell from {rank(A)} to {rank(B)}, which row operations never do."
    if is_shorter:
        return f"{loss} Likely slip: a row is missing, and only rows of zeros may be left out."
    for i in changed:
        for recipe in guesses.routine(A, B, i):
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
    row, routine = B[i], list(guesses.routine(A, B, i))
    near = [recipe for recipe in routine if len(recipe.misses(row)) == 1]
    if not near:
        return None
    recipe = min(near, key=lambda each: (len(each.terms) > 2, _unlikeliness(each, row)))
    (j,) = recipe.misses(row)
    if row[j] == 0 or (j == leading(row) and abs(row[j]) == 1):
        return None  # One more zero, or a leading 1, is just what a further operation is for.
    weights = solution_set(A.T, row).particular or Vector()
    way = Recipe(*(Term(w, f"R{k + 1}", A[k]) for k, w in enumerate(weights) if w))
    if len(way.terms) == 2 and any(term.weight == 1 for term in way.terms):
        return None  # It is one operation, if an unusual one.
    is_only_way = rank_of_a == sum(map(any, A))
    if is_only_way and _is_plainly_meant(recipe, B, i) and _is_far_fetched(way, recipe, A, B, i):
        return Finding(
            True, f"look at row {i + 1}. {_supposing(recipe, row, i)} (Yours is {way}. {_IF_MEANT})"
        )
    return Finding(False, f"check row {i + 1}. {_supposing(recipe, row, i)} (Yours is {way}.)")


def _is_plainly_meant(recipe: Recipe, B: Matrix, i: int) -> bool:
    """Whether it is one operation on row i itself, and two entries agree that need not have."""
    own, *others = recipe.terms
    agreeing = sum(x == y and (x, old) != (0, 0) for x, y, old in zip(B[i], recipe.value, own.row))
    return own.name == f"R{i + 1}" and own.weight != -1 and len(others) <= 1 and agreeing >= 2


def _is_far_fetched(way: Recipe, recipe: Recipe, A: Matrix, B: Matrix, i: int) -> bool:
    """Whether the way mixes three rows or more, to no purpose, in multiples that nobody picks."""
    row, terms = B[i], way.terms
    zeros_gained = sum(x == 0 and any(term.row[j] for term in terms) for j, x in enumerate(row))
    if zeros_gained >= len(terms) - 1 or len(terms) < 3:
        return False
    own = sum(term.weight for term in terms if term.name == f"R{i + 1}")
    if own == 0 or {term.weight for term in terms} <= (_ADDED if own == 1 else _MIXED):
        return False
    # With the new rows at hand too, there may be a short cut: one operation, or one more.
    origins = [origin.row for origin, _ in guesses.origins(A, B, i)]
    return not any(
        in_span(row - recipe.value, Matrix.from_columns([other]))
        or any(in_span(row, Matrix.from_columns([origin, other])) for origin in origins)
        for other in (*A, *B[:i], *B[i + 1 :])
    )
