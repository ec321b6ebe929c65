"""Problems on span, independence, coordinates and the subspaces of a matrix."""

from fromscratch.linalg.elimination import echelon, pivot_columns
from fromscratch.linalg.solution_set import solution_set
from fromscratch.linalg.spaces import column_space, left_null_space, null_space, rank, row_space
from fromscratch.linalg.span import coordinates, in_span, is_independent
from fromscratch.linalg.systems import rref
from fromscratch.matrix import Matrix
from fromscratch.practice._dice import Dice
from fromscratch.practice._key import fields, yes_or_no
from fromscratch.practice._key_entries import Entries, YesOrNo
from fromscratch.practice._key_spaces import Basis, from_elimination, with_pivot_signs_kept
from fromscratch.practice._systems import WIDE, right_side
from fromscratch.practice.answers import Blanks
from fromscratch.practice.question import Problem, steps_of
from fromscratch.vector import Vector
from fromscratch.worked.typeset import combination, formula, listed, say

_WITH_FREE_COLUMNS = [(2, 3, 2), (2, 4, 2), (3, 3, 1), (3, 3, 2), (3, 4, 2), (3, 4, 3), (4, 3, 2)]
_WITH_SPARE_ROWS = (3, 3, 2), (4, 4, 2), (4, 5, 3)  # The shape and the rank at each level.


def span(dice: Dice) -> Problem:
    """The columns never fill the space, so only working it out can tell."""
    mixed = [(3, 2, 2), (3, 2, 2), (3, 3, 2), (4, 2, 2), (4, 3, 3)]
    A = dice.to_reduce(*dice.by_level(((3, 2, 2), (4, 2, 2), (4, 3, 3)), mixed))
    v = right_side(dice, A, is_solvable=dice.pick([True, False]))
    if weights := solution_set(A, v).particular:
        reason = f"It is in the span: v = {_of_columns(weights)}, where C stands for a column."
    else:
        reason = "It is not in the span: reducing [A | v] leads to a row that says 0 = c."
    key = YesOrNo(bool(weights), reason, "in span|in the span", "not in span|not in the span")
    lines = [say(f"Is $v = {listed(v)}$ in the span of the columns of A?"), formula("A =", A)]
    return Problem(lines, (v, A), key, steps_of(in_span, v, A))


def independence(dice: Dice) -> Problem:
    """Independent about half the time. Sometimes there are simply too many columns."""
    shapes = [
        (3, 3, 3),
        (3, 3, 3),
        (4, 3, 3),
        (3, 2, 2),
        (3, 3, 2),
        (3, 3, 2),
        (4, 3, 2),
        (2, 3, 2),
    ]
    if dice.level:
        m, n = ((3, 3), (4, 3), (4, 4))[dice.level - 1]
        shapes = [(m, n, n), (m, n, n - 1)]
    A = dice.to_reduce(*dice.pick(shapes))
    if is_independent(A):
        reason = "They are independent: every column gets a pivot."
    else:
        relation = _of_columns(null_space(A).column(0))
        reason = f"They are dependent: {relation} = 0, where C stands for a column."
    key = YesOrNo(is_independent(A), reason, "independent", "dependent|not independent")
    lines = [say("Are the columns of A linearly independent?"), formula("A =", A)]
    return Problem(lines, (A,), key, steps_of(is_independent, A))


def _of_columns(weights: Vector) -> str:
    return combination("", [(w, f"C{j}") for j, w in enumerate(weights, start=1)])


def coordinates_in(dice: Dice) -> Problem:
    """A basis of the whole space. Without a level, also of a plane in space."""
    m, n = dice.by_level(((2, 2), (3, 3), (4, 4)), [(2, 2), (2, 2), (3, 3), (3, 2)])
    B = dice.to_reduce(m, n, n)
    v = right_side(dice, B, is_solvable=True)
    slips = [(B.T @ v, "Those are v's dot products with the columns. Solve B c = v.")]
    if m == n:
        slips.append((B @ v, "That is B v, which turns coordinates into a vector. Solve B c = v."))
        slips.append((coordinates(v, B.T), "That takes B's rows as the basis. Take its columns."))
    key = Entries(
        "c",
        coordinates(v, B),
        slips,
        lambda c: f"With those weights the columns make {listed(B @ c[0])}, not {listed(v)}.",
    )
    words = f"Find the coordinates c of $v = {listed(v)}$ in the basis made of B's columns."
    return Problem([say(words), formula("B =", B)], (v, B), key, steps_of(coordinates, v, B))


