"""Compare two floats in a way that works at every size.

Two numbers are close when the distance between them is at most the larger of two limits:

- rel_tol times the size of the larger number, where size means absolute value;
- abs_tol, a fixed limit for comparing with zero.

This is what math.isclose does. Write it yourself, without that and without Vector.is_close.
"""


def is_close(a: float, b: float, rel_tol: float = 1e-9, abs_tol: float = 0.0) -> bool:
    """Whether two finite numbers are equal apart from rounding.

    >>> is_close(0.1 + 0.2, 0.3)
    True
    >>> is_close(1e-20, 2e-20)  # Both are tiny, but one is twice the other.
    False
    """
    # BEGIN SOLUTION
    return abs(a - b) <= max(rel_tol * max(abs(a), abs(b)), abs_tol)
    # END SOLUTION


# HINT: The distance is abs(a - b). Work out the two limits, and compare it with the larger one.
# HINT: The size of the larger number is max(abs(a), abs(b)). "At most" is <=.
