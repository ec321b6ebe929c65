"""Problems on elimination: reduced forms, and systems with no, one or many solutions."""

from fromscratch.linalg.elimination import is_echelon
from fromscratch.linalg.solution_set import solution_set
from fromscratch.linalg.span import in_span
from fromscratch.linalg.systems import rref, solve
from fromscratch.matrix import Matrix
from fromscratch.practice._dice import Dice, is_friendly
from fromscratch.practice._key_entries import Entries
from fromscratch.practice._key_spaces import Solutions, first_failure
from fromscratch.practice.question import Problem, steps_of
from fromscratch.vector import Vector
from fromscratch.worked.desk import how_far
from fromscratch.worked.typeset import formula, listed, say

WIDE = (2, 3, 2), (3, 4, 2), (4, 5, 3)  # The rows, the columns and the rank at each level.


def reduced_form(dice: Dice) -> Problem:
    """Wide, square or tall, with or without rows of zeros at the end."""
    mixed = [(2, 3, 2), (2, 4, 2), (3, 3, 2), (3, 4, 2), (3, 4, 3), (4, 3, 2)]
    A = dice.to_reduce(*dice.by_level(WIDE, mixed))
    R = rref(A)

    def test(answer: Matrix) -> str | None:
        if rref(answer) != R:
            return None
        start = "You stopped at echelon form." if is_echelon(answer) else "You stopped too early."
        return f"{start} Row operations do lead to your matrix. {how_far(answer)}"

    slips = [(Matrix(filter(any, R)), "Keep the rows of zeros: the reduced form has A's shape.")]
    lines = [say("Find the reduced row echelon form R of A."), formula("A =", A)]
    return Problem(lines, (A,), Entries("R", R, slips, test), steps_of(rref, A))


def square_system(dice: Dice) -> Problem:
    """One solution. Without a level, now and then none."""
    n, is_solvable = dice.by_level(
        ((2, True), (3, True), (4, True)),
        [(2, True), (2, True), (3, True), (3, True), (3, True), (3, False)],
    )
    A = dice.to_reduce(n, n, n if is_solvable else n - 1, pivots=(1, 1, -1, 2, 3))
    b = right_side(dice, A, is_solvable)
    key = Entries(
        "x",
        solve(A, b) if is_solvable else Vector.zeros(n),
        test=lambda x: f"Put it back into the system: {first_failure(A, x[0], b)}.",
        none="no solution",
        exists=is_solvable,
    )
    lines = [say("Solve $A x = b$, or show that it has no solution."), formula("A =", A)]
    return Problem([*lines, formula(f"b = {listed(b)}")], (A, b), key, steps_of(solve, A, b))


def any_system(dice: Dice) -> Problem:
    """A line or a plane. Without a level also a point or nothing, whatever the shape of A."""
    shapes = [
        (2, 3, 2),
        (2, 3, 1),
        (2, 4, 2),
        (3, 3, 2),
        (3, 3, 2),
        (3, 3, 3),
        (3, 4, 2),
        (3, 4, 3),
    ]
    m, n, rank = dice.by_level(WIDE, shapes)
    A = dice.to_reduce(m, n, rank)
    b = right_side(dice, A, is_solvable=bool(dice.level) or rank == m or dice.between(1, 3) > 1)
    lines = [
        say("Find all the solutions of $A x = b$."),
        formula("A =", A),
        formula(f"b = {listed(b)}"),
    ]
    return Problem(lines, (A, b), Solutions(A, b), steps_of(solution_set, A, b))


def right_side(dice: Dice, A: Matrix, is_solvable: bool) -> Vector:
    """A small b that is a whole combination of A's columns, or is no combination of them."""
    while True:
        b = A @ dice.to_multiply(1, A.shape[1], -3, 3)[0]
        if not is_solvable:
            b[dice.between(0, len(b) - 1)] += dice.pick([-2, -1, 1, 2])
        if any(b) and is_friendly(b, largest=15) and in_span(b, A) == is_solvable:
            return b
