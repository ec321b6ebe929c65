"""Estimate a derivative from two nearby values.

Take the two points on the curve of f that lie h to the left and h to the right of t. The slope of
the line through them, its rise over its run, is the central difference.
Do without the library's numeric_gradient.
"""

from collections.abc import Callable


def slope(f: Callable[[float], float], t: float, h: float) -> float:
    """The central difference of f at t.

    >>> slope(lambda t: t * t, 3, 0.5)  # The derivative is 2 t.
    6.0
    """
    # BEGIN SOLUTION
    rise = f(t + h) - f(t - h)
    return rise / (2 * h)
    # END SOLUTION


# HINT: f is a function, passed in like any other value. Call it as f(t + h).
# HINT: The two points are 2 * h apart, and that product needs parentheses under the /.
