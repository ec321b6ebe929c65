"""Write a test that recognises a basis of the null space.

Your property is handed some function that claims to return such a basis, as the columns of a
Matrix. It must return True for every right one, and False for each of these impostors:

- one gives vectors that A does not send to zero, and others are slightly off, to either side;
- one gives too few vectors;
- one gives the right number, but they are dependent;
- one gives enough to span the null space, and one to spare.

Do not compute a basis yourself. Say what must be true of one: you will need three laws, and you may
use rank. Treat anything smaller than 1e-6 as zero.
"""

from collections.abc import Callable

from fromscratch import Matrix, rank


def basis_property(find_basis: Callable[[Matrix], Matrix], A: Matrix) -> bool:
    """Whether find_basis(A) obeys your laws. It has at least one column, of the right length.

    >>> basis_property(lambda A: Matrix([[-2], [1]]), Matrix([[1, 2]]))
    True
    >>> basis_property(lambda A: Matrix([[0], [0]]), Matrix([[1, 2]]))
    False
    """
    # BEGIN SOLUTION
    N = find_basis(A)
    are_solutions = all((A @ v).norm() < 1e-6 for v in N.T)
    are_independent = rank(N) == N.shape[1]
    are_enough = N.shape[1] == A.shape[1] - rank(A)
    return are_solutions and are_independent and are_enough
    # END SOLUTION


# HINT: The vectors must lie in the null space, they must be independent, and there must be enough.
# HINT: Columns are independent when the rank is their number. The rank-nullity theorem says how
#   many a basis of the null space has.
