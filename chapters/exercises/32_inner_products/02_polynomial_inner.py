"""Compute the inner product of two polynomials exactly.

A polynomial is given by its coefficients, with the lowest power first. So Vector(1, 0, 3) stands
for 1 + 3t^2. The inner product is the integral of the product of the two polynomials, from a to b.

Use no samples. An antiderivative of t^k is t^(k + 1) divided by k + 1.
"""

from fromscratch import Vector


def polynomial_inner(p: Vector, q: Vector, a: float, b: float) -> float:
    """The integral of p(t) q(t) from a to b. The degrees of p and q may differ.

    >>> polynomial_inner(Vector(1, 1), Vector(0, 6), 0, 1)  # The integral of 6t + 6t^2.
    5.0
    """
    # BEGIN SOLUTION
    total = 0.0
    for i in range(len(p)):
        for j in range(len(q)):
            power = i + j + 1
            total += p[i] * q[j] * (b**power - a**power) / power
    return total
    # END SOLUTION


# HINT: An inner product can be multiplied out. Each term of p meets each term of q.
# HINT: Use two loops. The terms with the powers i and j give a multiple of t^(i + j). Integrate
#   that from a to b, and add up the results.
