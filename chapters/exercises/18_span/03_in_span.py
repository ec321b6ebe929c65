"""Repair a test of whether a vector is in a span.

The idea is good: put v beside the columns, and count the pivots. But the test is right only when
the columns of A are independent. Make it right for every A.

You may use rank and rref, but not the library's in_span, solution_set or coordinates.
"""

from fromscratch import Matrix, Vector, rank


def in_span(v: Vector, A: Matrix) -> bool:
    """Whether v is a linear combination of the columns of A.

    >>> in_span(Vector(3, 6), Matrix([[1, 2], [2, 4]]))
    True
    >>> in_span(Vector(3, 5), Matrix([[1, 2], [2, 4]]))
    False
    """
    augmented = Matrix.from_columns([*A.T, v])
    # BEGIN SOLUTION
    return rank(augmented) == rank(A)
    # STUB
    # return rank(augmented) == A.shape[1]
    # END SOLUTION


# HINT: v is in the span when its column gets no pivot. How many pivots does the augmented matrix
#   have then?
# HINT: The code takes it for granted that every column of A has a pivot. Count those of A too.
