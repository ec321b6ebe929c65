"""Problems on inverses and determinants."""

import math
from functools import partial

from fromscratch.formatting import short
from fromscratch.linalg.systems import det, inverse
from fromscratch.matrix import Matrix
from fromscratch.practice._dice import Dice, is_friendly
from fromscratch.practice._key_entries import Entries, Value
from fromscratch.practice.question import Problem, steps_of
from fromscratch.worked.typeset import Line, factor, formula, say


def inverse_of(dice: Dice) -> Problem:
    """2 x 2, 3 x 3, or 3 x 3 with fractions. Without a level, now and then singular."""
    n, rank = dice.by_level(
        ((2, 2), (3, 3), (3, 3)), [(2, 2)] * 5 + [(3, 3)] * 5 + [(2, 1), (3, 2)]
    )
    pivots = {2: (1, -1), 3: (2, -2)}.get(dice.level or 1, (1, 1, -1, 2))
    A = dice.to_reduce(n, n, rank, pivots)
    while rank == n and not all(is_friendly(row, largest=9, parts=4) for row in inverse(A)):
        A = dice.to_reduce(n, n, rank, pivots)

    def test(answer: Matrix) -> str:
        C = A @ answer
        i, j = next((i, j) for i in range(n) for j in range(n) if C[i, j] != (i == j))
        return (
            f"A times your matrix is not the identity: row {i + 1}, column {j + 1} of that product "
            f"is {short(C[i, j])}."
        )

    slips: list[tuple[Value, str]] = []
    right = inverse(A) if rank == n else Matrix.zeros(n, n)
    if abs(det(A)) > 1:
        slips.append((det(A) * right, "That still has to be divided by the determinant."))
    if rank == n == 2:
        (a, b), (c, d) = A / det(A)
        slips.append((Matrix([[a, -b], [-c, d]]), "The diagonal entries have to change places."))
        slips.append(
            (Matrix([[d, b], [c, a]]), "The entries off the diagonal have to change sign.")
        )
    if all(map(all, A)):
        slips.append((1 / A, "That inverts each entry. The inverse is the X with A X = I."))
    key = Entries("A^-1", right, slips, test, none="no inverse", exists=rank == n)
    lines = [say("Find the inverse of A, or show that it has none."), formula("A =", A)]
    return Problem(lines, (A,), key, steps_of(inverse, A))


def determinant(dice: Dice) -> Problem:
    """From 2 x 2 to 4 x 4. Without a level, now and then 0."""
    n, rank = dice.by_level(
        ((2, 2), (3, 3), (4, 4)), [(2, 2), (2, 2), (3, 3), (3, 3), (3, 3), (3, 3), (3, 2), (4, 4)]
    )
    pivots = (1, 1, -1, 2, -2, 3)
    A = dice.to_multiply(2, 2, -6, 9) if n == 2 else dice.to_reduce(n, n, rank, pivots)
    if dice.level and not det(A):
        return determinant(dice)
    diagonal = math.prod(A[i, i] for i in range(n))
    minors = [det(Matrix([*row[:j], *row[j + 1 :]] for row in A[1:])) for j in range(n)]
    all_added = sum(a * minor for a, minor in zip(A[0], minors))
    slips = [
        (-det(A), "The sign is wrong. Each swap of two rows flips it, and cofactors alternate."),
        (all_added, "That is what adding all the terms along row 1 gives. Their signs alternate."),
        (diagonal, "That is the product of the diagonal, which needs a triangular matrix first."),
    ]
    work = steps_of(det, A)
    advice = "a swap flips the sign, and scaling a row scales the determinant too"
    if n == 2:
        advice = "it is a d - b c, and mind the signs"
        slips = [
            (-det(A), "The sign is wrong: that is b c - a d, and the determinant is a d - b c."),
            (all_added, "That is a d + b c. Check the sign: the determinant is a d - b c."),
        ]
        work = partial(_ad_minus_bc, A)
    key = Entries("det", det(A), slips, lambda _: f"Go over it again: {advice}.")
    lines = [say("Find the determinant of A."), formula("A =", A)]
    return Problem(lines, (A,), key, work)


def _ad_minus_bc(A: Matrix) -> list[Line]:
    (a, b), (c, d) = A
    products = f"{factor(a)} * {factor(d)} - {factor(b)} * {factor(c)}"
    return [formula(f"det = a d - b c = {products} = {short(a * d - b * c)}")]
