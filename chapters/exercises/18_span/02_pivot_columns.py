"""Find the pivot columns of an echelon form.

A row's pivot is its first entry that is not zero. A row of zeros has none. The matrix is already in
echelon form, but perhaps not reduced, and its zeros are exact. The library's elimination is not
allowed.
"""

from fromscratch import Matrix


def pivot_columns(R: Matrix) -> list[int]:
    """The columns that hold a pivot, from left to right, counted from 0.

    >>> pivot_columns(Matrix([[2, 4, 1, 3], [0, 0, -1, 5], [0, 0, 0, 0]]))
    [0, 2]
    """
    # BEGIN SOLUTION
    pivots = []
    for row in R:
        for j in range(len(row)):
            if row[j] != 0:
                pivots.append(j)
                break
    return pivots
    # END SOLUTION


# HINT: Take one row at a time, and walk along it from the left.
# HINT: At the first entry that is not 0, note its position. Then `break` leaves the inner loop, and
#   the outer loop goes on to the next row.
