"""Repair a basis of the column space.

The function finds the right number of vectors, and they are independent. Yet often they are not
even in the column space of A. Find out why.

Any basis passes. The library's column_space and row_space are not allowed.
"""

from fromscratch import Matrix, Vector, rref


def column_basis(A: Matrix) -> list[Vector]:
    """Independent vectors with the same span as the columns of A.

    >>> column_basis(Matrix([[1, 2, 0], [2, 4, 1], [3, 6, 1]]))
    [Vector(1, 2, 3), Vector(0, 1, 1)]
    """
    R = rref(A)
    basis = []
    for row in R:
        for j in range(len(row)):
            if row[j] != 0:
                # BEGIN SOLUTION
                basis.append(A.column(j))
                # STUB
                # basis.append(R.column(j))
                # END SOLUTION
                break
    return basis


# HINT: Print A and its rref for the example. Can the pivot columns of the rref ever make a vector
#   whose last entry is not 0?
# HINT: Row operations keep the relations among the columns, but not the columns themselves. The
#   rref only tells you which ones to take.
