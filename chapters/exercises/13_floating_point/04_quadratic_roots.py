"""Take the cancellation out of the quadratic formula.

At school, the solutions (roots) of ax² + bx + c = 0 are

    (-b - sqrt(D)) / 2a   and   (-b + sqrt(D)) / 2a,   where D = b² - 4ac.

When b is large, sqrt(D) is nearly equal to abs(b). Then one of the two formulas subtracts nearly
equal numbers, and its root is mostly rounding error. The other formula is safe.

Find both roots accurately. This fact will help: the product of the two roots is c / a.
"""

import math


def quadratic_roots(a: float, b: float, c: float) -> tuple[float, float]:
    """Both roots, the lower one first. a is not 0, and D is not negative.

    >>> quadratic_roots(1, -5, 6)
    (2.0, 3.0)
    >>> quadratic_roots(1, -1e9, 1)  # The school formula gives 0.0 for the first.
    (1e-09, 1000000000.0)
    """
    # BEGIN SOLUTION
    root_of_d = math.sqrt(b * b - 4 * a * c)
    # With the sign of b, the two terms add up and nothing cancels.
    far = -(b + math.copysign(root_of_d, b)) / (2 * a)
    if far == 0:
        return 0.0, 0.0
    near = c / (a * far)
    return min(far, near), max(far, near)
    # END SOLUTION


# HINT: Adding two numbers of the same sign is always safe. If b is positive, which of the two
#   formulas does that? And if b is negative?
# HINT: Compute only the safe root, which is the one further from zero. The other is
#   c / (a * safe_root).
# HINT: Two things are left. The safe root can be the lower or the higher one, and for x**2 = 0 it
#   is zero, so you cannot divide by it.
