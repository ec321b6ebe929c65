"""Build the matrix that reflects in a subspace.

The mirror is the column space of A. A reflection keeps the part of a vector that lies in the
mirror. It reverses the part that is orthogonal to the mirror.

The columns of A need not be orthogonal. You may use the library's inverse and project.
"""

from fromscratch import Matrix, inverse


def mirror_matrix(A: Matrix) -> Matrix:
    """The square matrix H for which H @ b is the mirror image of b. A's columns are independent.

    >>> print(f"{mirror_matrix(Matrix([[2], [1]])):.1f}")
    [0.6   0.8]
    [0.8  -0.6]
    """
    # BEGIN SOLUTION
    P = A @ inverse(A.T @ A) @ A.T
    identity = Matrix.identity(len(A))
    return 2 * P - identity
    # END SOLUTION


# HINT: Split b into its projection p and the rest r. The mirror image is p - r.
# HINT: With the projection matrix P, you have p = Pb and r = b - Pb. Write p - r as one matrix
#   times b. Matrix.identity(n) gives I.
