"""Repair the choice of a pivot.

Elimination divides by the pivot, so a pivot near zero magnifies rounding errors. Partial pivoting
picks the entry farthest from zero. The rows above the diagonal are finished, and take no part.
"""

from fromscratch import Matrix


def choose_pivot(A: Matrix, column: int) -> int:
    """The row, from row `column` down, whose entry in that column is farthest from zero.

    In a tie, the first such row.

    >>> choose_pivot(Matrix([[1, 2], [-5, 3]]), 0)
    1
    """
    best = column
    for i in range(column + 1, len(A)):
        # BEGIN SOLUTION
        if abs(A[i, column]) > abs(A[best, column]):
            best = i
        # STUB
        # if A[i, column] > A[best, column]:
        #     best = i
        # END SOLUTION
    return best


# HINT: Which is the better pivot, 0 or -5? Which one does the code choose?
# HINT: Compare sizes, with abs() on both sides of the comparison.
