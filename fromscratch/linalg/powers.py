"""Powers of a matrix: the same map, applied again and again."""

from fromscratch._floats.kinds import kind_of
from fromscratch._guards import finite, require_square, require_whole
from fromscratch.linalg.systems import inverse
from fromscratch.matrix import Matrix

__all__ = ["matrix_power"]


def matrix_power(A: Matrix, n: int) -> Matrix:
    """A @ A @ ... @ A, n times. For n = 0 it is the identity, and for -n the inverse's power.

    >>> matrix_power(Matrix([[1, 1], [1, 0]]), 10)
    Matrix([[89, 55], [55, 34]])

    `A ** n` is something else: it raises each entry. Repeated squaring needs few products:
    13 is 1101 in binary, and A^13 = (((A)^2 @ A)^2)^2 @ A.

    Exact entries grow without limit, as in Python's 2 ** n. In floats the rounding grows with n.
    """
    require_square(A, "Only a square matrix can be multiplied by itself.")
    require_whole(n, "n")
    if n < 0:
        return matrix_power(inverse(A), -n)
    power = Matrix.identity(len(A)).map(kind_of(A))
    for digit in f"{n:b}":
        power = power @ power
        if digit == "1":
            power = power @ A
    return finite(power, "the power")
