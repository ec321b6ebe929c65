"""Find the shadow of one vector on another.

The projection of v on u is the multiple of u that is nearest to v. What is left of v is then
orthogonal to u. The library's project, solvers and factorizations are not allowed.
"""

from fromscratch import Vector


def project(v: Vector, u: Vector) -> Vector:
    """The projection of v on u. u is not the zero vector, but it can have any length.

    >>> project(Vector(1, 3), Vector(4, 2))  # Half of u.
    Vector(2.0, 1.0)
    """
    # BEGIN SOLUTION
    return (v @ u) / (u @ u) * u
    # END SOLUTION


# HINT: The answer is c * u for some number c. Which c makes (v - c * u) @ u equal to zero?
# HINT: Multiply out: v @ u - c * (u @ u) = 0. Solve that for c.
