"""Find the matrix of a linear function.

T is a linear map that takes a Vector of n entries. You cannot look inside it, but you can call it.
Its results may be longer or shorter than its inputs.
"""

from collections.abc import Callable

from fromscratch import Matrix, Vector


def matrix_of(T: Callable[[Vector], Vector], n: int) -> Matrix:
    """The Matrix A for which A @ v equals T(v), whatever v is.

    >>> matrix_of(lambda v: Vector(v[0] + 2 * v[1], 3 * v[1]), 2)
    Matrix([[1, 2], [0, 3]])
    """
    # BEGIN SOLUTION
    images = []
    for j in range(n):
        e = Vector.zeros(n)
        e[j] = 1
        images.append(T(e))
    return Matrix.from_columns(images)
    # END SOLUTION


# HINT: Which n inputs tell you everything about a linear map?
# HINT: Call T on each vector of the standard basis: a single 1 among zeros. The results are the
#   columns, and Matrix.from_columns puts them side by side.
