"""Turn a matrix's rows into columns.

A.shape is (number of rows, number of columns), A[i, j] is one entry, and Matrix(rows) builds a
matrix from a list of lists. Do without A.T and Matrix.from_columns, which do the whole job.
"""

from fromscratch import Matrix


def transpose(A: Matrix) -> Matrix:
    """The matrix whose entry (j, i) is A's entry (i, j).

    >>> transpose(Matrix([[1, 2, 3], [4, 5, 6]]))
    Matrix([[1, 4], [2, 5], [3, 6]])
    """
    # BEGIN SOLUTION
    m, n = A.shape
    return Matrix([[A[i, j] for i in range(m)] for j in range(n)])
    # END SOLUTION


# HINT: If A has m rows and n columns, the result has n rows and m columns.
# HINT: The outer loop goes over A's columns j. Each makes one new row: A[0, j], A[1, j], ...
