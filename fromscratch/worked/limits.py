"""How large a matrix may be, and how long its numbers, for its steps to be written out.

Reducing an n x n matrix takes about n * n steps, and each shows n * n numbers that grow longer
as the work goes on. So the limits are checked before any work is done.
"""

import math

from fromscratch.matrix import Matrix
from fromscratch.notation.arithmetic import HIGHEST_POWER as HIGHEST_POWER
from fromscratch.notation.arithmetic import MOST_DIGITS as MOST_DIGITS
from fromscratch.notation.polynomial import Polynomial
from fromscratch.notation.surd import Surd
from fromscratch.scalars import Exact
from fromscratch.vector import Vector
from fromscratch.worked.numbers import digits as digits
from fromscratch.worked.numbers import holds, numbers_in

MOST_ROWS = 25
MOST_COLUMNS = 50  # Room for [A | I].
LONGEST_LIST = 1000
LONGEST_PAGE = 200_000  # Characters in a row reduction to verify.
MOST_MATRICES = 200
MOST_COFACTOR_ROWS = 6
HIGHEST_DEGREE = 12
_MOST_ROWS_WITH_ROOTS = 6  # Or with a letter: one such entry is as much work as many fractions.
_MOST_ROOTS = 4  # Each new one can double the terms of every number.
_DIGITS_WITH_A_LETTER = 100
_DIGITS_IN_A_STEP = 75_000  # 120 for each entry of a 25 x 25 matrix.


def require_workable(A: Matrix, name: str = "A") -> None:
    """A must be within the limits of size, and of the digits that elimination can lead to."""
    m, n = A.shape
    if m > MOST_ROWS or n > MOST_COLUMNS:
        raise ValueError(
            f"{name} is {m}x{n}, but work on paper is limited to {MOST_ROWS} rows and "
            f"{MOST_COLUMNS} columns. The library's own functions take any size."
        )
    if holds(Exact, A) and (m > _MOST_ROWS_WITH_ROOTS or n > 2 * _MOST_ROWS_WITH_ROOTS):
        raise ValueError(
            f"{name} is {m}x{n}, but with roots, i or a letter the limit is "
            f"{_MOST_ROWS_WITH_ROOTS} rows and {2 * _MOST_ROWS_WITH_ROOTS} columns"
        )
    if sum(map(highest_power, A)) > HIGHEST_DEGREE:
        raise too_high(name)
    # Each entry of an elimination is a ratio of two determinants. The digits of a determinant are
    # about those of its rows added up, when each row is written in whole numbers.
    # Clearing a root from a denominator doubles them.
    allowed = min(MOST_DIGITS, _DIGITS_IN_A_STEP // max(1, min(m, n)) ** 2) // count_terms(A)
    if holds(Polynomial, A):  # Its special values are the roots of polynomials with these digits.
        allowed = min(allowed, _DIGITS_WITH_A_LETTER)
    if sum(digits(row) for row in A) > allowed:
        raise too_long(name, allowed)


def require_listable(x: Vector, name: str = "x") -> None:
    """x must be within the limits of length and of digits."""
    if len(x) > LONGEST_LIST:
        raise ValueError(
            f"{name} has {len(x):,} numbers, but work on paper is limited to {LONGEST_LIST:,}"
        )
    if highest_power(x) > HIGHEST_DEGREE:
        raise too_high(name)
    if digits(x) > MOST_DIGITS:
        raise too_long(name)


def require_short(A: Matrix, name: str) -> None:
    """A, which is only to be multiplied, must be within a limit of digits."""
    if digits(A) > MOST_DIGITS:
        raise too_long(name)


def count_terms(*values: object) -> int:
    """How many terms a number made from these can have. Too many different roots are refused."""
    products = {1}  # The numbers that can stand under a root.
    for n in {n for x in numbers_in(values) if isinstance(x, Surd) for n in x.terms}:
        products |= {m * n // math.gcd(m, n) ** 2 for m in products}
        if len(products) > 2**_MOST_ROOTS:
            raise ValueError(
                f"work on paper is limited to {_MOST_ROOTS} different roots, with i as one of "
                "them. Their products do not count: sqrt(6) is sqrt(2) times sqrt(3)."
            )
    return len(products)


def highest_power(values: Matrix | Vector) -> int:
    """The highest power of a letter in these entries."""
    return max((x.degree for x in numbers_in(values) if isinstance(x, Polynomial)), default=0)


def too_high(name: str) -> ValueError:
    """The refusal of a letter whose powers would grow too high."""
    return ValueError(
        f"work on {name} could lead to powers of the letter above {HIGHEST_DEGREE}, which is the "
        "limit"
    )


def too_long(name: str, allowed: int = MOST_DIGITS) -> ValueError:
    """The refusal of numbers that would grow past `allowed` digits."""
    return ValueError(
        f"exact work on {name} could lead to numbers of over {allowed:,} digits, which is the "
        "limit at this size. Use shorter numbers. Without i or a letter, explain can also work in "
        "floats (--float)."
    )
