"""Prove that vectors are dependent, by giving the weights.

The columns of A are dependent. Find weights, not all 0, that combine them to the zero vector.
There are many right answers, and any of them passes.

You may use rref, but not the library's null_space or solution_set.
"""

from fromscratch import Matrix, Vector, rref


def find_dependence(A: Matrix) -> Vector:
    """A Vector x that is not all zeros, and for which A @ x is all zeros.

    >>> x = find_dependence(Matrix([[1, 1, 3], [2, 1, 5], [1, 3, 5]]))
    >>> print(f"{x:g}")
    (2, 1, -1)
    """
    # BEGIN SOLUTION
    R = rref(A)
    free = 0
    while free < len(R) and R[free, free] != 0:
        free += 1
    weights = Vector.zeros(A.shape[1])
    for i in range(free):
        weights[i] = R[i, free]
    weights[free] = -1
    return weights
    # END SOLUTION


# HINT: In the rref, a column without a pivot is a recipe: it says how much of each pivot column
#   makes it. The same recipe works in A.
# HINT: Take the first column without a pivot. All the pivots before it are on the diagonal, so it
#   is where the diagonal first has a 0, or runs out of rows.
# HINT: Give the earlier columns the weights in the recipe, and the column itself the weight -1.
#   The later columns get 0.
