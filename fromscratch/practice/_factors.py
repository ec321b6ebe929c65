"""Judging the factors of a matrix: columns that have to be eigenvectors, or orthonormal.

A function whose name ends in `fault` says what is wrong, or gives None.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import combinations, product

from fromscratch.formatting import counted
from fromscratch.linalg.spaces import rank
from fromscratch.matrix import Matrix
from fromscratch.notation.writer import text
from fromscratch.practice import _phrases
from fromscratch.practice._key import fields
from fromscratch.practice._key_parts import Parts
from fromscratch.practice.answers import Field
from fromscratch.scalars import Number
from fromscratch.vector import Vector
from fromscratch.worked.typeset import listed

_ENTRY = r"((?:[^,()]|\([^,()]*\))+)"  # It may hold brackets, as sqrt(2) does.
_SPELLINGS = {  # What students also write, and what it means.
    r"(?i)^(a )?(non?[- ]?|not |cannot be |can't be )diagonali[sz](able|ed)$": "not diagonalizable",
    r"(?i)\b(positive|negative)[- ](semi)?[- ]?definite": r"\1 \2definite",
    r"(?i)(kind ?= ?)?\b((positive|negative) (semi)?definite|indefinite)": r"kind = \2",
    r"(lambda|\u03bb)_?1 ?=(.*?)(lambda|\u03bb)_?2 ?=": r"lambda =\2, ",
    rf"\bdiag\({_ENTRY},{_ENTRY}\)": r"[\1, 0; 0, \2]",
    rf"\bdiag\({_ENTRY},{_ENTRY},{_ENTRY}\)": r"[\1, 0, 0; 0, \2, 0; 0, 0, \3]",
    r"(?i)\b(max|min)imum\b": r"\1",
    r"(?i)(?<=\d) ?(\u00b0|deg(rees)?\b)": "",
    r"(\bx(n|\(n\)|_\{n\})?|A\^n ?v) ?=": "x_n =",
    r"\bu ?= ?(\u00b1|\+-)": "u = ",  # If u gives the greatest value, so does -u.
    r"\bS ?=": "Sigma =",
    r"\bV[Tt'] ?=": "V^T =",
}


class Factors(Parts):
    """Named parts that often hold roots, so that a student may be tempted to round."""

    def fault(self, text: str) -> str | None:
        text = _phrases.words(text)
        for pattern, meaning in _SPELLINGS.items():
            text = re.sub(pattern, meaning, text)
        fault = super().fault(text)
        if fault and re.search(r"\.(?!5\b)\d", text):
            return f"If you rounded, give exact numbers, such as 2/3 or 1/sqrt(2). {fault}"
        return fault

    def _says_none(self, text: str) -> bool:
        """A singular matrix may well be diagonalizable."""
        return super()._says_none(text) and not re.search(r"(?i)singular|inver", text)


def diagonal(values: Iterable[Number]) -> Matrix:
    """The square matrix with these values on its diagonal."""
    v = Vector.of(values)
    return Matrix.identity(len(v)).exact() * v


def diagonal_of(A: Matrix) -> list[Number]:
    """The entries whose row and column have the same number."""
    return [A[i, i] for i in range(min(A.shape))]


def diagonal_fault(name: str, D: Matrix) -> str | None:
    """Every entry off the diagonal has to be 0."""
    for i, j in product(*map(range, D.shape)):
        if i != j and D[i, j]:
            return f"{name} has to be diagonal, but row {i + 1}, column {j + 1} is not 0."
    return None


def eigenvectors_fault(
    A: Matrix, values: Sequence[Number], name: str, P: Matrix, D: Matrix
) -> str | None:
    """D has to hold A's eigenvalues, and P an independent eigenvector for each."""
    if fault := diagonal_fault("D", D) or _eigenvalues_fault(values, diagonal_of(D)):
        return fault
    if A @ P != P @ D and rank(P) == len(P):
        if A @ P.T == P.T @ D:
            return f"The eigenvectors are the rows of your {name}. They have to be its columns."
        if P @ A == D @ P:
            return f"Your {name} is the inverse of a right one. Its columns must be eigenvectors."
        if all(any(A @ v == t * v for t in values) for v in P.T):
            return (
                f"The columns of {name} are eigenvectors, but D has their eigenvalues in another "
                "order. Entry 1 of D's diagonal must belong to column 1, and so on."
            )
    for j, (v, t) in enumerate(zip(P.T, diagonal_of(D)), start=1):
        if not any(v):
            return f"Column {j} of {name} is zero, and the zero vector is never an eigenvector."
        if A @ v != t * v:
            return (
                f"Column {j} of {name} is not an eigenvector for entry {j} of D's diagonal: "
                f"{not_stretched(A, v, t)}."
            )
    if rank(P) < len(P):
        return (
            f"The columns of {name} are eigenvectors, but they are dependent, so {name} has no "
            "inverse. A repeated eigenvalue needs independent eigenvectors."
        )
    return None


def _eigenvalues_fault(values: Sequence[Number], given: list[Number]) -> str | None:
    if sorted(given) == sorted(values):
        return None
    if sorted(given) == sorted(-t for t in values):
        return "Check the signs in D: the factor lambda - 2 gives the eigenvalue 2, not -2."
    if wrong := [t for t in given if t not in values]:
        return f"D holds {text(wrong[0])}, which is not an eigenvalue of A."
    t = next(t for t in given if given.count(t) > values.count(t))
    return (
        f"D holds {text(t)} too often. As a root of the characteristic polynomial, it occurs "
        f"{counted(values.count(t), 'time')}."
    )


def not_stretched(A: Matrix, v: Vector, value: Number, name: str = "A") -> str:
    """How to see that v is no eigenvector for this value."""
    times = f"({text(value)})" if value.imag else text(value)
    return f"{name} times it is {listed(A @ v)}, but {times} times it is {listed(value * v)}"


def perpendicular_fault(vectors: Matrix, noun: str = "Column", of: str = "") -> str | None:
    """Each two of the rows have to be perpendicular."""
    for (i, u), (j, v) in combinations(enumerate(vectors, start=1), 2):
        if u @ v:
            return (
                f"{noun}s {i} and {j}{of} are not perpendicular: their dot product is "
                f"{text(u @ v)}."
            )
    return None


def length_fault(v: Vector, name: str) -> str | None:
    """The vector has to have length 1."""
    square = v @ v
    if square == 1:
        return None
    if 0 < square < 1 and all(x in range(-9, 10) for x in v / square):
        return (
            f"{name} is {listed(v / square)} divided by {text(1 / square)}. For length 1, divide "
            "by the square root of that number."
        )
    return f"{name} does not have length 1: the squares of its entries add up to {text(square)}."


def orthonormal_fault(name: str, Q: Matrix) -> str | None:
    """The columns have to be perpendicular, and of length 1."""
    lengths = (length_fault(v, f"Column {j} of {name}") for j, v in enumerate(Q.T, start=1))
    return perpendicular_fault(Q.T, of=f" of {name}") or next(filter(None, lengths), None)


def boxes(name: str, A: Matrix) -> tuple[tuple[Field, ...], ...]:
    """A field for each entry."""
    return tuple(fields(f"{name}: row {i}, column {{}}", row) for i, row in enumerate(A, start=1))
