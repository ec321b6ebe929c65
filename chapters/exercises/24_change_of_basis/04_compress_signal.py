"""Keep only the coordinates that matter.

Write the signal in the basis, keep the coordinates that are largest in size, set the others to 0,
and change back. The basis is the columns of a square Matrix, which need not be perpendicular.
"""

from fromscratch import Matrix, Vector, coordinates


def compress_signal(signal: Vector, basis: Matrix, keep: int) -> Vector:
    """The signal as it is rebuilt from exactly `keep` coordinates, which may be none or all.

    Of two coordinates of the same size, the earlier is kept first.

    >>> means_and_steps = Matrix([[1, 1, 1, 0], [1, 1, -1, 0], [1, -1, 0, 1], [1, -1, 0, -1]])
    >>> print(f"{compress_signal(Vector(3, 1, 8, 8), means_and_steps, 2):g}")
    (2, 2, 8, 8)
    """
    # BEGIN SOLUTION
    weights = coordinates(signal, basis)
    order = sorted(range(len(weights)), key=lambda j: -abs(weights[j]))
    kept = Vector.zeros(len(weights))
    for j in order[:keep]:
        kept[j] = weights[j]
    return basis @ kept
    # END SOLUTION


# HINT: There are three steps: find the coordinates, set most of them to 0, and combine the basis
#   with what is left.
# HINT: Sort the positions, not the coordinates, so that each stays with its own basis vector.
#   sorted takes a key, and leaves equal items in the order that they had.
