"""Find the matrix of a form from its values alone.

q is a quadratic form in n variables, but you cannot see its formula. You can only call it: give it
a Vector with n entries, and it returns a number. Choose vectors whose values tell you the entries
of its symmetric matrix.
"""

from collections.abc import Callable

from fromscratch import Matrix, Vector


def form_matrix(q: Callable[[Vector], float], n: int) -> Matrix:
    """The symmetric matrix of q, with n rows and n columns.

    >>> def roof(x):
    ...     return 5 * x[0] ** 2 + 4 * x[0] * x[1] + 2 * x[1] ** 2
    >>> print(f"{form_matrix(roof, 2):g}")
    [5  2]
    [2  2]
    """
    # BEGIN SOLUTION
    e = Matrix.identity(n)
    A = Matrix.zeros(n, n)
    for i in range(n):
        for j in range(n):
            if i == j:
                A[i, j] = q(e[i])
            else:
                mixed = q(e[i] + e[j]) - q(e[i]) - q(e[j])
                A[i, j] = mixed / 2
    return A
    # END SOLUTION


# HINT: Work with the roof on paper. What are its values at (1, 0), at (0, 1) and at (1, 1)?
# HINT: A row of the identity matrix gives one entry of the diagonal. The sum of two such rows gives
#   two entries of the diagonal and the coefficient of one mixed term, all added up.
