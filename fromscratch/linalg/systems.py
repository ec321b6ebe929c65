"""What Gaussian elimination answers: A @ x = b, the inverse, the determinant, the reduced form."""

from fromscratch._floats.kinds import kind_of, matrix_answer, vector_answer
from fromscratch._floats.sums import product
from fromscratch._guards import require_matrix, require_square, require_system
from fromscratch.linalg.elimination import (
    echelon,
    reduced,
    require_pivots,
    to_echelon,
    working_rows,
)
from fromscratch.linalg.spaces import column_space, null_space, rank
from fromscratch.linalg.triangular import back_substitute
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector

__all__ = ["column_space", "det", "inverse", "null_space", "rank", "rref", "solve"]

_NOT_SQUARE = "For any shape use solution_set(A, b), least_squares(A, b) or pinv(A) @ b."
_SINGULAR = "The system has no solution or infinitely many; explain(solve, A, b) shows which."


def solve(A: Matrix, b: Vector) -> Vector:
    """The x with A @ x == b: reduce [A | b] to a triangle [U | c], and substitute back.

    >>> solve(Matrix([[2, 1], [1, 3]]), Vector(3, 5))
    Vector(0.8, 1.4)

    A SingularMatrixError names a column that depends on the others.
    """
    require_system(A, b, ("A", "b"), if_not_square=_NOT_SQUARE)
    rows = echelon(A, b)
    require_pivots(rows, A, _SINGULAR)
    U, c = [row[:-1] for row in rows], [row[-1] for row in rows]
    return vector_answer(back_substitute(U, c), kind_of(A, b))


def inverse(A: Matrix) -> Matrix:
    """The matrix that undoes A: the operations that turn A into I turn I into the inverse.

    >>> inverse(Matrix([[0, 1], [2, 3]]))
    Matrix([[-1.5, 0.5], [1.0, 0.0]])
    """
    require_square(A, "For other shapes, see pinv(A).")
    n = len(A)
    rows = echelon(A, Matrix.identity(n))
    require_pivots(rows, A, "A is singular: it has no inverse.")
    return matrix_answer([row[n:] for row in reduced(rows, n)], kind_of(A))


def det(A: Matrix) -> float:
    """The factor by which A scales volumes: the product of the pivots, negated by each swap.

    >>> det(Matrix([[0, 1], [2, 3]]))
    -2

    It is an int for integers, a Fraction for Fractions, and exactly zero if A is singular.
    """
    require_square(A)
    kind = kind_of(A)
    rows = working_rows(A.exact() if kind is int else A)
    swaps = sum(operation.kind == "swap" for operation in to_echelon(rows, len(A)))
    diagonal = [row[i] for i, row in enumerate(rows)]
    volume = product([(-1) ** swaps, *diagonal], "the determinant")
    return int(volume) if kind is int else volume


def rref(A: Matrix) -> Matrix:
    """The reduced row echelon form: each pivot is 1, and alone in its column.

    >>> print(rref(Matrix([[1, 2, 3], [4, 5, 6]]).exact()))
    [1  0  -1]
    [0  1   2]
    """
    require_matrix(A)
    return matrix_answer(reduced(echelon(A), A.shape[1]), kind_of(A))
