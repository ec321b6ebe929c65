"""Find where a Markov chain is at rest.

P is stochastic, and has exactly one steady state. But the chain may be periodic, so waiting for it
to settle will not always work.

You may use null_space or solve, but not the library's steady_state or eigenspace.
"""

from fromscratch import Matrix, Vector, null_space


def steady_state(P: Matrix) -> Vector:
    """The probability vector that P leaves as it is. Column j of P says where state j goes.

    >>> print(f"{steady_state(Matrix([[0.9, 0.3], [0.1, 0.7]])):.2f}")
    (0.75, 0.25)
    """
    # BEGIN SOLUTION
    shifted = P - Matrix.identity(len(P))
    direction = null_space(shifted).column(0)
    return direction / sum(direction)
    # END SOLUTION


# HINT: A steady state is an eigenvector. For which eigenvalue?
# HINT: Take 1 from the diagonal, and find the null space. Then scale its one basis vector so that
#   the entries add up to 1.
