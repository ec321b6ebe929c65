"""Rebuild a matrix from its first layers.

`U, s, Vt = svd(A)` takes A apart, as in "The singular value decomposition". Layer i is s[i] times
the outer product of column i of U and row i of Vt. All the layers add up to A, and the first k are
its best approximation of rank k.

Use the library's svd, and its outer if you like. PCA is not allowed.
"""

from fromscratch import Matrix, outer, svd


def low_rank(A: Matrix, k: int) -> Matrix:
    """The sum of the first k layers. k is at least 1, and at most the number of layers.

    >>> print(f"{low_rank(Matrix([[2, 1], [1, 2]]), 1):.1f}")
    [1.5  1.5]
    [1.5  1.5]
    """
    # BEGIN SOLUTION
    U, s, Vt = svd(A)
    total = Matrix.zeros(*A.shape)
    for i in range(k):
        total = total + s[i] * outer(U.column(i), Vt[i])
    return total
    # END SOLUTION


# HINT: Start from a matrix of zeros with the shape of A, and add one layer at a time.
# HINT: U.column(i) is a column, and Vt[i] is a row. The largest singular values come first.
