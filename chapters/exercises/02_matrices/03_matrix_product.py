"""Multiply two matrices.

Entry (i, j) of the product is the dot product of row i of A with column j of B.
You may use @ between two Vectors, but not with a Matrix. A[i] is a row, and B.column(j) a column.
"""

from fromscratch import Matrix


def matrix_product(A: Matrix, B: Matrix) -> Matrix:
    """A times B, where A has as many columns as B has rows.

    >>> matrix_product(Matrix([[1, 2], [3, 4]]), Matrix([[10], [1]]))
    Matrix([[12], [34]])
    """
    # BEGIN SOLUTION
    columns = [B.column(j) for j in range(B.shape[1])]
    return Matrix([[row @ column for column in columns] for row in A])
    # END SOLUTION


# HINT: The product has one row for each row of A, and one column for each column of B.
# HINT: Two loops: for each row of A, build a list of row @ B.column(j), for j in range(B.shape[1]).
