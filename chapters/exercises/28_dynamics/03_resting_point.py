"""Find where a system with a steady supply settles, or refuse.

A patient takes a medicine every day. The vector x holds the amounts in some parts of the body. In
one day the body changes x to Ax, and then the dose b is added. So the next state is Ax + b.

A resting point is a state that this step leaves as it is. It is useful only if the system
approaches it from every start. You may use the library's eigenvalues and solve.
"""

from fromscratch import Matrix, Vector, eigenvalues, solve


def resting_point(A: Matrix, b: Vector) -> Vector:
    """The state that the system approaches from every start. A is square, of any size.

    If there is no such state, raise a ValueError whose message contains the word "settle".

    >>> print(f"{resting_point(Matrix([[0.5, 0], [0.25, 0.75]]), Vector(10, 0)):g}")
    (20, 20)
    """
    # BEGIN SOLUTION
    for value in eigenvalues(A):
        if abs(value) >= 1:
            raise ValueError("the system does not settle")
    return solve(Matrix.identity(len(A)) - A, b)
    # END SOLUTION


# HINT: Write the equation that a resting point obeys, and collect the unknown on one side.
# HINT: Subtract that equation from the rule for a step. The difference between the state and the
#   resting point is just multiplied by A. When does it approach 0?
# HINT: Python's abs gives the modulus of a real or a complex number.
