"""Find the curvature of the mean squared error.

The Hessian holds the second derivatives of J. Entry (j, j) is the curvature of the bowl along
theta[j], and entries of very different sizes mean a narrow valley. Neither y nor theta plays a
part: entry (i, j) is twice the mean, over the rows, of column i times column j.
Do without the library's MeanSquaredError.
"""

from fromscratch import Matrix


def hessian(X: Matrix) -> Matrix:
    """The Hessian, with one row and one column for each column of X. N is the number of rows.

    >>> hessian(Matrix([[1, -10], [1, 10], [1, -10], [1, 10]]))
    Matrix([[2.0, 0.0], [0.0, 200.0]])
    """
    # BEGIN SOLUTION
    return 2 / len(X) * (X.T @ X)
    # END SOLUTION


# HINT: X.T @ X holds the dot product of every column with every column.
# HINT: len(X) counts the rows, and a number times a Matrix scales every entry.
