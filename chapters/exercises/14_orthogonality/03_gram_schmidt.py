"""Make columns orthonormal, even when they are nearly dependent.

Take the columns of A from left to right. From each, remove its shadows on the directions that you
have already found, and divide what is left by its length.

In floats, the chapter's recipe loses its right angles when columns are nearly dependent. Yours must
keep them. The section "A column with almost nothing new" says which small change is enough. You may
use the library's project, but not its gram_schmidt, qr or other factorizations.
"""

from fromscratch import Matrix, Vector


def gram_schmidt(A: Matrix) -> Matrix:
    """The Q of A = Q @ R, with the same shape as A. The columns of A are independent.

    >>> print(f"{gram_schmidt(Matrix([[3, 1], [4, 3]])):.1f}")
    [0.6  -0.8]
    [0.8   0.6]
    """
    # BEGIN SOLUTION
    directions: list[Vector] = []
    for column in A.T:
        rest = column
        for q in directions:
            rest = rest - (rest @ q) * q
        directions.append(rest / rest.norm())
    return Matrix.from_columns(directions)
    # END SOLUTION


# HINT: `for column in A.T` gives the columns. Collect the finished directions in a list, and end
#   with Matrix.from_columns.
# HINT: If q has length 1, the shadow of a vector w on q is (w @ q) * q.
# HINT: For nearly dependent columns, measure each shadow on what is left so far, and not on the
#   original column. Then each step also removes some of the rounding error of the steps before.
