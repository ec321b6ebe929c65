"""Small matrices with friendly eigenvectors, and the exact factors that the worked steps reach."""

from collections.abc import Callable, Iterable, Sequence
from itertools import dropwhile, product
from math import gcd, lcm

from fromscratch.linalg.geometry import project
from fromscratch.linalg.spaces import null_space
from fromscratch.linalg.systems import inverse
from fromscratch.matrix import Matrix
from fromscratch.notation.surd import sqrt
from fromscratch.practice._dice import Dice, is_friendly
from fromscratch.practice._factors import diagonal
from fromscratch.scalars import Number
from fromscratch.vector import Vector
from fromscratch.worked.typeset import Line


def two_by_two(dice: Dice, s: int, t: int) -> Matrix:
    """The eigenvalues s and t, no 0 off the diagonal, and eigenvectors in halves at worst."""
    a, b, c = dice.pick(
        [
            (a, b, bc // b)
            for a in range(min(s, t) - 4, max(s, t) + 5)
            if (bc := -(a - s) * (a - t))  # So that the determinant is s t.
            for b in range(-9, 10)
            if b and bc % b == 2 * b % (a - s) == 2 * b % (a - t) == 0 and abs(bc // b) <= 9
        ]
    )
    return Matrix([[a, b], [c, s + t - a]]).exact()


def three_by_three(dice: Dice, values: Sequence[int], lacks_a_vector: bool = False) -> Matrix:
    """These eigenvalues, of which the last two may be equal, with whole eigenvectors.

    It is P T P^-1, where P = U L has a whole inverse, and no 0 in its last row.
    """
    T = diagonal(values)
    T[1, 2] += lacks_a_vector
    while True:
        a, b, c, d = (dice.between(-1, 1) for _ in range(4))
        L = Matrix([[1, 0, 0], [a, 1, 0], [dice.pick((-1, 1)), dice.pick((-1, 1)), 1]])
        P = Matrix([[1, b, c], [0, 1, d], [0, 0, 1]]) @ L
        A = P @ T @ inverse(P.exact())
        entries = [x for row in A for x in row]
        if is_friendly(entries, largest=9) and entries.count(0) <= 1:
            return A


def perpendicular(dice: Dice, count: int, n: int, largest: int = 2) -> list[Vector]:
    """Short vectors at right angles to each other: whole, and with one 0 at most in each."""
    short = [
        v
        for v in product(range(-largest, largest + 1), repeat=n)
        if gcd(*v) == 1 and v.count(0) <= (n > 2) and sum(x * x for x in v) <= 13
    ]
    while True:
        found, left = list[Vector](), short
        while left:
            u = dice.pick(left)
            found.append(Vector.of(u).exact())
            if len(found) == count:
                return found
            left = [v for v in left if not sum(x * y for x, y in zip(u, v))]


def outer(u: Vector) -> Matrix:
    """u u^T. It stretches u by u . u, and sends every vector perpendicular to u to 0."""
    return Matrix(x * u for x in u)


def eigenvectors(A: Matrix, values: Iterable[Number]) -> list[Vector]:
    """For each different eigenvalue in turn, the basis that elimination gives."""
    identity = Matrix.identity(len(A))
    return [v for t in dict.fromkeys(values) for v in null_space(A - t * identity).T]


def orthogonalized(vectors: Iterable[Vector]) -> list[Vector]:
    """Gram-Schmidt, without the division by the lengths."""
    found: list[Vector] = []
    for a in vectors:
        found.append(sum((-project(a, u) for u in found), start=a))
    return found


def orthonormal(vectors: Iterable[Vector]) -> Matrix:
    """Gram-Schmidt with exact roots, as columns."""
    return Matrix.from_columns(u / sqrt(u @ u) for u in orthogonalized(vectors))


def whole(v: Vector) -> Vector:
    """The vector without its fractions."""
    return v * lcm(*(x.as_integer_ratio()[1] for x in v))


def after_eigenvalues(work: Callable[[], list[Line]]) -> Callable[[], list[Line]]:
    """The steps from the first eigenvector on, for a question that gives the eigenvalues."""
    return lambda: list(dropwhile(lambda line: not line.text.startswith("For lambda"), work()))
