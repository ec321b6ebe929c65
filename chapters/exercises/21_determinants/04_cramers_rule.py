"""Solve a system with determinants, or refuse.

Cramer's rule gives each unknown as one determinant divided by another. The entries here are whole
numbers, so the library's det is exact. You may use it, but not solve, inverse or rref.
"""

from fromscratch import Matrix, Vector, det


def cramers_rule(A: Matrix, b: Vector) -> Vector:
    """The x with A @ x == b, for a square A.

    If there is no single solution, raise a ValueError whose message contains the word "singular".

    >>> cramers_rule(Matrix([[2, 1], [1, 3]]), Vector(8, 9))
    Vector(3.0, 2.0)
    >>> cramers_rule(Matrix([[2, 1], [4, 2]]), Vector(8, 9))
    Traceback (most recent call last):
    ValueError: the matrix is singular
    """
    # BEGIN SOLUTION
    below = det(A)
    if below == 0:
        raise ValueError("the matrix is singular")
    x = []
    for j in range(len(A)):
        columns = list(A.T)
        columns[j] = b
        x.append(det(Matrix.from_columns(columns)) / below)
    return Vector.of(x)
    # END SOLUTION


# HINT: For unknown j, replace column j of A by b. Divide that matrix's determinant by that of A.
# HINT: list(A.T) is a new list of the columns, and Matrix.from_columns puts them together again.
#   Start from a fresh list for each unknown.
