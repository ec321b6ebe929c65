"""Find a basis of the null space.

Any basis passes, in any order. The usual one has a vector for each free variable.
You may use rref, but not the library's null_space or solution_set.
"""

from fromscratch import Matrix, Vector, rref


def null_basis(A: Matrix) -> list[Vector]:
    """Independent vectors that span the solutions of Ax = 0. If only 0 solves it, an empty list.

    >>> for v in null_basis(Matrix([[1, 2, 0, 1], [2, 4, 1, 5]])):
    ...     print(f"{v:zg}")
    (-2, 1, 0, 0)
    (-1, 0, -3, 1)
    """
    # BEGIN SOLUTION
    R = rref(A)
    n = A.shape[1]
    pivots = [min(j for j in range(n) if row[j] != 0) for row in R if any(row)]
    basis = []
    for free in range(n):
        if free not in pivots:
            v = Vector.zeros(n)
            for i, pivot in enumerate(pivots):
                v[pivot] = -R[i, free]
            v[free] = 1
            basis.append(v)
    return basis
    # END SOLUTION


# HINT: First list the pivot columns of the rref, as in pivot_columns. The other columns are free.
# HINT: For each free column, make a new vector with 1 there and 0 at the other free columns. Each
#   row of the rref then says what its pivot's unknown must be.
# HINT: If row i has its pivot in column p, entry p of the vector is minus that row's entry in the
#   free column.
