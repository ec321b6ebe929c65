"""Repair a cost that broadcasting has spoiled.

This function is right when y has the shape (n,). But a y that was read from a file often has the
shape (n, 1). Then the cost comes out wrong, and there is no error. Make it right for both shapes.

Use NumPy, and not the library's MeanSquaredError.
"""

import numpy as np
from numpy.typing import NDArray


def mean_squared_error(
    X: NDArray[np.float64], y: NDArray[np.float64], theta: NDArray[np.float64]
) -> float:
    """The mean of the n squared residuals. X has the shape (n, d), and theta the shape (d,).

    >>> X, theta = np.array([[1.0], [2.0]]), np.array([10.0])
    >>> mean_squared_error(X, np.array([11.0, 23.0]), theta)
    5.0
    >>> mean_squared_error(X, np.array([[11.0], [23.0]]), theta)
    5.0
    """
    # BEGIN SOLUTION
    residuals = y.ravel() - X @ theta
    # STUB
    # residuals = y - X @ theta
    # END SOLUTION
    return float(np.mean(residuals**2))


# HINT: Print the shapes of y, X @ theta and residuals. How many residuals should there be?
# HINT: (n, 1) minus (n,) is broadcast to (n, n). Give both sides the same shape before you
#   subtract, in a way that also works when y is a vector already.
# HINT: y.ravel() has the shape (n,) in both cases.
# NEEDS: numpy
