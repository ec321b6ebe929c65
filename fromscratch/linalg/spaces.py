"""The four subspaces of a matrix. Each is given by a basis, as the columns of a Matrix.

For an m x n matrix of rank r, the row space (dimension r) and the null space (n - r) are at right
angles among the inputs; the column space (r) and the left null space (m - r), among the outputs.
The space that holds only zero has an empty basis: a Matrix with no columns.
"""

from fromscratch._floats.kinds import kind_of, matrix_answer
from fromscratch._guards import require_matrix
from fromscratch.linalg.elimination import echelon, free_columns, pivot_columns, reduced
from fromscratch.matrix import Matrix

__all__ = ["column_space", "left_null_space", "null_space", "rank", "row_space"]


def rank(A: Matrix) -> int:
    """The number of independent columns: the number of pivots.

    >>> rank(Matrix([[0.1, 0.2, 0.3], [0.4, 0.5, 0.6], [0.7, 0.8, 0.9]]))
    2
    """
    require_matrix(A)
    return len(pivot_columns(echelon(A), A.shape[1]))


def column_space(A: Matrix) -> Matrix:
    """A basis of everything that A @ x can be: A's own pivot columns.

    >>> column_space(Matrix([[1, 2], [3, 6]]))
    Matrix([[1], [3]])
    """
    require_matrix(A)
    pivots = pivot_columns(echelon(A), A.shape[1])
    return Matrix([row[j] for j in pivots] for row in A)


def row_space(A: Matrix) -> Matrix:
    """A basis of all the combinations of A's rows: the rows of rref(A) that are not zero.

    >>> row_space(Matrix([[2, 4], [3, 6]]))
    Matrix([[1.0], [2.0]])
    """
    require_matrix(A)
    n = A.shape[1]
    basis = [row for row in reduced(echelon(A), n) if any(row)]
    return matrix_answer(([row[j] for row in basis] for j in range(n)), kind_of(A))


def null_space(A: Matrix) -> Matrix:
    """A basis of the x with A @ x == 0: set one free variable to 1 and the others to 0, in turn.

    >>> null_space(Matrix([[1, 2], [3, 6]]))
    Matrix([[-2.0], [1.0]])
    """
    require_matrix(A)
    n = A.shape[1]
    rows = reduced(echelon(A), n)
    free = free_columns(rows, n)
    basis: list[list[float]] = [[int(i == j) for j in free] for i in range(n)]
    for pivot, row in zip(pivot_columns(rows, n), rows):
        basis[pivot] = [-row[j] for j in free]  # The row says: x[pivot] + its free terms = 0.
    return matrix_answer(basis, kind_of(A))


def left_null_space(A: Matrix) -> Matrix:
    """A basis of the y with y @ A == 0: the combinations of A's rows that cancel.

    >>> left_null_space(Matrix([[1, 2], [3, 6]]))
    Matrix([[-3.0], [1.0]])
    """
    require_matrix(A)
    return null_space(A.T)
