"""Build a vector space of polynomials.

A polynomial keeps its coefficients in a list, with the constant first. Unlike Vectors, two
polynomials can be added even if their lists differ in length. Write the methods from the top down:
the check follows you. An operator returns a new MyPolynomial, and changes nothing.

Python runs __add__ for p + q, __rmul__ for 2 * p, and __call__ for p(2).

>>> p = MyPolynomial([5, 0, 3])
>>> p(2)
17
>>> p + 2 * MyPolynomial([1, 4])
MyPolynomial([7, 8, 3])
>>> p + -1 * p
MyPolynomial([])
"""

from __future__ import annotations


class MyPolynomial:
    coefficients: list[float]

    def __init__(self, coefficients: list[float]) -> None:
        """Keep a copy of the list in self.coefficients, without any zeros at its end.

        Then each polynomial has only one list. That of the zero polynomial is empty.
        """
        # BEGIN SOLUTION
        self.coefficients = list(coefficients)
        while self.coefficients and self.coefficients[-1] == 0:
            self.coefficients.pop()
        # END SOLUTION

    def __repr__(self) -> str:
        return f"MyPolynomial({self.coefficients})"

    def __call__(self, t: float) -> float:
        """p(t): the value at t."""
        # BEGIN SOLUTION
        return sum(a * t**k for k, a in enumerate(self.coefficients))
        # END SOLUTION

    def __add__(self, other: MyPolynomial) -> MyPolynomial:
        """p + q: the polynomial whose value is always p(t) + q(t)."""
        # BEGIN SOLUTION
        length = max(len(self.coefficients), len(other.coefficients))
        ours = self.coefficients + [0] * (length - len(self.coefficients))
        theirs = other.coefficients + [0] * (length - len(other.coefficients))
        return MyPolynomial([a + b for a, b in zip(ours, theirs)])
        # END SOLUTION

    def __rmul__(self, c: float) -> MyPolynomial:
        """c * p: the polynomial whose value is always c times p(t)."""
        # BEGIN SOLUTION
        return MyPolynomial([c * a for a in self.coefficients])
        # END SOLUTION


# HINT: Remove the last entry with pop() for as long as there is one, and it is 0.
# HINT: The coefficient at position k belongs to t to the power k. enumerate gives both.
# HINT: Before you add, make the shorter list as long as the other, with zeros at its end. Do that
#   in a new list.
