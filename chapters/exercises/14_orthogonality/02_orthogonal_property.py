"""Write a test that tells a true projection from false ones.

Your property is handed some function that claims to project v on u. It must return True for
every right one, and False, at least on some data, for each of these impostors:

- one always answers with zeros;
- one forgets to divide by u @ u;
- one returns v itself;
- one returns the right shadow plus half of what is left of v;
- others are slightly too long, too short, or beside the line of u.

Do not compute the projection yourself. Say what must be true of it: you will need two laws.
Treat anything smaller than 1e-6 as zero.
"""

from collections.abc import Callable

from fromscratch import Vector


def orthogonal_property(project: Callable[[Vector, Vector], Vector], v: Vector, u: Vector) -> bool:
    """Whether project(v, u) obeys your laws. u is not the zero vector.

    >>> orthogonal_property(lambda v, u: Vector(3, 0), Vector(3, 4), Vector(2, 0))
    True
    >>> orthogonal_property(lambda v, u: v, Vector(3, 4), Vector(2, 0))
    False
    """
    # BEGIN SOLUTION
    shadow = project(v, u)
    rest_is_orthogonal = abs((v - shadow) @ u) < 1e-6
    lies_along_u = abs(abs(shadow @ u) - shadow.norm() * u.norm()) < 1e-6
    return rest_is_orthogonal and lies_along_u
    # END SOLUTION


# HINT: One law is about what is left, v - shadow. The other is about where the shadow lies.
# HINT: What is left must be orthogonal to u. But if the "shadow" is v itself, nothing is left, and
#   that law holds too. The shadow must also lie on the line of u.
# HINT: Two vectors p and u lie on one line exactly when abs(p @ u) equals p.norm() * u.norm().
