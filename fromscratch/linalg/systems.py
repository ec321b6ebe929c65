"""What Gaussian elimination answers: A @ x = b, the inverse, the determinant and the rank."""

import math
from fractions import Fraction

from fromscratch._guards import require_matrix, require_square, require_system
from fromscratch.linalg.elimination import Elimination
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector

__all__ = ["column_space", "det", "inverse", "null_space", "rank", "rref", "solve"]


def solve(A: Matrix, b: Vector) -> Vector:
    """The x with A @ x == b.

    >>> solve(Matrix([[2, 1], [1, 3]]), Vector(3, 5))
    Vector(0.8, 1.4)

    A SingularMatrixError names a column that depends on the others.
    """
    require_system(A, b, ("A", "b"))
    if len(A) != A.shape[1]:
        require_square(A, "With more rows use least_squares(A, b), and with fewer pinv(A) @ b.")
    advice = "The system has no solution or infinitely many; explain(solve, A, b) shows which."
    return _solve_columns(A, Matrix([x] for x in b), advice).column(0)


def inverse(A: Matrix) -> Matrix:
    """The matrix that undoes A: the X with A @ X == I.

    >>> inverse(Matrix([[0, 1], [2, 3]]))
    Matrix([[-1.5, 0.5], [1.0, 0.0]])
    """
    require_square(A, "For other shapes, see pinv(A).")
    return _solve_columns(A, Matrix.identity(len(A)), "A is singular: it has no inverse.")


def _solve_columns(A: Matrix, B: Matrix, advice: str) -> Matrix:
    """The X with A @ X == B: reduce [A | B] to [I | X]."""
    work = Elimination(A, B).forward().require_independent(A, advice).backward()
    return work.result([row[len(A) :] for row in work.rows])


def det(A: Matrix) -> float:
    """The factor by which A scales volumes: the product of the pivots, negated by each swap.

    >>> det(Matrix([[0, 1], [2, 3]]))
    -2

    It is an int for integers, a Fraction for Fractions, and exactly zero if A is singular.
    """
    require_square(A)
    kinds: set[type] = {type(x) for row in A for x in row}
    work = Elimination(A if float in kinds else A.exact()).forward()
    # Multiplied as Fractions, so that large and small pivots cannot overflow on the way.
    diagonal = work.result([[row[i] for i, row in enumerate(work.rows)]])[0]
    product = (-1) ** work.swaps * math.prod(map(Fraction, diagonal))
    if float not in kinds:
        return product if Fraction in kinds else int(product)
    try:
        return float(product)
    except OverflowError:
        raise OverflowError("the determinant is too large for a float: use A.exact()") from None


def rank(A: Matrix) -> int:
    """The number of independent columns: the number of pivots.

    >>> rank(Matrix([[0.1, 0.2, 0.3], [0.4, 0.5, 0.6], [0.7, 0.8, 0.9]]))
    2
    """
    require_matrix(A)
    return len(Elimination(A).forward().pivots)


def rref(A: Matrix) -> Matrix:
    """The reduced row echelon form: each pivot is 1, and alone in its column.

    >>> print(rref(Matrix([[1, 2, 3], [4, 5, 6]]).exact()))
    [1  0  -1]
    [0  1   2]
    """
    require_matrix(A)
    work = Elimination(A).forward().backward()
    return work.result(work.rows)


def column_space(A: Matrix) -> Matrix:
    """A basis, as columns, of everything that A @ x can be: A's own pivot columns.

    >>> column_space(Matrix([[1, 2], [3, 6]]))
    Matrix([[1], [3]])
    """
    require_matrix(A)
    pivots = Elimination(A).forward().pivots
    return Matrix([row[j] for j in pivots] for row in A)


def null_space(A: Matrix) -> Matrix:
    """A basis, as columns, of the x with A @ x == 0: one for each column without a pivot.

    >>> null_space(Matrix([[1, 2], [3, 6]]))
    Matrix([[-2.0], [1.0]])

    If only x = 0 works, the result has no columns.
    """
    require_matrix(A)
    work = Elimination(A).forward().backward()
    free = work.free_columns()
    basis: list[list[float]] = [[int(i == j) for j in free] for i in range(work.width)]
    for pivot, row in zip(work.pivots, work.rows):
        basis[pivot] = [-row[j] for j in free]
    return work.result(basis)
