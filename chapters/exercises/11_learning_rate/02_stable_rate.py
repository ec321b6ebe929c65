"""Find the learning rate at which descent starts to diverge.

In a direction with curvature c, each step multiplies the error by 1 - rate * c. The error shrinks
only if that stays above -1, so the limit is 2 / c. The steepest direction sets the limit for all.

For a Hessian [[a, b], [b, d]], the steepest and the flattest curvature (its eigenvalues) are

    m + r   and   m - r,   where m is the mean of a and d, and r² = (a - m)² + b²
"""

import math

from fromscratch import Matrix


def stable_rate(H: Matrix) -> float:
    """The limit on the learning rate, for a symmetric 2x2 Hessian of a bowl.

    >>> stable_rate(Matrix([[2, 0], [0, 200]]))
    0.01
    """
    # BEGIN SOLUTION
    a, b, d = H[0, 0], H[0, 1], H[1, 1]
    r = math.sqrt(((a - d) / 2) ** 2 + b**2)
    steepest = (a + d) / 2 + r
    return 2 / steepest
    # END SOLUTION


# HINT: Read a, b and d out of H, then work out r.
# HINT: Of the two curvatures the larger one counts, because it gives the smaller limit.
