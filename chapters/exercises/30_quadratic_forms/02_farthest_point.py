"""Find the end of an ellipse's long axis.

A is positive definite, and level is a positive number. Among the points x at which the form of A
has the value level, find one that is farthest from the origin. There are at least two such points,
and any of them passes. A may have more than two rows.

You may use eigh. It gives the eigenvalues from the smallest up, and unit eigenvectors as columns.
"""

import math

from fromscratch import Matrix, Vector, eigh


def farthest_point(A: Matrix, level: float) -> Vector:
    """A longest x for which x @ A @ x is level.

    >>> x = farthest_point(Matrix([[5, 2], [2, 2]]), 5)
    >>> print(f"{x:.1f}")
    (-1.0, 2.0)
    """
    # BEGIN SOLUTION
    values, Q = eigh(A)
    distance = math.sqrt(level / values[0])
    return distance * Q.column(0)
    # END SOLUTION


# HINT: To get far before you reach a given height, do you walk where the bowl is steep or flat?
# HINT: Go a distance t along a unit eigenvector. What is the value of the form there? Set it equal
#   to level, and solve for t.
