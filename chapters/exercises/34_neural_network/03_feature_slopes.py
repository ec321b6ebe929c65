"""Find how a network's output depends on each feature.

Would this seed do better with more water, or with less? To answer, we keep the parameters fixed,
and differentiate the output by the features. There is no cost here, and no target.

The network has one hidden layer with tanh. For one row x, its output is u = tanh(xW + b) . v + c,
where the dot is a dot product. Find the derivative of u by each entry of x, with a backward pass.
Do without Value and numeric_gradient.
"""

import math

from fromscratch import Matrix, Vector


def feature_slopes(x: Vector, W: Matrix, b: Vector, v: Vector) -> Vector:
    """One derivative for each feature. The intercept c is not needed.

    >>> W = Matrix([[1, 2], [3, 0]])  # Both scores will be 0, where tanh has the slope 1.
    >>> feature_slopes(Vector(1, 1), W, Vector(-4, -2), Vector(5, -1))
    Vector(3.0, 15.0)
    """
    # BEGIN SOLUTION
    a = (x @ W + b).map(math.tanh)
    return W @ (v * (1 - a**2))
    # END SOLUTION


# HINT: Go forward as far as the activations. What is the derivative of u by each of them?
# HINT: The derivatives by the activations are v. Take them back through the bend, entry by entry.
# HINT: Then go back through the product to its input, and not to its weights. Each feature gets the
#   dot product of its row of W with the derivatives by the scores.
