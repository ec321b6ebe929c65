"""Problems on minors, cofactors, and the expansion of a determinant."""

from functools import partial

from fromscratch.linalg.systems import det
from fromscratch.matrix import Matrix
from fromscratch.notation.writer import factor, text
from fromscratch.practice._dice import Dice, is_friendly
from fromscratch.practice._key_asked import Asked, all_of
from fromscratch.practice._lu import nonzero
from fromscratch.practice.question import Problem
from fromscratch.vector import Vector
from fromscratch.worked.explainers import work_out
from fromscratch.worked.typeset import Line, formula, say

_SIGNS = "The signs alternate as on a chessboard, with + at the top left."


def cofactors(dice: Dice) -> Problem:
    """One cofactor, then a whole expansion, and then a 4 x 4 matrix with a good line to choose."""
    return [_one_cofactor, _along_a_line, _with_zeros][dice.some_level() - 1](dice)


def _one_cofactor(dice: Dice) -> Problem:
    A, i, j = _full(dice, 3, 6), dice.between(0, 2), dice.between(0, 2)
    while not _minor(A, i, j):
        A = _full(dice, 3, 6)
    (a, b), (c, d) = _without(A, i, j)
    M, C = _minor(A, i, j), _cofactor(A, i, j)
    place = f"row {i + 1} and column {j + 1}"
    minor_slips = [
        (C, "That is the cofactor. The minor has no sign from the chessboard."),
        (a * d + b * c, "That is a d + b c. A 2x2 determinant is a d - b c."),
        (_minor(A, j, i), f"That is the minor without row {j + 1} and column {i + 1}."),
    ]
    slips = [
        (-C, f"The sign is wrong. {_SIGNS}"),
        (A[i, j] * C, "That is the entry times its cofactor. The cofactor leaves the entry out."),
    ]
    key = all_of(
        Asked("M", M, minor_slips, f"Cross out {place}, and take the determinant of the rest."),
        Asked("C", C, slips, "The cofactor is the minor, times 1 or -1."),
    )
    lines = [
        say(f"Find the minor M and the cofactor C of the entry in {place}."),
        formula("A =", A),
    ]
    return Problem(lines, (A, i + 1, j + 1), key, partial(_steps, A, i, j))


def _along_a_line(dice: Dice) -> Problem:
    A, line, k = _full(dice, 3, 4), dice.pick(["row", "column"]), dice.between(0, 2)
    places = [(k, j) if line == "row" else (j, k) for j in range(3)]
    entries = Vector.of(A[i, j] for i, j in places)
    M, C = (Vector.of(of(A, i, j) for i, j in places) for of in (_minor, _cofactor))
    slips = [
        (M, f"Those are the minors. Each still needs its sign. {_SIGNS}"),
        (-C, f"Those are the cofactors with the opposite signs. {_SIGNS}"),
        (entries * C, "Those are the entries times their cofactors. Leave the entries out."),
    ]
    det_slips = [
        (entries @ M, "That is what the minors give. Use the cofactors, which have the signs."),
        (sum(C), "That is the sum of the cofactors. Multiply each by its entry first."),
    ]
    key = all_of(
        Asked("C", C, slips, "Cross out the entry's row and column, take a d - b c, and sign it."),
        Asked(
            "det",
            det(A),
            det_slips,
            f"Multiply each entry of {line} {k + 1} by its cofactor, and add.",
        ),
    )
    lines = [
        say(f"Find the cofactors of the entries in {line} {k + 1} of A, in order, as a vector C."),
        say("Use them to find the determinant."),
        formula("A =", A),
    ]

    def work() -> list[Line]:
        terms = " + ".join(f"{factor(a)} * {factor(c)}" for a, c in zip(entries, C))
        return [
            *(step for i, j in places for step in _steps(A, i, j)),
            say(f"Multiply each entry of {line} {k + 1} by its cofactor, and add:"),
            formula(f"det = {terms} = {text(det(A))}"),
        ]

    return Problem(lines, (A,), key, work)


def _with_zeros(dice: Dice) -> Problem:
    """One row or column has two zeros, and both of its minors have one."""
    while True:
        A, (i, other), (j, k) = _full(dice, 4, 3), dice.some(2, range(4)), dice.some(2, range(4))
        A[i, j] = A[i, k] = A[other, j] = 0 * A[i, j]
        if det(A) and is_friendly([det(A)], largest=99):
            break
    slips = [
        (-det(A), f"The sign is wrong. {_SIGNS}"),
        *(
            (
                sum(B[at, each] * _minor(B, at, each) for each in range(4)),
                f"That is what adding all the terms along {line} {at + 1} gives. {_SIGNS}",
            )
            for B, line, at in ((A, "row", i), (A.T, "column", j))
        ),
    ]
    advice = f"Row {i + 1} has two zeros, so it needs only two minors. {_SIGNS}"
    key = all_of(Asked("det", det(A), slips, advice))
    lines = [say("Find the determinant of A by cofactors. Choose the row or column yourself.")]
    lines.append(formula("A =", A))
    return Problem(lines, (A,), key, lambda: work_out(det, A, cofactors=True).lines)


def _full(dice: Dice, n: int, largest: int) -> Matrix:
    return Matrix([nonzero(dice, largest) for _ in range(n)] for _ in range(n)).exact()


def _without(A: Matrix, i: int, j: int) -> Matrix:
    return Matrix([*row[:j], *row[j + 1 :]] for k, row in enumerate(A) if k != i)


def _minor(A: Matrix, i: int, j: int) -> float:
    return det(_without(A, i, j))


def _cofactor(A: Matrix, i: int, j: int) -> float:
    return -_minor(A, i, j) if (i + j) % 2 else _minor(A, i, j)


def _steps(A: Matrix, i: int, j: int) -> list[Line]:
    a, b, c, d = (factor(x) for row in _without(A, i, j) for x in row)
    at, M = f"[{i + 1},{j + 1}]", _minor(A, i, j)
    return [
        say(f"Cross out row {i + 1} and column {j + 1}:", _without(A, i, j)),
        formula(f"M{at} = {a} * {d} - {b} * {c} = {text(M)}"),
        formula(f"C{at} = (-1)^({i + 1} + {j + 1}) * {factor(M)} = {text(_cofactor(A, i, j))}"),
    ]
