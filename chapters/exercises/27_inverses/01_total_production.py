"""Solve a matrix equation for a group of factories.

Factories use each other's products. Row i of A lists how much of each product is used to make one
unit of product i. Each row of D lists what customers order in one month. The same row of X lists
what must be made in that month: enough for the factories themselves, and for the customers.

So X = XA + D. Solve this equation for X on paper first. You may use the library's inverse.
"""

from fromscratch import Matrix, inverse


def total_production(A: Matrix, D: Matrix) -> Matrix:
    """The X that obeys the equation. A is square, and there is exactly one solution.

    >>> A = Matrix([[0, 0.5], [0, 0]])
    >>> print(f"{total_production(A, Matrix([[10, 1]]))[0]:.1f}")
    (10.0, 6.0)
    """
    # BEGIN SOLUTION
    identity = Matrix.identity(len(A))
    return D @ inverse(identity - A)
    # END SOLUTION


# HINT: Collect the terms with X on one side, and take X out as a factor. What is left of the term
#   that was X alone?
# HINT: On which side of X does the other factor stand? Multiply by its inverse on that side.
#   Matrix.identity(n) is the identity with n rows.
