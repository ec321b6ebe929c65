"""Repair a determinant that is sometimes wrong.

The function makes the matrix triangular, and multiplies along the diagonal. But two of the three
kinds of row operation change a determinant, and it keeps no record of them. Mend both faults.

The library's det and its elimination are not allowed.
"""

from fromscratch import Matrix


def elimination_det(A: Matrix) -> float:
    """The determinant of a square matrix.

    >>> elimination_det(Matrix([[0, 2], [3, 1]]))
    -6.0
    """
    U = A.copy()
    n = len(U)
    result = 1.0
    for k in range(n):
        sizes = [abs(U[i, k]) for i in range(k, n)]
        if max(sizes) == 0:
            return 0.0
        best = k + sizes.index(max(sizes))
        # BEGIN SOLUTION
        if best != k:
            U[k], U[best] = U[best], U[k]
            result = -result
        result *= U[k, k]
        U[k] = U[k] / U[k, k]
        # STUB
        # U[k], U[best] = U[best], U[k]
        # U[k] = U[k] / U[k, k]
        # END SOLUTION
        for i in range(k + 1, n):
            U[i] = U[i] - U[i, k] * U[k]
    for k in range(n):
        result *= U[k, k]
    return result


# HINT: Find the three row operations in the code. What does each do to the determinant?
# HINT: Dividing a row by its pivot divides the determinant too. Make up for that in `result`,
#   before the pivot has become 1.
# HINT: A swap changes the sign, but swapping a row with itself is no swap.
