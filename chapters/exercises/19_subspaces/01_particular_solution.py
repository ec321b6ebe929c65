"""Read one solution from an rref, or refuse.

R is the reduced row echelon form of an augmented matrix, so its last column is the right side.
The elimination is done, and the library's is not allowed.
"""

from fromscratch import Matrix, Vector


def particular_solution(R: Matrix) -> Vector:
    """The solution in which every free variable is 0.

    If there is none, raise a ValueError whose message contains the words "no solution".

    >>> particular_solution(Matrix([[1, 2, 0, 5], [0, 0, 1, 7], [0, 0, 0, 0]]))
    Vector(5, 0, 7)
    >>> particular_solution(Matrix([[1, 2, 0], [0, 0, 1]]))
    Traceback (most recent call last):
    ValueError: a row says 0 = 1, so there is no solution
    """
    # BEGIN SOLUTION
    unknowns = R.shape[1] - 1
    x = Vector.zeros(unknowns)
    for row in R:
        used = [j for j in range(unknowns) if row[j] != 0]
        if used:
            x[used[0]] = row[unknowns]
        elif row[unknowns] != 0:
            raise ValueError("a row says 0 = 1, so there is no solution")
    return x
    # END SOLUTION


# HINT: Start with a zero for each unknown. With the free variables at 0, what does each row say?
# HINT: A row's last entry is the value of the unknown in whose column the row has its pivot.
# HINT: A row with only zeros on the left says 0 = 0, which is harmless, or 0 = 1, which is not.
