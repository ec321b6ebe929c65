"""Build your own vector class, one operator at a time.

Python turns v + w into v.__add__(w), and likewise for the other operators. Write the methods
from the top down: the check follows you. Use plain lists, not the library's Vector.
An operator returns a new MyVector, and never changes the ones it was given.

>>> v = MyVector([3, 4])
>>> 2 * v - MyVector([1, 1])
MyVector([5, 7])
>>> v @ v, v.norm()
(25, 5.0)
"""

from __future__ import annotations

import math


class MyVector:
    elements: list[float]

    def __init__(self, elements: list[float]) -> None:
        """Keep a copy of the list in self.elements."""
        # BEGIN SOLUTION
        self.elements = list(elements)
        # END SOLUTION

    def __repr__(self) -> str:
        return f"MyVector({self.elements})"

    def __len__(self) -> int:
        """len(v): the number of entries."""
        # BEGIN SOLUTION
        return len(self.elements)
        # END SOLUTION

    def __add__(self, other: MyVector) -> MyVector:
        """v + w, entry by entry. Raise ValueError if the lengths differ."""
        # BEGIN SOLUTION
        if len(self) != len(other):
            raise ValueError(f"cannot add vectors of lengths {len(self)} and {len(other)}")
        return MyVector([a + b for a, b in zip(self.elements, other.elements)])
        # END SOLUTION

    def __mul__(self, c: float) -> MyVector:
        """v * c: every entry times the number c."""
        # BEGIN SOLUTION
        return MyVector([c * a for a in self.elements])
        # END SOLUTION

    def __rmul__(self, c: float) -> MyVector:
        """c * v. Python asks v, on the right, because a number knows nothing about vectors."""
        # BEGIN SOLUTION
        return self * c
        # END SOLUTION

    def __sub__(self, other: MyVector) -> MyVector:
        """v - w, entry by entry."""
        # BEGIN SOLUTION
        return self + -1 * other
        # END SOLUTION

    def __matmul__(self, other: MyVector) -> float:
        """v @ w: the dot product."""
        # BEGIN SOLUTION
        return sum(a * b for a, b in zip(self.elements, other.elements))
        # END SOLUTION

    def norm(self) -> float:
        """The length of the arrow."""
        # BEGIN SOLUTION
        return math.sqrt(self @ self)
        # END SOLUTION


# HINT: list(elements) makes a copy. Most of the other methods are one loop over self.elements,
#   or over zip(self.elements, other.elements).
# HINT: Wrap each new list in MyVector(...), so that the result has the operators too.
# HINT: Later methods can use earlier ones: c * v is v * c, v - w is v + (-1) * w, and the norm
#   is the square root of v @ v.
