"""Problems on A = P D P^-1."""

from fromscratch.linalg.eigenvectors import diagonalize
from fromscratch.matrix import Matrix
from fromscratch.practice._axes import (
    after_eigenvalues,
    eigenvectors,
    three_by_three,
    two_by_two,
    whole,
)
from fromscratch.practice._dice import Dice
from fromscratch.practice._factors import Factors, boxes, diagonal, eigenvectors_fault
from fromscratch.practice._key import fields, yes_or_no
from fromscratch.practice.answers import Blanks, Part
from fromscratch.practice.question import Problem, steps_of
from fromscratch.vector import Vector
from fromscratch.worked.typeset import formula, joined, say


def diagonalization(dice: Dice) -> Problem:
    """2x2; then 3x3 with a repeated eigenvalue, which is given at level 2. It may lack a vector."""
    level = dice.some_level()
    if level == 1:
        values = sorted(dice.some(2, range(-3, 6)))
        A = two_by_two(dice, *values)
    else:
        twice = dice.pick((-2, -1, 1, 2, 3))
        once = twice + dice.pick((-2, -1, 1, 2, 3))
        values = sorted([once, twice, twice])
        A = three_by_three(dice, [once, twice, twice], lacks_a_vector=dice.between(1, 4) == 1)
    n, vectors = len(A), eigenvectors(A, values)
    exists = len(vectors) == n

    def test(P: Matrix, D: Matrix) -> str | None:
        if P != D and not eigenvectors_fault(A, values, "P", D, P):
            return "You have exchanged P and D: the diagonal one is D."
        return eigenvectors_fault(A, values, "P", P, D)

    key = Factors(
        [Part("P", "matrix", n, n), Part("D", "matrix", n, n)],
        {"P": Matrix.from_columns(map(whole, vectors)), "D": diagonal(values)} if exists else None,
        test,
        none="not diagonalizable" if level > 1 else None,
        if_none="A is diagonalizable: its repeated eigenvalue has two independent eigenvectors.",
        blanks=_blanks(level, values, vectors),
    )
    ending = ", or show that there are none." if level > 1 else "."
    lines = [
        say(f"Find an invertible P and a diagonal D with $A = P D P^-1${ending}"),
        formula("A =", A),
    ]
    work = steps_of(diagonalize, A)
    if level == 2:
        lines.append(say(f"The eigenvalues of A, with repeats, are {joined(values)}."))
        return Problem(lines, (A, Vector.of(values).exact()), key, after_eigenvalues(work))
    return Problem(lines, (A,), key, work)


def _blanks(level: int, values: list[int], vectors: list[Vector]) -> Blanks:
    """The same boxes whether or not there is a P."""
    n = len(values)
    instruction = (
        "Take the eigenvalues from least to greatest. For each, give the eigenvectors that "
        "elimination gives: vector k has a 1 for the k-th free unknown, and a 0 for any other."
    )
    rows = boxes("P", Matrix.from_columns([*vectors, Vector.zeros(n).exact()][:n]))
    if level != 2:
        rows = (fields("eigenvalue {}", values), *rows)
    if level > 1:
        instruction += " If that gives only two vectors, put 0 in the last column."
        rows = ((yes_or_no("Is A diagonalizable?", len(vectors) == n),), *rows)
    return Blanks(instruction, rows)
