"""Find the derivative of a chain of functions.

x goes into the first function, its result into the second, and so on. You are given each function,
and in the same place of another list, its derivative. Do without Value and numeric_gradient.
"""

from collections.abc import Callable


def chain_rule(
    functions: list[Callable[[float], float]], derivatives: list[Callable[[float], float]], x: float
) -> float:
    """The derivative of the last result by x.

    Triple x and then square it. That is 9 times x squared, whose derivative at x = 2 is 36:

    >>> chain_rule([lambda t: 3 * t, lambda t: t * t], [lambda t: 3, lambda t: 2 * t], 2.0)
    36.0
    """
    # BEGIN SOLUTION
    slope, value = 1.0, x
    for function, derivative in zip(functions, derivatives):
        slope *= derivative(value)
        value = function(value)
    return slope
    # END SOLUTION


# HINT: Do the example on paper. Which number goes into the squaring, and what is the squaring's
#   derivative at that number?
# HINT: Keep two numbers as you go along the chain: the value so far, and the product of the local
#   derivatives so far. A function's derivative is taken at its input.
