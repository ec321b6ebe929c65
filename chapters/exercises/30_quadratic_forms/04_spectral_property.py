"""Write a test that recognizes an orthogonal diagonalization.

Your property is handed a function that claims to write a symmetric A as QDQᵀ. It returns Q, and
a Vector with the diagonal of D. Your property must return True for every right function, and False
for each of these impostors:

- one has the eigenvalues in another order than their eigenvectors;
- one has eigenvectors that are too long, and eigenvalues that are too small to make up for it;
- one forgets Gram-Schmidt for a repeated eigenvalue;
- others are slightly off, to either side.

Do not compute eigenvalues yourself. Treat anything smaller than 1e-6 as zero.
"""

from collections.abc import Callable

from fromscratch import Matrix, Vector


def spectral_property(decompose: Callable[[Matrix], tuple[Matrix, Vector]], A: Matrix) -> bool:
    """Whether decompose(A) obeys your laws. Q has the size of A.

    >>> A = Matrix([[2, 0], [0, 3]])
    >>> spectral_property(lambda A: (Matrix.identity(2), Vector(2, 3)), A)
    True
    >>> spectral_property(lambda A: (Matrix.identity(2), Vector(3, 2)), A)
    False
    """
    # BEGIN SOLUTION
    Q, values = decompose(A)
    identity = Matrix.identity(len(A))
    D = identity * values
    fits = all(row.norm() < 1e-6 for row in Q @ D @ Q.T - A)
    is_orthogonal = all(row.norm() < 1e-6 for row in Q.T @ Q - identity)
    return fits and is_orthogonal
    # END SOLUTION


# HINT: You need two laws. One is about Q alone, and the other ties Q and the eigenvalues to A.
# HINT: One matrix product holds all the dot products of the columns of Q. What must it equal?
#   Compare every entry, and allow for rounding.
