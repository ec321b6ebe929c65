"""Problems that turn words, a vector equation or polynomials into an augmented matrix."""

from collections.abc import Iterable, Sequence

from fromscratch.formatting import counted
from fromscratch.linalg.spaces import rank
from fromscratch.matrix import Matrix
from fromscratch.notation.writer import combination, text
from fromscratch.practice._dice import Dice
from fromscratch.practice._key import fields
from fromscratch.practice._key_parts import Parts
from fromscratch.practice._lu import factors, nonzero
from fromscratch.practice.answers import Blanks, Part
from fromscratch.practice.question import Problem
from fromscratch.vector import Vector
from fromscratch.worked.typeset import Line, formula, say

_AS_TOLD = "Take the facts in the order in which they are given."


def setup(dice: Dice) -> Problem:
    """Two unknowns, then three, and then three with equations that need some work."""
    kinds = [(_tickets, _vectors), (_vectors, _polynomials), (_coins, _parabola)]
    level = dice.some_level()
    return dice.pick(kinds[level - 1])(dice, min(level + 1, 3))


def _tickets(dice: Dice, n: int) -> Problem:
    place = dice.pick(["cinema", "museum", "zoo", "theatre"])
    prices = dice.between(8, 15), dice.between(3, 7)
    x = Vector.of(dice.some(n, range(3, 21)))
    M = _augmented([[1, 1], prices], x)
    lines = [
        say(f"A {place} sells {M[0, 2]} tickets, and gets {M[1, 2]} euros for them."),
        say(f"An adult's ticket costs {prices[0]} euros, and a child's costs {prices[1]} euros."),
        say("It sells $x1$ tickets for adults and $x2$ tickets for children."),
    ]
    swapped = Matrix([[1, 1, M[1, 2]], [*prices, M[0, 2]]])
    slips = [
        (swapped, "The totals have changed places. The prices belong with the total in euros.")
    ]
    return _posed(lines, M, ["the number of tickets", "the money"], slips, _AS_TOLD)


def _vectors(dice: Dice, n: int) -> Problem:
    L, U = factors(dice, n, n, n, 5 - n)
    A, b = L @ U, dice.vector(n, -9, 9)
    left = " + ".join(f"x{j} {text(v)}" for j, v in enumerate(A.T, start=1))
    lines = [
        say("This vector equation stands for a system."),
        formula(f"{left} = {text(b)}"),
    ]
    slips = [(_beside(A.T, b), "You wrote the vectors on the left as rows. Each is a column.")]
    sources = [f"entry {i + 1}" for i in range(n)]
    return _posed(lines, _beside(A, b), sources, slips, "Take the entries in order.")


def _polynomials(dice: Dice, n: int) -> Problem:
    """Each of the three polynomials lacks one power."""
    A = Matrix([nonzero(dice, 5) * (j != gap) for j in range(n)] for gap in dice.some(n, range(n)))
    b = A @ Vector.of(nonzero(dice, 2) for _ in range(n))
    lines = [say("The numbers $x1$, $x2$ and $x3$ make $x1 p1 + x2 p2 + x3 p3 = q$ for every $t$.")]
    lines += [
        formula(f"{name} = {combination('', zip(p, ['', 't', 't^2']))}")
        for name, p in zip(["p1", "p2", "p3", "q"], [*A.T, b])
    ]
    slips = [(_beside(A.T, b), "You wrote p1, p2 and p3 as rows. Each polynomial is a column.")]
    sources = ["the constant terms", "the coefficients of $t$", "the coefficients of $t^2$"]
    return _posed(lines, _beside(A, b), sources, slips, "Take the powers in the order 1, t, t^2.")


def _coins(dice: Dice, n: int) -> Problem:
    worth = sorted(dice.some(n, [2, 5, 10, 20, 50]))
    (more, fewer), times = dice.some(2, range(n)), dice.between(2, 4)
    x = Vector.of(dice.between(2, 9) for _ in range(n))
    x[more] = times * x[fewer]

    def with_relation(of_more: int, of_fewer: int) -> Matrix:
        relation = [{more: of_more, fewer: of_fewer}.get(j, 0) for j in range(n)]
        return Matrix([*_augmented([[1] * n, worth], x), [*relation, 0]])

    M = with_relation(1, -times)
    lines = [
        say(f"A jar holds {M[0, 3]} coins, which are worth {M[1, 3]} cents in all."),
        say(
            f"It has $x1$ coins of {worth[0]} cents, $x2$ coins of {worth[1]} cents, and $x3$ "
            f"coins of {worth[2]} cents."
        ),
        say(
            f"There are {times} times as many coins of {worth[more]} cents as coins of "
            f"{worth[fewer]} cents."
        ),
    ]
    equation = f"x{more + 1} = {times} x{fewer + 1}"
    slips = [
        (
            with_relation(times, -1),
            f"The factor {times} is on the wrong unknown. x{more + 1} is the larger number.",
        ),
        (with_relation(1, times), f"In {equation}, a term changes its sign as it crosses the =."),
    ]
    order = f"{_AS_TOLD} In the last one, give x{more + 1} the coefficient 1."
    sources = ["the number of coins", "their worth", "the last fact"]
    return _posed(lines, M, sources, slips, order)


