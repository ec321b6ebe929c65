"""Scale every column of an array in one line.

Give each column the mean 0 and the standard deviation 1 (ddof=0). You need no loop: let
broadcasting do the work. Use NumPy, and not the scalers of fromscratch or scikit-learn.

NDArray[np.float64] is the type of an array of floats, whatever its shape.
"""

import numpy as np
from numpy.typing import NDArray


def numpy_z_score(X: NDArray[np.float64]) -> NDArray[np.float64]:
    """A new array of the same shape. No column of X is constant.

    >>> numpy_z_score(np.array([[1.0, 30.0], [5.0, 10.0]]))
    array([[-1.,  1.],
           [ 1., -1.]])
    """
    # BEGIN SOLUTION
    Z: NDArray[np.float64] = (X - X.mean(axis=0)) / X.std(axis=0)
    return Z
    # END SOLUTION


# HINT: You need one mean and one standard deviation for each column. Which axis must disappear?
# HINT: X.mean(axis=0) has one entry for each column, and X minus that subtracts it from every row.
# NEEDS: numpy
