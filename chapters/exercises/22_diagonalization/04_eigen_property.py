"""Write a test that recognises a diagonalization.

Your property is handed some function that claims to diagonalize A, and returns P and D. It must
return True for every right one, and False for each of these impostors:

- one has the eigenvalues in another order than their eigenvectors;
- one fills P with zeros, and one uses the same eigenvector twice;
- one answers with the identity and A itself;
- others are slightly off, to either side.

Do not compute eigenvalues yourself. You will need three laws, and you may use rank. Treat anything
smaller than 1e-6 as zero.
"""

from collections.abc import Callable

from fromscratch import Matrix, rank


def eigen_property(diagonalize: Callable[[Matrix], tuple[Matrix, Matrix]], A: Matrix) -> bool:
    """Whether diagonalize(A) obeys your laws. A, P and D are square, and of one size.

    >>> A = Matrix([[1, 2], [1, 0]])
    >>> eigen_property(lambda A: (Matrix([[2, -1], [1, 1]]), Matrix([[2, 0], [0, -1]])), A)
    True
    >>> eigen_property(lambda A: (Matrix.identity(2), A), A)
    False
    """
    # BEGIN SOLUTION
    P, D = diagonalize(A)
    n = len(A)
    fits = all(row.norm() < 1e-6 for row in A @ P - P @ D)
    is_diagonal = all(abs(D[i, j]) < 1e-6 for i in range(n) for j in range(n) if i != j)
    is_invertible = rank(P) == n
    return fits and is_diagonal and is_invertible
    # END SOLUTION


# HINT: One law is about D alone, one is about P alone, and one ties both to A.
# HINT: D must be diagonal, and P must have independent columns. For the third law, compare AP with
#   PD. That needs no inverse, so it cannot crash on a singular P.
