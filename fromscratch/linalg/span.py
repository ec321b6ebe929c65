"""Span, independence and coordinates: three questions about the columns of a matrix.

Each is a question about A @ x, which is the combination of A's columns with the weights x.
A may have no columns, as the basis of the space that holds only zero does.
"""

from fromscratch._floats.kinds import kind_of, vector_answer
from fromscratch._guards import require_columns
from fromscratch._numerics.leftovers import without_leftovers
from fromscratch.linalg.elimination import (
    contradiction,
    echelon,
    free_columns,
    recipe,
    require_pivots,
)
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector

__all__ = ["coordinates", "in_span", "is_independent"]


def is_independent(A: Matrix) -> bool:
    """Whether no column is a combination of the others: whether every column has a pivot.

    >>> is_independent(Matrix([[1, 2], [3, 4]])), is_independent(Matrix([[1, 2], [3, 6]]))
    (True, False)
    """
    require_columns(A)
    return not free_columns(echelon(A), A.shape[1])


def in_span(v: Vector, A: Matrix) -> bool:
    """Whether v is a combination of A's columns: whether A @ x == v has a solution.

    >>> plane = Matrix.from_columns([[1, 0, 1], [0, 1, 1]])
    >>> in_span(Vector(2, 3, 5), plane), in_span(Vector(2, 3, 6), plane)
    (True, False)
    """
    require_columns(A, v)
    return contradiction(echelon(A, v), A.shape[1]) is None


def coordinates(v: Vector, basis: Matrix) -> Vector:
    """How much of each column of the basis makes up v: the one c with basis @ c == v.

    >>> coordinates(Vector(5, 1), Matrix.from_columns([[1, 1], [1, -1]]))
    Vector(3.0, 2.0)

    The columns must be independent, and v must be in their span, which may be a subspace.
    """
    require_columns(basis, v, "basis")
    rows, n = echelon(basis, v), basis.shape[1]
    require_pivots(rows, basis, "A basis needs independent columns: take column_space(basis).")
    if contradiction(rows, n) is not None:
        raise ValueError(
            "v is not in the span of the basis, so it has no coordinates in it. "
            "The nearest vector that has is project(v, basis)."
        )
    c = vector_answer(recipe(rows, n).values(), kind_of(basis, v))
    return without_leftovers(c, basis, v)
