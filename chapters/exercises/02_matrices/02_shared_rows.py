"""Repair an identity matrix that fills up with ones.

The code below sets only the diagonal, and yet every entry becomes 1. Find out why, and repair it.
Keep to plain lists: this is the trap that the library's Matrix protects you from.
"""


def identity(n: int) -> list[list[float]]:
    """n rows of n numbers: ones on the diagonal, and zeros elsewhere.

    >>> identity(2)
    [[1.0, 0.0], [0.0, 1.0]]
    """
    # BEGIN SOLUTION
    rows = [[0.0] * n for _ in range(n)]
    # STUB
    # rows = [[0.0] * n] * n
    # END SOLUTION
    for i in range(n):
        rows[i][i] = 1.0
    return rows


# HINT: Print `rows` inside the loop, and watch what one assignment does. The check shows you
#   what your code prints.
# HINT: [row] * n holds the same row n times. A loop or a comprehension makes a new one each time.
