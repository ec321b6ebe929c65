"""Fit a polynomial, and use it on new points.

A polynomial of degree d has a coefficient for each power of x, from the 0th to the d-th. Find the
one with the least squared error on the points (x, y). You may use the library's least_squares.
"""

from fromscratch import Matrix, Vector, least_squares


def polynomial_predict(x: Vector, y: Vector, degree: int, new_x: Vector) -> Vector:
    """The fitted polynomial's value at each entry of new_x.

    >>> x, y = Vector(0, 1, 2), Vector(1, 2, 5)  # These lie on 1 + x squared.
    >>> print(f"{polynomial_predict(x, y, 2, Vector(3, 10)):.1f}")
    (10.0, 101.0)
    """

    # BEGIN SOLUTION
    def powers(values: Vector) -> Matrix:
        return Matrix.from_columns(values**k for k in range(degree + 1))

    theta = least_squares(powers(x), y)
    return powers(new_x) @ theta
    # END SOLUTION


# HINT: It is linear regression, with the powers of x as the features. How many columns is that?
# HINT: You need the matrix of powers twice: of x to find theta, and of new_x to predict. Write a
#   helper that makes it. Matrix.from_columns takes a list of Vectors.
