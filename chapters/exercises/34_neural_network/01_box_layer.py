"""Choose a layer that tells how far a point is from a box.

A box holds the points x with low[i] <= x[i] <= high[i] for every feature i. For each feature of a
point, measure how far it is below its low end, or above its high end. If it is between the two,
count 0. The sum of these numbers is the point's distance from the box.

Choose the weights and the biases of a ReLU layer, so that its activations add up to this distance,
for every point. You need no training. You may use any number of neurons, in any order. In the
example, a Vector on the left of @ is read as a row.
"""

from fromscratch import Matrix, Vector


def box_layer(low: Vector, high: Vector) -> tuple[Matrix, Vector]:
    """W, with a row for each feature and a column for each neuron, and the biases b.

    >>> W, b = box_layer(Vector(1, 2), Vector(4, 6))
    >>> scores = Vector(0, 9) @ W + b  # 0 is 1 below its low end, and 9 is 3 above its high end.
    >>> sum(max(z, 0) for z in scores)
    4
    """
    # BEGIN SOLUTION
    columns, biases = [], []
    for i, unit in enumerate(Matrix.identity(len(low))):
        columns += [-unit, unit]
        biases += [low[i], -high[i]]
    return Matrix.from_columns(columns), Vector.of(biases)
    # END SOLUTION


# HINT: Begin with one feature. Which score is positive exactly when x is above the high end?
# HINT: Take two neurons for each feature. One measures "too low", and the other "too high".
# HINT: The two scores are the low end minus the feature, and the feature minus the high end. Each
#   of these neurons gives the weight 0 to all the other features.
