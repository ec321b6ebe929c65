"""Find the longest time step that a simulation can take.

In the system x' = Ax, the vector Ax is the rate at which x changes. A computer game follows such a
system in short steps of time h. At each step, it adds h times the rate to x. So it multiplies x by
the matrix I + hA.

All the eigenvalues of our A have negative real parts, so the true motion dies out. The simulation
dies out too, if h is below some limit. Above that limit, it grows instead. Find the limit.

You may use the library's eigenvalues. Real and complex numbers both have .real and .imag.
"""

from fromscratch import Matrix, eigenvalues


def largest_time_step(A: Matrix) -> float:
    """The limit: the origin attracts the simulation for every positive h below it.

    >>> print(round(largest_time_step(Matrix([[-2, 1], [1, -2]])), 4))
    0.6667
    >>> print(round(largest_time_step(Matrix([[0, 1], [-5, -2]])), 4))
    0.4
    """
    # BEGIN SOLUTION
    limits: list[float] = []
    for value in eigenvalues(A):
        limits.append(-2 * value.real / abs(value) ** 2)
    return min(limits)
    # END SOLUTION


# HINT: If A has the eigenvalue a + bi, which eigenvalue does I + hA have? It must have a modulus
#   below 1.
# HINT: The square of that modulus is (1 + ha)^2 + (hb)^2. Set it equal to 1, multiply out, and
#   divide by h.
# HINT: Each eigenvalue gives its own limit, and h must be below all of them.
