"""Subtract a multiple of one row from another.

The row numbered `target` loses `factor` times the row numbered `source`. This is the step that
elimination repeats.
A[i] is a row, as a Vector, and A[i] = row replaces it. Matrix(A) makes a copy of A.
"""

from fromscratch import Matrix


def row_operation(A: Matrix, target: int, source: int, factor: float) -> Matrix:
    """A new matrix in which only row `target` differs from A's.

    >>> row_operation(Matrix([[2, 1], [6, 8]]), 1, 0, 3)
    Matrix([[2, 1], [0, 5]])
    """
    # BEGIN SOLUTION
    B = Matrix(A)
    B[target] = A[target] - factor * A[source]
    return B
    # END SOLUTION


# HINT: B = A gives the same matrix a second name. You need a real copy before you change a row.
# HINT: Rows are Vectors, so the formula at the top is one line of Python.
