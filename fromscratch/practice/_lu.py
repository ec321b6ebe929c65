"""Problems on the LU factorization, and matrices that are built from their factors."""

from fromscratch.linalg.lu import lu
from fromscratch.linalg.systems import inverse
from fromscratch.matrix import Matrix
from fromscratch.notation.writer import text
from fromscratch.practice._dice import Dice, is_friendly
from fromscratch.practice._key import fields
from fromscratch.practice._key_parts import Parts
from fromscratch.practice.answers import Blanks, Part
from fromscratch.practice.question import Problem, steps_of
from fromscratch.worked.typeset import formula, say


def nonzero(dice: Dice, largest: int) -> int:
    """A whole number of either sign, from 1 to `largest` in size."""
    return dice.pick([-1, 1]) * dice.between(1, largest)


def factors(dice: Dice, m: int, n: int, rank: int, largest: int = 2) -> tuple[Matrix, Matrix]:
    """L and U, in whole numbers. L U needs no swap, and no 0 or 1 saves a step in reducing it."""

    def number(size: int) -> int:
        return dice.pick([x for x in range(-size, size + 1) if x not in (0, 1)])

    def row_of_l(i: int) -> list[int]:
        return [number(largest) if j < i else int(i == j) for j in range(rank)]

    U = Matrix([number(largest + (j > i)) if j >= i else 0 for j in range(n)] for i in range(rank))
    rows: list[list[int]] = []
    for _ in range(20 * m):  # Row by row, since few whole matrices would pass.
        row = row_of_l(len(rows))
        (product,) = Matrix([row]) @ U
        if all(product) and is_friendly(product, largest=6 * largest) and row not in rows:
            rows.append(row)
        if len(rows) == m:
            return Matrix(rows).exact(), U.exact()
    return factors(dice, m, n, rank, largest)


def lu_of(dice: Dice) -> Problem:
    """2 x 3, 3 x 3 or 4 x 4. With ones on L's diagonal and no swap, there is just one answer."""
    m, n, largest = [(2, 3, 4), (3, 3, 3), (4, 4, 2)][dice.some_level() - 1]
    lower, upper = factors(dice, m, n, m, largest)
    A = lower @ upper
    slips = [
        (
            2 * Matrix.identity(m) - lower,
            "The signs below L's diagonal are wrong. L holds the multiples that you subtract: "
            "for example, R2 <- R2 - 7 R1 puts 7 into L, and R2 <- R2 + 7 R1 puts -7.",
        ),
        (inverse(lower), "Your L turns A into U. That is the inverse of the L with A = L U."),
        (lower.T, "Your L is transposed. Each multiple goes into the row that it changed."),
    ]

    def test(L: Matrix, U: Matrix) -> str | None:
        for slip, words in slips:
            if slip == L:
                return words
        for i, j in ((i, j) for i in range(m) for j in range(m)):
            place = f"row {i + 1}, column {j + 1}"
            if j > i and L[i, j]:
                return f"L needs zeros above its diagonal, but {place} is {text(L[i, j])}."
            if j == i and L[i, j] != 1:
                return f"L needs ones on its diagonal, but {place} is {text(L[i, j])}."
            if j < i and U[i, j]:
                return f"U needs zeros below its diagonal, but {place} is {text(U[i, j])}."
        if Matrix(row / row[i] for i, row in enumerate(upper)) == U != upper:
            return "Your U has each row divided by its pivot. Do not scale the rows."
        for i, (got, wanted) in enumerate(zip(L @ U, A), start=1):
            if got != wanted:
                return (
                    f"Row {i} of your L U is {text(got)}, but row {i} of A is {text(wanted)}. "
                    f"Check row {i} of L and row {i} of U."
                )
        return None

    boxes = [
        fields(f"{name}, row {i}, column {{}}", row)
        for name, M in (("L", lower), ("U", upper))
        for i, row in enumerate(M, start=1)
    ]
    parts = [Part("L", "matrix", m, m), Part("U", "matrix", m, n)]
    key = Parts(parts, {"L": lower, "U": upper}, test, blanks=Blanks("", tuple(boxes)))
    lines = [
        say("Find L and U with $A = L U$. Do not swap rows."),
        say("L must be lower triangular with ones on its diagonal, and U must be in echelon form."),
        formula("A =", A),
    ]
    # The last two lines of `explain` are about the swaps, and there are none.
    return Problem(lines, (A,), key, lambda: [*steps_of(lu, A)()[:-2], formula("A = L U")])
