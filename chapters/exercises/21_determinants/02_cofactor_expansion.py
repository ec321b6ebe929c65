"""Compute a determinant from smaller determinants.

Expand along the first row. Each entry is multiplied by its minor: the determinant of what is left
when its row and its column are crossed out. The signs alternate, beginning with plus.

A function may call itself, if the problem gets smaller each time and the smallest is answered
directly. That is called recursion. The library's det and its elimination are not allowed.
"""

from fromscratch import Matrix


def cofactor_expansion(A: Matrix) -> float:
    """The determinant of a square matrix with one or more rows.

    >>> print(f"{cofactor_expansion(Matrix([[0, 1, 2], [1, 1, 0], [2, 0, 3]])):g}")
    -7
    """
    # BEGIN SOLUTION
    n = len(A)
    if n == 1:
        return A[0, 0]
    total = 0.0
    for j in range(n):
        rest = Matrix([row[k] for k in range(n) if k != j] for row in A[1:])
        total += (-1) ** j * A[0, j] * cofactor_expansion(rest)
    return total
    # END SOLUTION


# HINT: Begin with the smallest case. What is the determinant of a matrix with a single entry?
# HINT: For each column j, build a Matrix from the rows after the first, leaving out entry j of
#   each. Call your own function on it.
