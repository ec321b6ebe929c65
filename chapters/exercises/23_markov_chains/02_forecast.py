"""Fix a type error in a forecast.

The function promises a Vector, but mypy says that it returns a Matrix. Find the cause, and keep
the signature as it is. When mypy is content, look at the numbers: right types do not prove that
an answer is right. You may use anything in the library.
"""

from fromscratch import Matrix, Vector


def forecast(P: Matrix, today: Vector, days: int) -> Vector:
    """Where a Markov chain is after 0 or more days. Column j of P says where state j goes.

    >>> print(f"{forecast(Matrix([[0.9, 0.5], [0.1, 0.5]]), Vector(0, 1), 2):.2f}")
    (0.70, 0.30)
    """
    # BEGIN SOLUTION
    state = today
    for _ in range(days):
        state = P @ state
    return state
    # STUB
    # return P**days * today
    # END SOLUTION


# HINT: Two operators in that line work entry by entry. Neither should.
# HINT: One day is one product of P with the state. Repeat it in a loop, or import matrix_power.
