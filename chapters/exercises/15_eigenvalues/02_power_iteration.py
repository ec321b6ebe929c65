"""Find the strongest eigenvalue and its eigenvector.

Begin at `start`, and multiply by A again and again. The eigenvalue that is largest in size takes
over. It can be negative. For the matrices in the checks, 100 rounds are enough.

The library's power_iteration, eigh and svd are not allowed.
"""

from fromscratch import Matrix, Vector


def power_iteration(A: Matrix, start: Vector) -> tuple[float, Vector]:
    """That eigenvalue of a symmetric A, and its eigenvector at length 1, with either sign.

    >>> value, v = power_iteration(Matrix([[2, 1], [1, 2]]), Vector(1, 0))
    >>> print(f"{value:.3f} {v:.3f}")
    3.000 (0.707, 0.707)
    """
    # BEGIN SOLUTION
    v = start
    for _ in range(100):
        stretched = A @ v
        v = stretched / stretched.norm()
    return v @ (A @ v), v
    # END SOLUTION


# HINT: In each round, replace v by A @ v. What must you also do, so that v does not overflow?
# HINT: Divide by the length in every round. At the end, the Rayleigh quotient gives the
#   eigenvalue with its sign.
