"""Design a rule that rings like a bell.

An electronic instrument makes a tone as a list of numbers. Each comes from the two before it:

    next = p * this + q * previous

One step sends the pair (this, previous) to (next, this), so it has a 2 x 2 matrix. Choose p and q
so that this matrix has the complex eigenvalues that the tone needs. A full cycle must take `period`
steps. Each step must scale the wave by the factor `fade`.

math.cos takes radians: a full turn is 2 * math.pi.
"""

import math


def make_tone(period: float, fade: float) -> tuple[float, float]:
    """The numbers p and q. The period is greater than 2, and fade is positive.

    >>> p, q = make_tone(6, 0.5)
    >>> print(round(p, 6), round(q, 6))
    0.5 -0.25
    """
    # BEGIN SOLUTION
    angle = 2 * math.pi / period
    real_part = fade * math.cos(angle)
    return 2 * real_part, -(fade**2)
    # END SOLUTION


# HINT: Write the matrix on paper. What are its trace and its determinant, in terms of p and q?
# HINT: The period gives the argument of an eigenvalue, and fade is its modulus. The other
#   eigenvalue is its conjugate.
# HINT: The sum of the two eigenvalues is the trace, and their product is the determinant.
