"""Markov chains. P[i, j] is the chance of moving from state j to state i, so x becomes P @ x."""

from fromscratch._floats.kinds import kind_of
from fromscratch._floats.rounding import AGREEMENT
from fromscratch._floats.sums import total
from fromscratch._guards import require_square
from fromscratch._numerics.state_reduction import steady_states
from fromscratch.linalg.spaces import null_space
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector

__all__ = ["steady_state"]


def steady_state(P: Matrix) -> Vector:
    """The probabilities that a step leaves as they are: P @ x == x, with sum(x) == 1.

    >>> print(steady_state(Matrix([[0.9, 0.5], [0.1, 0.5]]).exact()))
    (5/6, 1/6)

    Each column of P must sum to 1. The answer solves (P - I) @ x == 0, so it is found for a
    periodic chain too, which goes round for ever and never settles into it.
    """
    require_transitions(P)
    identity = Matrix.identity(len(P))
    # In floats, elimination can lose every digit of a small chance, so a safer method takes over.
    states = (steady_states(P) if kind_of(P) is float else null_space(P - identity)).T
    if len(states) > 1:
        raise ValueError(
            f"the steady state is not unique: the chain has {len(states)} groups of states that it "
            "can never leave, so where it ends depends on where it starts. "
            "eigenspace(P, 1) gives a basis of all the steady states."
        )
    x = states[0]
    return x / total(x.elements)


def require_transitions(P: Matrix) -> None:
    """Each column of P must be chances that sum to 1."""
    require_square(P, "It needs a row and a column for each state.", "P")
    for i, row in enumerate(P):
        if (least := min(row)) < -_slack(row):  # In floats, 1 - 0.9 - 0.1 is -3e-17.
            raise ValueError(f"P[{i}, {row.index(least)}] is {least}, but no chance is negative")
    for j, column in enumerate(P.T):
        if _sums_to_one(column):
            continue
        if all(map(_sums_to_one, P)):
            raise ValueError(
                "the rows of P sum to 1, but here the columns must: column j holds the chances of "
                "where state j goes next. Give the transpose, as in steady_state(P.T)."
            )
        raise ValueError(
            f"each column of P must sum to 1, but column {j} sums to {_sum_as_text(column)}. "
            "If its entries are rounded or are counts, divide each column by its sum, as in "
            "P / P.reduce_columns(sum)."
        )


def _sum_as_text(chances: Vector) -> str:
    return f"{sum(chances):.12g}" if kind_of(chances) is float else str(sum(chances))


def _sums_to_one(chances: Vector) -> bool:
    return abs(sum(chances) - 1) <= _slack(chances)


def _slack(chances: Vector) -> float:
    return AGREEMENT if kind_of(chances) is float else 0
