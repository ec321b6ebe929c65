"""Change a trained layer so that it takes raw features.

A layer with the weights W and the biases b was trained on z-scores. So each new row x must first be
scaled: subtract mu, and divide by sigma, entry by entry. Whoever uses the network can forget that.

Build the scaling into the layer. Find new weights and biases that give, for a raw row, the same
scores that W and b give for its z-scores.
"""

from fromscratch import Matrix, Vector


def absorb_scaling(W: Matrix, b: Vector, mu: Vector, sigma: Vector) -> tuple[Matrix, Vector]:
    """The new weights, and the new biases. W has a row for each feature.

    >>> absorb_scaling(Matrix([[6, -2]]), Vector(1, 0), Vector(10), Vector(2))
    (Matrix([[3.0, -1.0]]), Vector(-29.0, 10.0))
    """
    # BEGIN SOLUTION
    weights = Matrix([row / spread for row, spread in zip(W, sigma)])
    return weights, b - mu @ weights
    # END SOLUTION


# HINT: Write out the score of one neuron with two features. Multiply out, and collect the terms.
# HINT: All the weights of one feature are divided by its sigma. Are they a row of W, or a column?
# HINT: The raw row mu has the z-scores 0. So with the new weights and biases, its scores must be b.
