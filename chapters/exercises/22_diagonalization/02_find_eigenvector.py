"""Go from an eigenvalue to an eigenvector.

The matrix is square, and it and the eigenvalue are whole numbers. Any eigenvector for that value
passes, whatever its length and sign.

You may use the library's null_space, but not its eigenspace or diagonalize.
"""

from fromscratch import Matrix, Vector, null_space


def find_eigenvector(A: Matrix, value: float) -> Vector:
    """A Vector that is not all zeros, and that A only multiplies by the value.

    >>> print(f"{find_eigenvector(Matrix([[4, -2], [1, 1]]), 3):g}")
    (2, 1)
    """
    # BEGIN SOLUTION
    shifted = A - value * Matrix.identity(len(A))
    return null_space(shifted).column(0)
    # END SOLUTION


# HINT: Move everything in Av = value * v to one side. Which matrix sends v to zero?
# HINT: Take the value from the diagonal only: Matrix.identity helps. null_space gives its basis as
#   the columns of a Matrix, and you need one of them.
