"""Mend an inverse after a row operation.

You have the inverse of a large matrix A. Then someone adds c times one row of A to another row.
Find the inverse of the new matrix from the old inverse, with no elimination. Write the row
operation as an elementary matrix, and use the rule for the inverse of a product.

Rows are counted from 0. The library's inverse, solve, rref and lu are not allowed.
"""

from fromscratch import Matrix


def update_inverse(old: Matrix, c: float, source: int, target: int) -> Matrix:
    """The inverse of A after c times row `source` is added to the other row `target`.

    `old` is the inverse of A before the change. Do not change it.

    >>> print(f"{update_inverse(Matrix([[1, -1], [-1, 2]]), 3, 0, 1)[0]:.1f}")
    (4.0, -1.0)
    """
    # BEGIN SOLUTION
    undo = Matrix.identity(len(old))
    undo[target, source] = -c
    return old @ undo
    # END SOLUTION


# HINT: The new matrix is EA, where E is elementary. What is the inverse of EA?
# HINT: The inverse of E is the matrix of the opposite row operation. Do that operation to the
#   identity: only one entry changes.
