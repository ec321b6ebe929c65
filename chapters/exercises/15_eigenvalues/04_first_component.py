"""Find the direction in which data varies most.

Each row of X is a point. Find the first principal component of the points, and the share of their
total variance that lies along it. The columns are already in the same unit, so do not scale them.

Choose your own way: the library's svd, eigh and power_iteration are all allowed. PCA is not.
"""

from fromscratch import Matrix, Vector, center, svd


def first_component(X: Matrix) -> tuple[Vector, float]:
    """The direction, at length 1 and with either sign, and its share from 0 to 1.

    >>> direction, share = first_component(Matrix([[10, 1], [14, 1], [10, 3], [14, 3]]))
    >>> print(f"{abs(direction):.1f} {share:.1f}")  # The variances are 4 and 1.
    (1.0, 0.0) 0.8
    """
    # BEGIN SOLUTION
    _, s, Vt = svd(X.map_columns(center))
    return Vt[0], s[0] ** 2 / sum(s**2)
    # END SOLUTION


# HINT: Variance is measured from the mean. What must you do to the columns first?
# HINT: Take the SVD of the centred data. The direction has one entry for each column of X: is it
#   in U or in Vt?
# HINT: The direction is Vt[0]. The variances along the components are in proportion to s ** 2.
