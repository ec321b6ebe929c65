"""Problems on products, powers and linear maps."""

from fromscratch.linalg.powers import matrix_power
from fromscratch.linalg.systems import inverse
from fromscratch.matrix import Matrix
from fromscratch.practice._dice import Dice, is_friendly
from fromscratch.practice._key_entries import Entries, Value
from fromscratch.practice.question import Problem, steps_of
from fromscratch.worked.typeset import Line, formula, listed, say

_MOVES = {
    "turns the plane a quarter turn anticlockwise": [[0, -1], [1, 0]],
    "turns the plane a quarter turn clockwise": [[0, 1], [-1, 0]],
    "reflects the plane in the x-axis": [[1, 0], [0, -1]],
    "reflects the plane in the y-axis": [[-1, 0], [0, 1]],
    "reflects the plane in the line $y = x$": [[0, 1], [1, 0]],
}


def product(dice: Dice) -> Problem:
    """Square matrices, oblong ones, or a column times a row."""
    m, k, n = dice.by_level(
        ((2, 2, 2), (2, 3, 3), (3, 3, 3)),
        [(2, 2, 2), (2, 2, 2), (2, 3, 2), (3, 2, 2), (2, 2, 3), (2, 3, 3), (3, 1, 2)],
    )
    A, B = dice.to_multiply(m, k), dice.to_multiply(k, n)
    slips: list[tuple[Value, str]] = []
    if m == n:
        slips.append((B @ A, "That is B A. The order matters: rows come from A, columns from B."))
    if m == k == n:
        slips.append((A * B, "That is A times B entry by entry. Take a row times a column."))
        slips.append((A @ B.T, "That takes A's rows times B's rows. It should be B's columns."))
        slips.append((A.T @ B, "That takes A's columns times B's columns. It should be A's rows."))
    lines = [say("Find the product $A B$."), formula("A =", A), formula("B =", B)]
    return Problem(lines, (A, B), Entries("A B", A @ B, slips), steps_of(Matrix.__matmul__, A, B))


def power(dice: Dice) -> Problem:
    """A square, a cube or a fourth power."""
    size, n = dice.by_level(((2, 2), (2, 3), (3, 2)), [(2, 2), (2, 3), (2, 4), (3, 2)])
    A = dice.to_multiply(size, size, -2, 3)
    while not all(any(row) and is_friendly(row, largest=60) for row in matrix_power(A, n)):
        A = dice.to_multiply(size, size, -2, 3)
    slips = [
        (A**n, f"That raises each entry to the power {n}. A^{n} is a product of matrices."),
        (n * A, f"That is {n} A. A^{n} is a product of matrices."),
        *((matrix_power(A, k), f"That is A^{k}.") for k in (n - 1, n + 1)),
    ]
    lines = [formula("A =", A), say(f"Find $A^{n}$.")]
    key = Entries(f"A^{n}", matrix_power(A, n), slips)
    return Problem(lines, (A, n), key, steps_of(matrix_power, A, n))


def linear_map(dice: Dice) -> Problem:
    """The matrix of a map that is known by what it does."""
    return dice.by_level(
        (_from_moves, _from_images, _from_images), [_from_images, _from_images, _from_moves]
    )(dice)


def _from_images(dice: Dice) -> Problem:
    mixed = [(2, 2, False), (2, 2, False), (3, 2, False), (2, 3, True)]
    m, n, is_standard = (2, dice.level, False) if dice.level else dice.pick(mixed)
    U = Matrix.identity(n).exact() if is_standard else dice.to_reduce(n, n, n, pivots=(1, -1))
    A = dice.to_multiply(m, n, -2, 3)
    while not all(is_friendly(row, largest=12) for row in A @ U):
        A = dice.to_multiply(m, n, -2, 3)
    W = A @ U
    lines = [
        say("T is a linear map. Find the matrix A with $T(x) = A x$, given that:"),
        *(formula(f"T{listed(u)} = {listed(w)}") for u, w in zip(U.T, W.T)),
    ]

    def test(answer: Matrix) -> str:
        u, w = next((u, w) for u, w in zip(U.T, W.T) if answer @ u != w)
        return f"Your matrix sends {listed(u)} to {listed(answer @ u)}, not to {listed(w)}."

    def work() -> list[Line]:
        if is_standard:
            return [say("The columns of A are the images of the unit vectors, in order:", A)]
        weights = inverse(U)
        return [
            say("Put the inputs in the columns of U, and their images in the columns of W."),
            formula("U =", U),
            formula("W =", W),
            say("Reduce U with I beside it. The right half becomes this matrix:"),
            formula("C =", weights),
            say("Column j of C holds the weights that make column j of I from the inputs."),
            say("T keeps these weights. So column j of A is that combination of the images:"),
            formula("A = W C =", W @ weights),
        ]

    slips = [(W, "Those columns are the given images, but A's are the images of the unit vectors.")]
    given = tuple(v for pair in zip(U.T, W.T) for v in pair)
    return Problem(lines, given, Entries("A", A, slips, test), work)


def _from_moves(dice: Dice) -> Problem:
    k, move = dice.between(2, 5), dice.pick(list(_MOVES))
    stretches = {
        f"multiplies every x-coordinate by {k}": [[k, 0], [0, 1]],
        f"multiplies every y-coordinate by {k}": [[1, 0], [0, k]],
        f"adds {k} times the y-coordinate to the x-coordinate": [[1, k], [0, 1]],
        f"adds {k} times the x-coordinate to the y-coordinate": [[1, 0], [k, 1]],
    }
    first, second = dice.some(2, [move, dice.pick(list(stretches))])
    F, G = (Matrix((_MOVES | stretches)[name]).exact() for name in (first, second))
    lines = [say(f"A linear map first {first}, and then {second}."), say("Find its matrix A.")]

    def work() -> list[Line]:
        return [
            say("The columns of a map's matrix are where it sends $(1, 0)$ and $(0, 1)$."),
            say("The first move has the matrix F:", F),
            say("The second has G:", G),
            say("In $G F x$, F acts first, so $A = G F$:", G @ F),
        ]

    slips = [(F @ G, "That does the moves in the other order. The first one stands on the right.")]
    return Problem(lines, (k,), Entries("A", G @ F, slips), work)
