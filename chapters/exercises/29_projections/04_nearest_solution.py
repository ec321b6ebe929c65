"""Correct measurements so that they obey some equations.

The three angles of a triangle must add up to 180 degrees, but measured angles rarely do. In
general, the true values obey Ax = b, and the measured ones do not. Find the solution of Ax = b that
is nearest to the measured vector.

Unless b is 0, the solutions are not a subspace. So you cannot simply project on them.
You may use anything in the library.
"""

from fromscratch import Matrix, Vector, solve


def nearest_solution(A: Matrix, b: Vector, measured: Vector) -> Vector:
    """The x with A @ x == b that is nearest to measured. The rows of A are independent.

    >>> angles = nearest_solution(Matrix([[1, 1, 1]]), Vector(180), Vector(51, 62, 73))
    >>> print(f"{angles:g}")
    (49, 60, 71)
    """
    # BEGIN SOLUTION
    missing = b - A @ measured
    weights = solve(A @ A.T, missing)
    return measured + A.T @ weights
    # END SOLUTION


# HINT: The solutions form a moved copy of the null space of A. The shortest way to them is
#   orthogonal to that null space. Which subspace holds such vectors?
# HINT: The correction is in the row space. So it is A.T @ weights, for some weights.
# HINT: Put x = measured + A.T @ weights into A @ x = b. That gives a square system for the weights.
