"""Find how many layers bring you near enough.

A matrix has the singular values s, from the largest down. You want a low-rank approximation whose
distance from the matrix is at most `allowed`. Find the smallest number of layers that is enough.
It can be 0, and it can be all of them.

The distance between two matrices is the root of the sum of the squared differences of their
entries. You do not need the matrix itself.
"""

from fromscratch import Vector


def layers_needed(s: Vector, allowed: float) -> int:
    """The least k for which the first k layers are near enough. allowed is not negative.

    >>> layers_needed(Vector(20, 4, 3), 6)
    1
    >>> layers_needed(Vector(20, 4, 3), 4.5)
    2
    """
    # BEGIN SOLUTION
    for k in range(len(s)):
        distance = s[k:].norm()
        if distance <= allowed:
            return k
    return len(s)
    # END SOLUTION


# HINT: The distance depends only on the singular values of the layers that you leave out.
# HINT: Try k = 0, 1, 2 and so on. With k layers kept, the slice s[k:] holds those that are left
#   out. Combine them as you combine the entries of a vector to get its length.
