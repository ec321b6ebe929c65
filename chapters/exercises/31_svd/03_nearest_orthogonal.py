"""Mend a rotation that rounding has spoilt.

A robot keeps the direction of its arm as an orthogonal matrix. After many rounded steps, the
matrix has begun to stretch a little. The nearest orthogonal matrix does the same two turns as the
spoilt one, but without any stretch between them. Find it.

`U, s, Vt = svd(A)` gives U, the singular values, and the transpose of V.
"""

from fromscratch import Matrix, svd


def nearest_orthogonal(A: Matrix) -> Matrix:
    """The orthogonal matrix that is nearest to A, which is square and has an inverse.

    >>> print(f"{nearest_orthogonal(Matrix([[0.7, -0.8], [0.8, 0.5]])):.2f}")
    [0.60  -0.80]
    [0.80   0.60]
    """
    # BEGIN SOLUTION
    U, _, Vt = svd(A)
    return U @ Vt
    # END SOLUTION


# HINT: Which of the three factors of the SVD does the stretching?
# HINT: A stretch by the factor 1 changes nothing. Which matrix has only such stretches?