def rank_of(dice: Dice) -> Problem:
    """From 1 to 4."""
    m, n = dice.by_level(((3, 3), (3, 5), (4, 5)), [(3, 3), (3, 4), (4, 3), (4, 4)])
    A = dice.to_reduce(m, n, dice.pick([m - 1, m] if dice.level else [1, 2, 2, 3, 3, min(m, n)]))
    slips = [(n - rank(A), "That is the number of free columns. The rank counts the pivots.")]

    def test(answer: Matrix) -> str:
        amount = "fewer" if answer[0, 0] > rank(A) else "more"
        return f"A's echelon form has {amount} pivots than that."

    key = Entries("rank", rank(A), slips, test)
    return Problem([say("Find the rank of A."), formula("A =", A)], (A,), key, steps_of(rank, A))


def null_space_of(dice: Dice) -> Problem:
    """A line or a plane."""
    A = dice.to_reduce(*dice.by_level(WIDE, _WITH_FREE_COLUMNS))
    N = null_space(A)
    slips = [
        (
            N.map_columns(lambda v: with_pivot_signs_kept(A, v)),
            "Check the signs: a term changes its sign as it moves to the right-hand side.",
        ),
        (row_space(A), "That spans the row space. The null space holds the x with A x = 0."),
        (column_space(A), "That spans the column space. The null space holds the x with A x = 0."),
        (left_null_space(A), "That spans the null space of A transposed."),
    ]
    key = Basis(
        "null space",
        N,
        from_elimination(N),
        lambda v: f"A times it is {listed(A @ v)}, not 0",
        slips,
    )
    lines = [say("Find a basis of the null space of A."), formula("A =", A)]
    return Problem(lines, (A,), key, steps_of(null_space, A))


def column_space_of(dice: Dice) -> Problem:
    """Always smaller than the whole space, so that the unit vectors will not do."""
    mixed = [(3, 3, 1), (3, 3, 2), (3, 4, 2), (3, 4, 2), (4, 3, 2), (4, 4, 3)]
    A = dice.to_reduce(*dice.by_level(_WITH_SPARE_ROWS, mixed))
    slips = [
        (
            column_space(rref(A)),
            "That spans the columns of the reduced form, but row operations change the column "
            "space. Take the pivot columns from A itself.",
        ),
        (row_space(A), "That spans the row space, not the column space."),
        (null_space(A), "That spans the null space, not the column space."),
    ]
    pivots = pivot_columns(echelon(A), A.shape[1])
    blanks = Blanks(
        "Give the basis made of the columns of A that get pivots: say whether each is in it.",
        (tuple(yes_or_no(f"column {j + 1}", j in pivots) for j in range(A.shape[1])),),
    )
    why = "no combination of A's columns gives it"
    key = Basis("column space", column_space(A), blanks, lambda _: why, slips)
    lines = [say("Find a basis of the column space of A."), formula("A =", A)]
    return Problem(lines, (A,), key, steps_of(column_space, A))


def row_space_of(dice: Dice) -> Problem:
    """Always with a row to spare."""
    mixed = [(3, 3, 1), (3, 3, 2), (3, 4, 2), (4, 3, 2), (4, 4, 3)]
    A = dice.to_reduce(*dice.by_level(_WITH_SPARE_ROWS, mixed))
    slips = [
        (column_space(A), "That spans the column space, not the row space."),
        (null_space(A), "That spans the null space, not the row space."),
    ]
    blanks = Blanks(
        "Give the rows of the reduced row echelon form, from the top, rows of zeros too.",
        tuple(fields(f"row {i}, column {{}}", row) for i, row in enumerate(rref(A), start=1)),
    )
    key = Basis(
        "row space", row_space(A), blanks, lambda _: "no combination of A's rows gives it", slips
    )
    lines = [say("Find a basis of the row space of A."), formula("A =", A)]
    return Problem(lines, (A,), key, steps_of(row_space, A))
