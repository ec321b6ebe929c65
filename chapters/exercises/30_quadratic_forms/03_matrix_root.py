"""Take the square root of a positive definite matrix.

For a positive definite A, there is exactly one positive definite matrix R with R @ R equal to A.
Find it. Think of what A does along each of its principal axes, and what R must do there.

You may use eigh. It gives the eigenvalues, and a matrix with unit eigenvectors as its columns.
"""

import math

from fromscratch import Matrix, eigh


def matrix_root(A: Matrix) -> Matrix:
    """The positive definite R whose matrix product with itself is A.

    >>> print(f"{matrix_root(Matrix([[5, 4], [4, 5]])):.1f}")
    [2.0  1.0]
    [1.0  2.0]
    """
    # BEGIN SOLUTION
    values, Q = eigh(A)
    D = Matrix.zeros(len(A), len(A))
    for i in range(len(A)):
        D[i, i] = math.sqrt(values[i])
    return Q @ D @ Q.T
    # END SOLUTION


# HINT: If A multiplies an eigenvector by 9, what must R do to it, so that R twice does the same?
# HINT: R has the same eigenvectors as A. Build it from them and from its own eigenvalues, with the
#   spectral theorem.
