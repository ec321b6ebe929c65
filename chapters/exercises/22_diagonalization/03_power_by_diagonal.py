"""Repair a power that uses ** in the wrong place.

A matrix is given by its eigenvectors, the columns of P, and their eigenvalues. The function should
raise it to the power k. It is right for k = 1, but ** works entry by entry.

Mend it without a loop of k products: the library's matrix_power is not allowed, and k can be 0 or
negative. No eigenvalue is 0.
"""

from fromscratch import Matrix, Vector, inverse


def power_by_diagonal(P: Matrix, values: Vector, k: int) -> Matrix:
    """The k-th power of the matrix with these eigenvectors and eigenvalues.

    >>> print(f"{power_by_diagonal(Matrix([[2, -1], [1, 1]]), Vector(2, -1), 5):g}")
    [21  22]
    [11  10]
    """
    D = Matrix.zeros(len(values), len(values))
    # BEGIN SOLUTION
    for i in range(len(values)):
        D[i, i] = values[i] ** k
    return P @ D @ inverse(P)
    # STUB
    # for i in range(len(values)):
    #     D[i, i] = values[i]
    # return (P @ D @ inverse(P)) ** k
    # END SOLUTION


# HINT: Write out the square of the product. What cancels, and what is left to be squared?
# HINT: Only the eigenvalues are raised to the power. Do that before they go into D, because the
#   zeros of D must stay zeros, also when k is 0 or negative.
