"""Measure how near two straight cables come to each other.

One cable goes through the point a, in the direction u. The other goes through the point b, in the
direction v. Both go on without end. In space, two such lines usually do not meet.

Find the least distance between a point of one and a point of the other. The cables may be parallel.
You may use the library's project. It takes a Vector, or a Matrix with any columns.
"""

from fromscratch import Matrix, Vector, project


def gap_between_lines(a: Vector, u: Vector, b: Vector, v: Vector) -> float:
    """The distance between the two lines. Each vector has 3 entries, and u and v are not 0.

    >>> a, b = Vector(0, 0, 1), Vector(5, 7, 4)
    >>> round(gap_between_lines(a, Vector(1, 0, 0), b, Vector(1, 1, 0)), 6)
    3.0
    """
    # BEGIN SOLUTION
    between = b - a
    plane = Matrix.from_columns([u, v])
    rest = between - project(between, plane)
    return rest.norm()
    # END SOLUTION


# HINT: The points of the cables are a + s * u and b + t * v. Write down their difference.
# HINT: That difference is b - a, minus a vector in the span of u and v. Which vector of the span
#   makes it shortest?
