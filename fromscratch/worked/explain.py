"""`explain`: the steps of a calculation."""

from collections.abc import Callable
from typing import Any

from fromscratch.worked.steps import Explanation

__all__ = ["explain"]


def explain(function: Callable[..., object], *args: object, **kwargs: object) -> Explanation[Any]:
    """The steps of function(*args) as one writes them by hand: exact, unless given floats.

    >>> from fromscratch import Matrix, det
    >>> explain(det, Matrix([[2, 1], [3, 4]]))
    Make A triangular. Only a swap changes the determinant: it flips the sign.
        [2  1]
        [3  4]
    <BLANKLINE>
    R2 <- R2 - 3/2 R1
        [2    1]
        [0  5/2]
    <BLANKLINE>
    Multiply along the diagonal:
    det = 2 * (5/2) = 5

    Where there is no single answer, as for the inverse of a singular matrix, the steps say why and
    `.result` is None. A matrix may have up to 25 rows and 50 columns.
    """
    from fromscratch.worked.explainers import work_out  # Here, so `import fromscratch` stays quick.

    return work_out(function, *args, **kwargs)
