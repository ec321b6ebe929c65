"""Classify a point by a vote among its k nearest neighbours.

Each row of X is a known point, and labels[i] is the class of row i. Find the k rows nearest to the
new point, by Euclidean distance, and let them vote. X is already scaled.
Do without the library's KNeighborsClassifier.
"""

from fromscratch import Matrix, Vector


def knn_predict(X: Matrix, labels: list[str], point: Vector, k: int) -> str:
    """The most frequent label among the k nearest rows. The nearest of them settles a tied vote.

    >>> X = Matrix([[0, 0], [3, 0], [3, 1]])
    >>> knn_predict(X, ["b", "a", "a"], Vector(1, 0), 1)
    'b'
    >>> knn_predict(X, ["b", "a", "a"], Vector(1, 0), 3)
    'a'
    """
    # BEGIN SOLUTION
    order = sorted(range(len(X)), key=lambda i: (X[i] - point).norm())
    votes = [labels[i] for i in order[:k]]
    return max(votes, key=votes.count)  # Among equals, max() keeps the first: the nearest.
    # END SOLUTION


# HINT: Make a list of (distance, label) pairs, one for each row. Sorting it puts the nearest first.
# HINT: Keep the first k labels. With the nearest first, this is the vote of the last exercise.
