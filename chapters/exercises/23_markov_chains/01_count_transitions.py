"""Learn the matrix of a Markov chain from a diary.

The diary lists the state on each day, such as 0 for dry and 1 for wet. To estimate the chance of
going from j to i, look at the days in state j that have a next day. In what share of them was the
next state i? Every state has at least one such day.
"""

from fromscratch import Matrix


def count_transitions(diary: list[int], n: int) -> Matrix:
    """The stochastic matrix for the states 0 to n - 1. Column j says where state j goes.

    >>> count_transitions([0, 0, 0, 0, 1, 0], 2)
    Matrix([[0.75, 1.0], [0.25, 0.0]])
    """
    # BEGIN SOLUTION
    counts = Matrix.zeros(n, n)
    for day in range(1, len(diary)):
        before, after = diary[day - 1], diary[day]
        counts[after, before] += 1
    return Matrix.from_columns(column / sum(column) for column in counts.T)
    # END SOLUTION


# HINT: First count. Each pair of neighbouring days adds 1 to one entry of a matrix of zeros.
# HINT: The earlier day chooses the column, and the later day the row. Then divide each column by
#   its own sum.
