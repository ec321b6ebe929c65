"""Repair a sigmoid that overflows.

This is the formula as the books write it. It works until a model is very sure: for z = -1000 it
stops with an OverflowError, although the answer is simply almost 0.

Make it work for every z, and keep it accurate for ordinary ones. The library's sigmoid is not
allowed.
"""

import math


def sigmoid(z: float) -> float:
    """The probability, from 0 to 1, that belongs to the score z.

    >>> sigmoid(-1000), sigmoid(0), sigmoid(1000)
    (0.0, 0.5, 1.0)
    """
    # BEGIN SOLUTION
    if z >= 0:
        return 1 / (1 + math.exp(-z))
    return math.exp(z) / (1 + math.exp(z))
    # STUB
    # return 1 / (1 + math.exp(-z))
    # END SOLUTION


# HINT: math.exp overflows for large positive numbers. For large negative ones it quietly gives 0.
# HINT: Multiply the top and the bottom of the fraction by exp(z). For which z is the new form safe?
# HINT: Keep the old form for z >= 0, and use exp(z) / (1 + exp(z)) for negative z.
