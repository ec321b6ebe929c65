"""Small values to try on a concept. Many have a structure, so that they often meet a premise."""

from fractions import Fraction
from functools import cache

from fromscratch import Matrix, Vector
from fromscratch.practice._dice import Dice

NUMBERS = [Fraction(x) for x in (0, 1, -1, 2, -2, 3, 4, "1/2", "-3/2")]


def _any(dice, m, n, entries=(0, 1, -1, 2, -2, 3)):
    return Matrix([dice.pick(entries) for _ in range(n)] for _ in range(m)).exact()


def _only(A, is_kept):
    return Matrix([x * is_kept(i, j) for j, x in enumerate(row)] for i, row in enumerate(A))


@cache
def matrices(m, n):
    dice, ones = Dice("pool", 10 * m + n), Matrix([[1] * n] * m).exact()
    identity = _only(ones, lambda i, j: i == j)
    found = [0 * ones, ones, identity, -identity, 2 * identity]
    for _ in range(8):
        A = _any(dice, m, n)
        found += [A, _any(dice, m, n), _any(dice, m, n, (0, 0, 1)), _any(dice, m, n, (0, 1, -1))]
        found += [_any(dice, m, r) @ _any(dice, r, n, (0, 1, -1)) for r in (1, 2)]
        found += [_only(A, lambda i, j: i == j), _only(A, lambda i, j: i <= j)]
        found += [Matrix(dice.pick([1, -1]) * row for row in dice.some(m, identity))]
        if m == n:
            found += [A + A.T, A.T @ A, dice.pick([A - A.T, _only(A, lambda i, j: i < j)])]
    return found


def matrix(dice, m, n):
    return dice.pick(matrices(m, n))


def vector(dice, n):
    return Vector.of(dice.pick(NUMBERS[: dice.pick([2, 3, 7])]) for _ in range(n))


def invertible(dice, n):
    """Lower times upper triangular, with the rows in any order."""
    identity = Matrix.identity(n)
    L, U = (_only(_any(dice, n, n), lambda i, j: i > j) + identity for _ in range(2))
    return Matrix(dice.some(n, L @ U.T)) * dice.pick([1, 1, 2])


def value(dice, part, sizes):
    """For one part. Each size that the part leaves open is one of the `sizes`."""
    m, n = part.rows or dice.pick(sizes), part.columns or dice.pick(sizes)
    match part.kind:
        case "matrix" | "vectors":
            return matrix(dice, m, n)
        case "vector":
            return vector(dice, n)
        case "list":
            return list(vector(dice, n))
    return dice.pick(part.choices or NUMBERS)


def values(dice, parts):
    """For all the parts, with sizes that often fit each other."""
    n = dice.pick([1, 2, 2, 2, 3, 3, 3, 4])
    sizes = dice.pick([[n], [n, dice.between(1, 4)]])
    return {part.name: value(dice, part, sizes) for part in parts}
