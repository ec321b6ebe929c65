"""Write a test that tells an LU factorization from impostors.

Your property is handed a function, and a square matrix A that needs no row swaps. The function
returns two matrices of the same size, which it claims are L and U. Return True if they are, and
False for each of these impostors:

- one gives the multiples in L the wrong sign;
- one returns the identity and A itself;
- one moves the pivots from U into L;
- others are slightly off, to either side, in the product or in the pattern of zeros and ones.

Use the definition. Treat anything smaller than 1e-6 as zero.
"""

from collections.abc import Callable

from fromscratch import Matrix


def lu_property(factorize: Callable[[Matrix], tuple[Matrix, Matrix]], A: Matrix) -> bool:
    """Whether factorize(A) gives an LU factorization of A.

    >>> A = Matrix([[2, 1], [6, 7]])
    >>> lu_property(lambda A: (Matrix([[1, 0], [3, 1]]), Matrix([[2, 1], [0, 4]])), A)
    True
    >>> lu_property(lambda A: (Matrix.identity(2), A), A)
    False
    """
    # BEGIN SOLUTION
    L, U = factorize(A)
    product = all(row.norm() < 1e-6 for row in L @ U - A)
    ones, lower, upper = True, True, True
    for i in range(len(A)):
        ones = ones and abs(L[i, i] - 1) < 1e-6
        for j in range(i):
            lower = lower and abs(L[j, i]) < 1e-6
            upper = upper and abs(U[i, j]) < 1e-6
    return product and ones and lower and upper
    # END SOLUTION


# HINT: The definition makes four demands: one on the product, two on L, and one on U.
# HINT: Loop over the rows i and the columns j. An entry is above the diagonal when j > i, and below
#   it when j < i. Compare with abs, so that an error of either sign is found.
