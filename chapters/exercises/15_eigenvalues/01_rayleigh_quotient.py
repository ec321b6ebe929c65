"""Fix a type error in the estimate of an eigenvalue.

The projection of A @ v on v is some number times v. That number is the Rayleigh quotient. If v is
an eigenvector, it is its eigenvalue.

The function promises one number, but it returns a Vector. Find the cause, and keep the
signature as it is. The library's eigenvalue functions are not allowed.
"""

from fromscratch import Matrix, Vector


def rayleigh_quotient(A: Matrix, v: Vector) -> float:
    """The estimate of an eigenvalue from v, which is not zero but can have any length.

    >>> rayleigh_quotient(Matrix([[2, 1], [1, 2]]), Vector(1, 1))
    3.0
    >>> rayleigh_quotient(Matrix([[2, 1], [1, 2]]), Vector(2, 1))
    2.8
    """
    stretched = A @ v
    # BEGIN SOLUTION
    return (v @ stretched) / (v @ v)
    # STUB
    # return (v * stretched) / (v @ v)
    # END SOLUTION


# HINT: Write down the type of each part of the last line. Which parts are numbers, and which are
#   Vectors?
# HINT: Between two Vectors, * gives a Vector of products. Which operator also adds them up?
