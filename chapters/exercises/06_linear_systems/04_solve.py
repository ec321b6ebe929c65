"""Project: solve a system of linear equations by Gaussian elimination.

Put the last three exercises together. For each column in turn: choose the pivot, swap its row up,
and clear the entries below it. Then substitute back. Whatever happens to a row of A must happen to
the same entry of b. Copy in your earlier functions if you like; the library's solvers are not
allowed.
"""

from fromscratch import Matrix, Vector


def solve(A: Matrix, b: Vector) -> Vector:
    """The x with A @ x == b, for a square A that is not singular. A and b stay as they were.

    >>> solve(Matrix([[0, 1], [2, 3]]), Vector(4, 14))
    Vector(1.0, 4.0)
    """
    # BEGIN SOLUTION
    n = len(b)
    rows = [row.concat(Vector(entry)) for row, entry in zip(A, b)]  # b rides along as column n.
    for j in range(n):
        sizes = [abs(row[j]) for row in rows[j:]]
        pivot = j + sizes.index(max(sizes))
        rows[j], rows[pivot] = rows[pivot], rows[j]
        for i in range(j + 1, n):
            rows[i] = rows[i] - rows[i][j] / rows[j][j] * rows[j]

    x = Vector.zeros(n)
    for i in reversed(range(n)):
        x[i] = (rows[i][n] - rows[i][:n] @ x) / rows[i][i]
    return x
    # END SOLUTION


# HINT: Attach b to A as one more column: row.concat(Vector(entry)). Swaps and row operations then
#   take care of both, and the originals are safe.
# HINT: To clear entry (i, j), subtract rows[i][j] / rows[j][j] times row j from row i.
# HINT: Choose the pivot afresh for each column, from the rows as they are by then, and swap even
#   when the entry in place is not exactly zero.
