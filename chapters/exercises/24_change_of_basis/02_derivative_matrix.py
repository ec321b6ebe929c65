"""Write the derivative as a matrix.

A polynomial is the Vector of its coefficients, with the constant first: 5 + 3t^2 is (5, 0, 3). The
derivative of t^k is k t^(k-1), and that of a constant is 0.

Taking the derivative lowers the degree by one. So here the result has one coefficient fewer, and
the matrix is not square.
"""

from fromscratch import Matrix


def derivative_matrix(degree: int) -> Matrix:
    """The matrix that differentiates polynomials of at most this degree, which is 1 or more.

    >>> derivative_matrix(2)
    Matrix([[0, 1, 0], [0, 0, 2]])
    """
    # BEGIN SOLUTION
    D = Matrix.zeros(degree, degree + 1)
    for k in range(1, degree + 1):
        D[k - 1, k] = k
    return D
    # END SOLUTION


# HINT: How many coefficients go in, and how many come out? That gives the shape.
# HINT: As for any linear map, column k is the image of basis vector k. Write the derivative of t^k
#   as a Vector: only one entry is not 0.
