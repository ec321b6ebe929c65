"""Fit a line when some points deserve more trust than others.

Each point has a positive weight. Find the line whose residuals have the least weighted sum of
squares: each squared residual is multiplied by the weight of its point. A point with the weight 3
then counts as much as three points in the same place.

You may use anything in the library.
"""

from fromscratch import Matrix, Vector, solve


def weighted_line(x: Vector, y: Vector, weights: Vector) -> Vector:
    """The Vector (intercept, slope) of the best line. x is not constant.

    >>> print(f"{weighted_line(Vector(0, 1, 2), Vector(1, 6, 3), Vector(1, 2, 1)):g}")
    (3, 1)
    """
    # BEGIN SOLUTION
    X = Matrix.from_columns([x]).with_intercept()
    weighted = Matrix([weights * column for column in X.T])
    return solve(weighted @ X, weighted @ y)
    # END SOLUTION


# HINT: This is the projection of y on the span of the ones and x, in the weighted dot product.
# HINT: Write the two normal equations of a line. Replace each dot product in them by the weighted
#   one. For Vectors, (weights * u) @ v computes it.
