"""Problems on projection and least squares."""

from fromscratch.linalg.geometry import project
from fromscratch.linalg.least_squares import least_squares
from fromscratch.linalg.spaces import rank
from fromscratch.matrix import Matrix
from fromscratch.practice._dice import Dice, is_friendly
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.question import Problem, steps_of
from fromscratch.vector import Vector
from fromscratch.worked.typeset import formula, listed, say

_REST = "That is what is left of v, perpendicular to its projection. Subtract it from v."


def projection(dice: Dice) -> Problem:
    """On a line in the plane or in space, or on a plane."""
    m, n = dice.by_level(((2, 1), (3, 1), (3, 2)), [(2, 1), (3, 1), (3, 1), (3, 2)])
    X, v = _with_friendly_fit(dice, m, n)
    p = project(v, X)

    def test(answer: Matrix) -> str:
        if rank(Matrix([*X.T, answer[0]])) > n:
            return f"That does not lie {'on the line through u' if n == 1 else 'in the plane'}."
        return (
            f"It leaves v - p = {listed(v - answer[0])}, which is not perpendicular to the space."
        )

    if n == 2:
        shadows = project(v, X.column(0)) + project(v, X.column(1))
        slips = [
            (v - p, _REST),
            (shadows, "That adds the projections on each column, which needs perpendicular ones."),
            (least_squares(X, v), "Those are the columns' weights. Multiply X by them."),
        ]
        words = f"Find the projection p of $v = {listed(v)}$ on the span of X's columns."
        key = Entries("p", p, slips, test)
        return Problem([say(words), formula("X =", X)], (v, X), key, steps_of(project, v, X))
    u = X.column(0)
    slips = [
        (v - p, _REST),
        (project(u, v), "That is the projection of u on v, not of v on u."),
        ((v @ u) * u, "That is (v . u) u. It still has to be divided by u . u."),
        ((v @ u) / (v @ v) * u, "That divides by v . v, where it should be u . u."),
        (Vector((v @ u) / (u @ u)), "That is the multiple of u. Multiply u by it."),
    ]
    words = f"Find the projection p of $v = {listed(v)}$ on the line through $u = {listed(u)}$."
    return Problem([say(words)], (v, u), Entries("p", p, slips, test), steps_of(project, v, u))


def best_fit(dice: Dice) -> Problem:
    """A line through three or four points, or two columns of any kind."""
    m, is_line = dice.by_level(
        ((3, True), (4, True), (4, False)), [(3, True), (4, True), (3, False)]
    )
    X, y = _with_friendly_fit(dice, m, 2, is_line)
    theta = least_squares(X, y)
    slips = [
        (X.T @ y, "That is X^T y, the right-hand side. Now solve X^T X theta = X^T y."),
        (X @ theta, "That is X theta, the prediction. The question asks for theta."),
        (theta[::-1], "The entries are in the wrong order: the first belongs to X's first column."),
    ]

    def test(answer: Matrix) -> str:
        products = listed(X.T @ (y - X @ answer[0]))
        return f"At the best theta, X^T (y - X theta) is zero. With yours it is {products}."

    lines = [
        say("Find the least-squares solution $theta$ of $X theta = y$."),
        formula("X =", X),
        formula(f"y = {listed(y)}"),
    ]
    return Problem(
        lines, (X, y), Entries("theta", theta, slips, test), steps_of(least_squares, X, y)
    )


def with_intercept(dice: Dice, m: int) -> Matrix:
    """A column of ones, and one of rising numbers. At a level, none of those is 0 or 1."""
    numbers = (-3, -2, -1, 2, 3, 4) if dice.level else range(-2, 4)
    return Matrix([1, x] for x in sorted(dice.some(m, numbers))).exact()


def _with_friendly_fit(dice: Dice, m: int, n: int, is_line: bool = False) -> tuple[Matrix, Vector]:
    """Independent columns, and a vector outside their span whose weights are whole or halves."""
    while True:
        X = with_intercept(dice, m) if is_line else dice.to_multiply(n, m, -2, 3).T
        y = dice.to_multiply(1, m, -4, 7)[0]
        if rank(Matrix([*X.T, y])) == n + 1 and all(map(any, X)):
            theta = least_squares(X, y)
            if all(theta) and is_friendly(theta, largest=5, parts=2):
                return X, y
