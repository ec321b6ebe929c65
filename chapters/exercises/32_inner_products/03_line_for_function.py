"""Replace a function by the best line on any interval.

The best line makes the integral of the squared error least, from a to b. Take care: unless the
middle of the interval is 0, the functions 1 and t are not orthogonal on it.

Approximate each integral by 200 samples, one in the middle of each of 200 equal pieces. An answer
passes if it is right to about three decimals. The library's solvers and models are not allowed.
"""

from collections.abc import Callable

from fromscratch import Vector


def line_for_function(f: Callable[[float], float], a: float, b: float) -> Vector:
    """The Vector (intercept, slope) of the line that is nearest to f. a is less than b.

    >>> print(f"{line_for_function(lambda t: t**2, 0, 2):.2f}")
    (-0.67, 2.00)
    """
    # BEGIN SOLUTION
    width = (b - a) / 200
    t = a + width * (Vector.of(range(200)) + 0.5)
    values = t.map(f)
    middle = (a + b) / 2
    u = t - middle
    height = sum(values) / 200
    slope = (u @ values) / (u @ u)
    return Vector(height - slope * middle, slope)
    # END SOLUTION


# HINT: Use Gram-Schmidt on 1 and t. Which number must you subtract from t?
# HINT: The functions 1 and t - m are orthogonal, where m is the middle of the interval. Project f
#   on each of them.
# HINT: You then have a line of the form c + d * (t - m). Multiply out to find its intercept.
