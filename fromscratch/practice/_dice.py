"""Random small numbers, and matrices that are pleasant to reduce by hand.

Python promises the same sequence in every version only for `Random(int).random()`, so everything
is made from that. Teachers keep seeds: any change to what is drawn changes their papers.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from random import Random
from typing import TypeVar

from fromscratch.linalg.elimination import to_echelon, working_rows
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector

Item = TypeVar("Item")


class Dice:
    """The draws for one topic, seed and level. Vectors and matrices come in Fractions."""

    def __init__(self, topic: str, seed: int, level: int | None = None) -> None:
        self.topic, self.seed, self.level = topic, seed, level
        name = topic if level is None else f"{topic}:{level}"
        self._random = Random(int.from_bytes(f"{name} {seed}".encode())).random

    def some_level(self) -> int:
        """The level that was asked for, or else any."""
        return self.level or self.between(1, 3)

    def pick(self, items: Sequence[Item]) -> Item:
        """One of the items. Repeat an item to make it likelier."""
        return items[int(self._random() * len(items))]

    def by_level(self, levels: tuple[Item, Item, Item], mixed: Sequence[Item]) -> Item:
        """The item for the level. Without a level, one of the `mixed` ones."""
        return levels[self.level - 1] if self.level else self.pick(mixed)

    def between(self, low: int, high: int) -> int:
        """A whole number from low to high, both included."""
        return self.pick(range(low, high + 1))

    def some(self, count: int, items: Iterable[Item]) -> list[Item]:
        """So many of the items, in any order, with none taken twice."""
        left = list(items)
        return [left.pop(self.between(0, len(left) - 1)) for _ in range(count)]

    def vector(self, n: int, low: int = -4, high: int = 4) -> Vector:
        """n whole numbers, at least half of them not zero."""
        while True:
            v = Vector.of(self.between(low, high) for _ in range(n)).exact()
            if 2 * v.count(0) <= n:
                return v

    def matrix(self, m: int, n: int, low: int = -3, high: int = 4) -> Matrix:
        """m rows of n whole numbers."""
        return Matrix(self.vector(n, low, high) for _ in range(m))

    def of_rank(self, m: int, n: int, rank: int, pivots: Sequence[int] = (1, 1, -1, 2)) -> Matrix:
        """One-digit numbers that reach echelon form in whole ones, and reduce to whole ones.

        It is elimination run backwards: multiples, times pivots, times a reduced form.
        """
        while True:
            columns = [0, *sorted(self.some(rank - 1, range(1, min(n, rank + 1))))]
            R = Matrix(
                [int(j == p) if j in columns or j < p else self.between(-3, 3) for j in range(n)]
                for p in columns
            )
            L, U = self._triangle(m, rank, (1,)), self._triangle(rank, rank, pivots).T
            A = Matrix(self.some(m, L @ U @ R)).exact()
            entries = [x for row in A for x in row]
            if (
                is_friendly(entries, largest=9)
                and 3 * entries.count(0) <= m * n
                and all(map(any, [*A, *A.T]))
                and len(set(map(tuple, A))) == m
                and _reduces_in_whole_numbers(A)
            ):
                return A

    def to_multiply(self, m: int, n: int, low: int = -3, high: int = 4) -> Matrix:
        """A `matrix`. At a level it has no 0 or 1, which would save some students work."""
        if not self.level:
            return self.matrix(m, n, low, high)
        numbers = [x for x in range(low, high + 1) if x not in (0, 1)]
        return Matrix([self.pick(numbers) for _ in range(n)] for _ in range(m)).exact()

    def to_reduce(self, m: int, n: int, rank: int, pivots: Sequence[int] = (1, 1, -1, 2)) -> Matrix:
        """A matrix `of_rank`. At a level it has no 0 and needs no swap, and no multiple or pivot
        on the way to echelon form is 0 or 1.
        """
        if not self.level:
            return self.of_rank(m, n, rank, pivots)
        numbers = (-3, -2, -1, 2, 3) if rank < 3 else (-2, -1, -1, 2)
        pivots = [x for x in pivots if x != 1]

        def echelon_row(p: int, pivot: int, length: int, zeros: Sequence[int] = ()) -> list[int]:
            rest = (self.pick(numbers) * (j not in zeros) for j in range(p + 1, length))
            return [*[0] * p, pivot, *rest]

        columns = [0, *sorted(self.some(rank - 1, range(1, min(n, rank + 1))))]
        while True:
            L = Matrix.from_columns(echelon_row(i, 1, m) for i in range(rank))
            U = Matrix(echelon_row(i, self.pick(pivots), rank) for i in range(rank))
            A = L @ U @ Matrix(echelon_row(p, 1, n, columns) for p in columns)
            if all(0 < abs(x) <= 9 for row in A for x in row) and len(set(map(tuple, A))) == m:
                return A.exact()

    def _triangle(self, m: int, n: int, diagonal: Sequence[int]) -> Matrix:
        return Matrix(
            [self.between(-2, 3) if j < i else self.pick(diagonal) * (i == j) for j in range(n)]
            for i in range(m)
        )


def _reduces_in_whole_numbers(A: Matrix) -> bool:
    rows = working_rows(A)
    return all(
        is_friendly([operation.factor, *rows[operation.row]], largest=12)
        for operation in to_echelon(rows, A.shape[1])
    )


def is_friendly(values: Iterable[float], largest: int = 20, parts: int = 1) -> bool:
    """Whether the values are small, and whole or in so many parts (halves, tenths)."""
    return all(abs(x) <= largest and parts % Fraction(x).denominator == 0 for x in values)
