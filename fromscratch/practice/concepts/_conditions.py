"""The parts and the conditions that many concepts share. A condition's words say that it fails."""

import operator
from collections.abc import Callable
from typing import Any

from fromscratch.linalg.span import is_independent
from fromscratch.matrix import Matrix
from fromscratch.notation.writer import one_line, text
from fromscratch.practice.answers import Part
from fromscratch.practice.concepts._facts import (
    eigenvalue_of,
    has_orthonormal_columns,
    is_diagonalizable,
    is_eigenvalue,
    is_eigenvector,
    is_invertible,
    is_orthogonal,
    is_square,
    is_symmetric,
)
from fromscratch.practice.concepts._kinds import Condition
from fromscratch.vector import Vector
from fromscratch.worked.typeset import joined


def matrix(name: str, rows: int | None = None, columns: int | None = None) -> Part:
    """A matrix. The student chooses any size that is not given."""
    return Part(name, "matrix", rows, columns)


def vector(name: str, length: int | None = None) -> Part:
    return Part(name, "vector", columns=length)


def vectors(*names: str, length: int | None = None) -> list[Part]:
    return [vector(name, length) for name in names]


def number(name: str) -> Part:
    return Part(name, "number")


def each(name: str, test: Callable[[Any], object], otherwise: str) -> Condition:
    """A condition on one value: each("A", is_square, "is not square")."""
    return Condition(lambda **values: test(values[name]), f"your {name} {otherwise}")


def square(name: str) -> Condition:
    return each(name, is_square, "is not square")


def invertible(name: str) -> Condition:
    return each(name, is_invertible, "is not invertible")


def symmetric(name: str) -> Condition:
    return each(name, is_symmetric, "is not symmetric")


def not_zero(name: str) -> Condition:
    """For a vector or a matrix."""
    return each(name, lambda x: x != 0 * x, "is zero")


def independent(*names: str) -> Condition:
    """For vectors of the same length."""
    return Condition(
        lambda **values: is_independent(Matrix.from_columns(values[name] for name in names)),
        f"your {joined(names)} are dependent",
    )


def dependent(*names: str) -> Condition:
    return Condition(
        lambda **values: not independent(*names).holds(values),
        f"your {joined(names)} are independent",
    )


def dot_is_zero(u: str, v: str) -> Condition:
    return Condition(lambda **values: values[u] @ values[v] == 0, f"your {u} . {v} is not 0")


def without_zeros(name: str) -> Condition:
    """For a matrix."""
    return each(name, lambda A: all(map(all, A)), "has an entry that is 0")


def right_side(A: str, b: str) -> Condition:
    """For a system A x = b."""
    return Condition(
        lambda **values: len(values[A]) == len(values[b]),
        f"your {b} does not have one entry for each row of {A}",
    )


def both_sides(sides: Callable[..., tuple[Any, Any]]) -> Condition:
    """The conclusion that two things are equal. `sides` takes all the values, and gives the two."""

    def words(**values: Any) -> str:
        left, _ = sides(**values)
        return f"both sides are {f'[{one_line(left)}]' if isinstance(left, Matrix) else text(left)}"

    return Condition(lambda **values: operator.eq(*sides(**values)), words)


def same_size(*names: str) -> Condition:
    """For vectors, or for matrices."""

    def test(**values: Any) -> bool:
        return len({getattr(values[name], "shape", len(values[name])) for name in names}) == 1

    return Condition(test, f"your {joined(names)} differ in size")


def can_multiply(left: str, right: str) -> Condition:
    """For a matrix times a matrix or a vector."""
    return Condition(
        lambda **values: values[left].shape[1] == len(values[right]),
        f"the sizes of your {left} and {right} do not allow the product {left} {right}",
    )


def eigenvalue(c: str, A: str) -> Condition:
    return Condition(
        lambda **values: is_eigenvalue(values[c], values[A]),
        f"your {c} is not an eigenvalue of {A}",
    )


def eigenvector(v: str, A: str) -> list[Condition]:
    """For a square A."""
    is_one = Condition(
        lambda **values: is_eigenvector(values[v], values[A]),
        f"your {v} is not an eigenvector of {A}",
    )
    return [can_multiply(A, v), not_zero(v), is_one]


def different_eigenvalues(u: str, v: str, A: str) -> Condition:
    """For two eigenvectors of A."""
    return Condition(
        lambda **values: eigenvalue_of(values[u], values[A]) != eigenvalue_of(values[v], values[A]),
        f"your {u} and {v} have the same eigenvalue",
    )


def diagonalizable(name: str) -> Condition:
    """For a square matrix."""
    return each(name, is_diagonalizable, "is not diagonalizable over the real numbers")


def orthonormal_columns(name: str) -> Condition:
    return each(name, has_orthonormal_columns, "does not have orthonormal columns")


def orthogonal(name: str) -> Condition:
    return each(name, is_orthogonal, "is not square with orthonormal columns")


def perpendicular(u: str, v: str) -> Condition:
    """For vectors of the same length."""
    return Condition(
        lambda **values: values[u] @ values[v] == 0,
        lambda **values: f"your {u} . {v} is {text(values[u] @ values[v])}, and not 0",
    )


def positive(name: str) -> Condition:
    """For a number."""
    return each(name, lambda x: x > 0, "is not positive")


def not_constant(name: str) -> Condition:
    """For a vector."""
    return each(name, lambda x: min(x) != max(x), "is constant")


def least_cost(theta: str) -> list[Condition]:
    """For a vector that fits X to y by least squares."""

    def test(X: Matrix, y: Vector, **values: Any) -> bool:
        return not any(X.T @ (y - X @ values[theta]))

    return [
        right_side("X", "y"),
        can_multiply("X", theta),
        Condition(test, f"your {theta} does not give the least cost"),
    ]
