"""Go backward through any number of layers.

A deep network has a list of weight matrices, and no biases. Each layer multiplies its input by its
matrix, and bends with the ReLU. The last layer does that too. The first input is the table X, and
each later input is the activations of the layer before.

You are given G, the gradient of some cost by the activations of the last layer. Find the gradient
by each weight matrix. At a score of 0, take the ReLU's slope to be 0. Do without Value and
numeric_gradient.
"""

from fromscratch import Matrix


def deep_gradients(X: Matrix, weights: list[Matrix], G: Matrix) -> list[Matrix]:
    """One gradient for each matrix, in the order of `weights`.

    >>> deep_gradients(Matrix([[2]]), [Matrix([[3]]), Matrix([[5]])], Matrix([[1]]))
    [Matrix([[10]]), Matrix([[6]])]
    """
    # BEGIN SOLUTION
    tables = [X]
    for W in weights:
        tables.append((tables[-1] @ W).map(lambda z: max(z, 0)))
    gradients: list[Matrix] = []
    for i in reversed(range(len(weights))):
        G = G * tables[i + 1].map(lambda a: int(a > 0))
        gradients.insert(0, tables[i].T @ G)
        G = G @ weights[i].T
    return gradients
    # END SOLUTION


# HINT: Go forward first. Keep each layer's input and scores in lists, for the backward pass.
# HINT: Then take the layers from the last to the first. In each, go back through the bend, and then
#   through the product.
# HINT: The product gives two gradients. The one by the weights is a part of your result. The one by
#   the input is the G of the layer before.