def _parabola(dice: Dice, n: int) -> Problem:
    x = Vector.of(nonzero(dice, 3) for _ in range(n))
    s, t, u = -dice.between(1, 3), dice.between(2, 4), nonzero(dice, 3)
    M = _augmented([[1, s, s * s], [1, t, t * t], [0, 1, 2 * u]], x)
    first, second, slope = M.column(3)
    lines = [
        say(
            f"The graph of $p(t) = x1 + x2 t + x3 t^2$ goes through the points $({s}, {first})$ "
            f"and $({t}, {second})$."
        ),
        say(f"Its slope at $t$ is $x2 + 2 x3 t$. At $t = {u}$, the slope is ${slope}$."),
    ]
    slips = [
        (Matrix([[1, s, -s * s, first], *M[1:]]), f"Check a sign: ({s})^2 is {s * s}."),
        (
            Matrix([*M[:2], [1, u, u * u, slope]]),
            f"That makes p({u}) equal to {slope}. It is the slope that must be {slope}.",
        ),
    ]
    return _posed(lines, M, ["the first point", "the second point", "the slope"], slips, _AS_TOLD)


def _beside(A: Matrix, b: Vector) -> Matrix:
    return Matrix([*A.T, b]).T


def _augmented(rows: Iterable[Iterable[int]], x: Vector) -> Matrix:
    A = Matrix(rows)
    return _beside(A, A @ x)


def _directions(M: Matrix) -> list[Vector]:
    """Each row over its first entry that is not 0, so that multiples of a row look the same."""
    return [row / next(filter(None, row), 1) for row in M.exact()]


def _same_equations(A: Matrix, B: Matrix) -> bool:
    return set(map(tuple, _directions(A))) == set(map(tuple, _directions(B)))


def _posed(
    story: list[Line],
    right: Matrix,
    sources: Sequence[str],
    slips: list[tuple[Matrix, str]],
    order: str,
) -> Problem:
    """Row i of `right` comes from `sources[i]`. `order` singles out one matrix, for Moodle."""
    n = right.shape[1] - 1
    names = [f"x{j + 1}" for j in range(n)]

    def equation(row: Vector) -> str:
        return f"{combination('', zip(row, names))} = {text(row[n])}"

    slips = [
        *slips,
        (right[:, :n], "Those are the coefficients. Add the right-hand sides as a last column."),
        (right.T, "That is the matrix transposed. Each equation is a row."),
        (
            _beside(right[:, :n], -right.column(n)),
            "The last column has the wrong sign. It holds the numbers on the right of the =.",
        ),
    ]

    def test(M: Matrix) -> str | None:
        if _same_equations(M, right):
            return None
        for slip, words in slips:
            if _same_equations(M, slip):
                return words
        if M.shape[1] != n + 1:
            return (
                "It needs a column for each unknown, and one for the right-hand sides. That makes "
                f"{n + 1}, but yours has {counted(M.shape[1], 'column')}."
            )
        if rank(M) == rank(right) == rank(Matrix([*M, *right])):
            return (
                "That system has the right solutions. But give each equation before any reducing."
            )
        wanted, given = _directions(right), _directions(M)
        missing = [each.replace("$", "") for each, row in zip(sources, wanted) if row not in given]
        advice = f" No row gives the equation for {missing[0]}." if missing else ""
        for i, row in enumerate(given):
            if row not in wanted:
                return (
                    f"Row {i + 1} says {equation(M[i])}, which is not one of the equations.{advice}"
                )
        return advice.strip()

    boxes = tuple(fields(f"row {i}, column {{}}", row) for i, row in enumerate(right, start=1))
    blanks = Blanks(f"{order} Do not scale the equations.", boxes)
    key = Parts([Part("M", "matrix")], {"M": right}, test, blanks=blanks)
    task = f"Write the augmented matrix M of the system for ${', '.join(names)}$. Do not reduce it."
    steps = [
        *(say(f"From {source}: ${equation(row)}$") for source, row in zip(sources, right)),
        say("Each equation is a row, with its right-hand side last:", right, n),
        say("The rows may come in another order, and each may be scaled."),
    ]
    return Problem([*story, say(task)], (), key, steps.copy)
