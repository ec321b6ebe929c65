"""Repair a product that does its moves in the wrong order.

A drawing is to be moved by each matrix in a list, beginning with the first. To save time, we want
one matrix that does it all. The function works for some lists, such as two turns, but not for most.
"""

from fromscratch import Matrix


def chain_moves(moves: list[Matrix]) -> Matrix:
    """The matrix that does moves[0], then moves[1], and so on. There is at least one move.

    >>> stretch, turn = Matrix([[2, 0], [0, 1]]), Matrix([[0, -1], [1, 0]])
    >>> chain_moves([stretch, turn])
    Matrix([[0, -1], [2, 0]])
    """
    whole = moves[0]
    for move in moves[1:]:
        # BEGIN SOLUTION
        whole = move @ whole
        # STUB
        # whole = whole @ move
        # END SOLUTION
    return whole


# HINT: In A @ B @ v, which matrix meets v first?
# HINT: The next move acts on the result of all the earlier ones. On which side must it stand?
