"""Find the mean.

It is the sum of the values, divided by how many there are. Do without the library's statistics.
"""

from fromscratch import Vector


def mean(x: Vector) -> float:
    """The mean of one or more values.

    >>> mean(Vector(1, 2, 6))
    3.0
    """
    # BEGIN SOLUTION
    return sum(x) / len(x)
    # END SOLUTION


# HINT: You need two numbers: the total of the values, and their count.
# HINT: Python's sum() and len() both work on a Vector.
