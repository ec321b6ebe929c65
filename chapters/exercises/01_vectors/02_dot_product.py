"""Multiply two vectors entry by entry, and add up the products.

    v . w = v[0] * w[0] + v[1] * w[1] + ...

With quantities in v and prices in w, this is the bill. Build it without the @ operator.
"""

from fromscratch import Vector


def dot_product(v: Vector, w: Vector) -> float:
    """The dot product of two vectors of the same length.

    >>> dot_product(Vector(1, 2, 3), Vector(4, 5, 6))  # 4 + 10 + 18
    32
    """
    # BEGIN SOLUTION
    return sum(a * b for a, b in zip(v, w))
    # END SOLUTION


# HINT: The result is one number, not a vector. Keep a running total that starts at 0.0.
# HINT: `for a, b in zip(v, w):` walks along both vectors together. Add a * b each time.
