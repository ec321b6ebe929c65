"""Teach a number to subtract, divide and take a root.

Each operation makes a new Number from its result, and from a pair (input, local derivative) for
each input. Multiplication is done, as a model. Do without the library's Value.

Two facts from calculus: the derivative of 1/t is minus 1 over t squared, and that of the square
root of t is 1 over twice that root.

>>> a, b = Number(9), Number(2)
>>> result = (a.sqrt() - b) / b
>>> result.data, round(result.derivative(a), 4), result.derivative(b)
(0.5, 0.0833, -0.75)
"""

from __future__ import annotations

import math


class Number:
    def __init__(self, data: float, *inputs: tuple[Number, float]) -> None:
        self.data, self.inputs = data, inputs

    def derivative(self, by: Number) -> float:
        """Multiply along each path from `by` to this number, and add up the paths."""
        if self is by:
            return 1
        return sum(local * source.derivative(by) for source, local in self.inputs)

    def __mul__(self, other: Number) -> Number:
        return Number(self.data * other.data, (self, other.data), (other, self.data))

    def __sub__(self, other: Number) -> Number:
        """self - other"""
        # BEGIN SOLUTION
        return Number(self.data - other.data, (self, 1), (other, -1))
        # END SOLUTION

    def __truediv__(self, other: Number) -> Number:
        """self / other"""
        # BEGIN SOLUTION
        top, bottom = self.data, other.data
        return Number(top / bottom, (self, 1 / bottom), (other, -top / bottom**2))
        # END SOLUTION

    def sqrt(self) -> Number:
        """The square root of a positive number."""
        # BEGIN SOLUTION
        root = math.sqrt(self.data)
        return Number(root, (self, 1 / (2 * root)))
        # END SOLUTION


# HINT: For each input, hold the other one still and ask: if this grows by a little, by how many
#   times that little does the result grow? The answer is a plain float, made from .data.
# HINT: a / b is a times 1/b. By a, the factor 1/b is a constant. By b, the factor a is.
