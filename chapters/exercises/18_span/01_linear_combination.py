"""Scale some vectors, and add them up.

Each vector has its own weight. There is at least one vector, and all have the same length.
Use a loop: multiplying a Matrix by a Vector is not allowed, because this is how that works.
"""

from fromscratch import Vector


def linear_combination(weights: list[float], vectors: list[Vector]) -> Vector:
    """The first weight times the first vector, plus the second times the second, and so on.

    >>> linear_combination([3, 2], [Vector(1, 2, 1), Vector(1, 1, 3)])
    Vector(5, 8, 9)
    """
    # BEGIN SOLUTION
    total = Vector.zeros(len(vectors[0]))
    for weight, vector in zip(weights, vectors):
        total = total + weight * vector
    return total
    # END SOLUTION


# HINT: Keep a running total, as for a sum of numbers. What should it be at the start?
# HINT: Start from Vector.zeros(...), with as many entries as one of the vectors has. Then walk
#   along the weights and the vectors together, with zip.
