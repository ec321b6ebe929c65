"""Write gradient descent with arrays.

Minimise the mean squared error of X @ theta, as in the chapter "The gradient". Keep the factor 2/N.

X is used as given. One loop, over the steps, is all that you need. Use NumPy, and not the library's
descent functions or models.
"""

import numpy as np
from numpy.typing import NDArray


def numpy_descent(
    X: NDArray[np.float64],
    y: NDArray[np.float64],
    start: NDArray[np.float64],
    learning_rate: float,
    steps: int,
) -> NDArray[np.float64]:
    """Theta after exactly `steps` updates. y has the shape (N,), and `start` stays as it is.

    >>> X, y = np.array([[1.0], [1.0]]), np.array([6.0, 10.0])
    >>> numpy_descent(X, y, np.zeros(1), learning_rate=0.25, steps=2)  # From 0 to 4, and then to 6.
    array([6.])
    """
    # BEGIN SOLUTION
    theta = start.copy()
    for _ in range(steps):
        gradient = -2 / len(X) * (X.T @ (y - X @ theta))
        theta -= learning_rate * gradient
    return theta
    # END SOLUTION


# HINT: The formula is already NumPy, and N is len(X). Compute the gradient anew in every step.
# HINT: On an array, `theta -= ...` changes the numbers in place. After `theta = start`, those are
#   the caller's numbers. Begin with start.copy(), or write `theta = theta - ...`.
# NEEDS: numpy
