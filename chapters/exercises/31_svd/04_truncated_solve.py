"""Solve a system, and ignore its weakest layers.

The pseudoinverse divides by each singular value that is not 0. If one is tiny, a small error in b
becomes a huge error in x. A common cure is to treat every singular value below some cutoff as 0.
Find the shortest least-squares solution of Ax = b after that change.

`U, s, Vt = svd(A)` gives the left singular vectors as the columns of U, and the right ones as the
rows of Vt. The library's pinv is not allowed.
"""

from fromscratch import Matrix, Vector, svd


def truncated_solve(A: Matrix, b: Vector, cutoff: float) -> Vector:
    """The x from those layers whose singular value is at least the cutoff, which is positive.

    >>> A, b = Matrix([[1, 1], [1, 1.001]]), Vector(2, 2.01)
    >>> print(f"{truncated_solve(A, b, 0.0001):.1f}")
    (-8.0, 10.0)
    >>> print(f"{truncated_solve(A, b, 0.1):.1f}")
    (1.0, 1.0)
    """
    # BEGIN SOLUTION
    U, s, Vt = svd(A)
    x = Vector.zeros(A.shape[1])
    for i in range(len(s)):
        if s[i] >= cutoff:
            weight = U.column(i) @ b / s[i]
            x = x + weight * Vt[i]
    return x
    # END SOLUTION


# HINT: The answer is a combination of right singular vectors. It has one entry for each column of
#   A, so start from that many zeros.
# HINT: For each layer that you keep, ask how much of b lies along its u. How much of its v must x
#   hold, so that A makes just that much of u?
