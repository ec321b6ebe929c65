"""How large a matrix may be, and how long its numbers, for its steps to be written out.

Reducing an n x n matrix takes about n * n steps, and each shows n * n numbers that grow longer
as the work goes on. So the limits are checked before any work is done.
"""

import math
from fractions import Fraction

from fromscratch.matrix import Matrix
from fromscratch.notation.arithmetic import HIGHEST_POWER as HIGHEST_POWER
from fromscratch.notation.arithmetic import MOST_DIGITS as MOST_DIGITS
from fromscratch.notation.arithmetic import fractions_in
from fromscratch.vector import Vector

MOST_ROWS = 25
MOST_COLUMNS = 50  # Room for [A | I].
LONGEST_LIST = 1000
LONGEST_PAGE = 200_000  # Characters in a row reduction to verify.
MOST_MATRICES = 200
_DIGITS_IN_A_STEP = 75_000  # 120 for each entry of a 25 x 25 matrix.


def require_workable(A: Matrix, name: str = "A") -> None:
    """A must be within the limits of size, and of the digits that elimination can lead to."""
    m, n = A.shape
    if m > MOST_ROWS or n > MOST_COLUMNS:
        raise ValueError(
            f"{name} is {m}x{n}, but work on paper is limited to {MOST_ROWS} rows and "
            f"{MOST_COLUMNS} columns. The library's own functions take any size."
        )
    # Each entry of an elimination is a ratio of two determinants. The digits of a determinant are
    # about those of its rows added up, when each row is written in whole numbers.
    allowed = min(MOST_DIGITS, _DIGITS_IN_A_STEP // max(1, min(m, n)) ** 2)
    if sum(digits(row.elements) for row in A) > allowed:
        raise too_long(name, allowed)


def require_listable(x: Vector, name: str = "x") -> None:
    """x must be within the limits of length and of digits."""
    if len(x) > LONGEST_LIST:
        raise ValueError(
            f"{name} has {len(x):,} numbers, but work on paper is limited to {LONGEST_LIST:,}"
        )
    if digits(x.elements) > MOST_DIGITS:
        raise too_long(name)


def require_short(A: Matrix, name: str) -> None:
    """A, which is only to be multiplied, must be within a limit of digits."""
    if digits([x for row in A for x in row]) > MOST_DIGITS:
        raise too_long(name)


def digits(values: list[float]) -> float:
    """How long the exact values are over their common denominator. Floats never grow."""
    fractions = [c for x in values if not isinstance(x, float) for c in fractions_in(x)]
    denominator = 1
    for x in fractions:
        denominator = math.lcm(denominator, x.denominator)
        if math.log10(denominator) > MOST_DIGITS:
            return math.inf
    return math.log10(math.ceil(max([Fraction(1)] + [abs(x) for x in fractions]) * denominator))


def too_long(name: str, allowed: int = MOST_DIGITS) -> ValueError:
    """The refusal of numbers that would grow past `allowed` digits."""
    return ValueError(
        f"exact work on {name} could lead to numbers of over {allowed:,} digits, which is the "
        "limit at this size. Use shorter numbers, or let explain work in floats (--float)."
    )
