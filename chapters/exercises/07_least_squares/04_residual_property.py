"""Write a test that recognises a least-squares fit.

Your property is handed some function that claims to find the best theta. It must return True for
every right one, and False, at least on some data, for each of these impostors:

- one always answers with zeros;
- one fits the first rows exactly, and ignores the others;
- one fits only the intercept;
- one shrinks the right answer by one per cent;
- others are slightly off, to either side, for just one or two of the columns.

Look at the residuals, y - X @ theta. What do the normal equations say about them?
The first column of X is all ones. Treat anything smaller than 1e-6 as zero.
"""

from collections.abc import Callable

from fromscratch import Matrix, Vector


def residual_property(fit: Callable[[Matrix, Vector], Vector], X: Matrix, y: Vector) -> bool:
    """Whether the theta from fit(X, y) obeys your law.

    >>> residual_property(lambda X, y: Vector(3), Matrix([[1], [1]]), Vector(2, 4))
    True
    >>> residual_property(lambda X, y: Vector(2), Matrix([[1], [1]]), Vector(2, 4))
    False
    """
    # BEGIN SOLUTION
    residuals = y - X @ fit(X, y)
    return (X.T @ residuals).norm() < 1e-6
    # END SOLUTION


# HINT: The residuals of the best fit are rarely zero. But nothing that a column of X could explain
#   is left in them.
# HINT: They are orthogonal to every column of X: each entry of X.T @ residuals is about zero.
