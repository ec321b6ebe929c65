"""The log loss of three or more classes, arranged for speed and for tiny losses.

On paper, P = softmax(X @ W.T), the loss is the mean of -log(P[i, class of row i]), and its
gradient is (P - Y).T @ X / N, where Y is one-hot. Here each class has one long Vector, because a
few long Vectors are much quicker than a short one for each row.
"""

import math

from fromscratch.matrix import Matrix
from fromscratch.vector import Vector, wrap


class SoftmaxLoss:
    """The mean surprise at the true classes y, each 0, 1, 2 ..., plus sum(penalties * W ** 2).

    theta holds the rows of W, one after the other: a row for each class.
    """

    def __init__(self, X: Matrix, y: list[int], penalties: Vector) -> None:
        self.X = X.map(float)
        self.XT, self.y = self.X.T, y
        self.penalties = Vector.of(list(penalties) * (max(y) + 1))
        self._latest: tuple[Vector | None, float, list[Vector]] = None, 0, []

    def weights(self, theta: Vector) -> Matrix:
        """W."""
        n = self.X.shape[1]
        return Matrix(theta[start : start + n] for start in range(0, len(theta), n))

    def cost(self, theta: Vector) -> float:
        surprise, _ = self._surprise_and_errors(theta)
        return surprise + (self.penalties * theta) @ theta

    def gradient(self, theta: Vector) -> Vector:
        """(1/N) * (P - Y).T @ X, plus the penalty's part."""
        _, errors = self._surprise_and_errors(theta)
        slopes = Vector.of(slope for error in errors for slope in self.XT @ error)
        return slopes / len(self.y) + 2 * self.penalties * theta

    def curvatures(self, theta: Vector) -> Vector:
        """The second derivative by each entry of theta."""
        _, errors = self._surprise_and_errors(theta)
        doubts = [abs(error) * (1 - abs(error)) for error in errors]  # P * (1 - P)
        sums = Vector.of(each for doubt in doubts for each in self.XT**2 @ doubt)
        return sums / len(self.y) + 2 * self.penalties

    def _surprise_and_errors(self, theta: Vector) -> tuple[float, list[Vector]]:
        """The mean surprise, and the columns of P - Y. The latest ones are remembered."""
        if theta != self._latest[0]:
            scores = [(self.X @ w).elements for w in self.weights(theta)]
            tops = list(map(max, *scores))
            powers = [[math.exp(z - top) for z, top in zip(column, tops)] for column in scores]
            totals: list[float] = list(map(sum, zip(*powers)))
            # 1 - P would lose its digits when P is near 1, so add up the wrong classes instead.
            for i, true in enumerate(self.y):
                powers[true][i] = 0.0
            surprises = []
            for i, (true, wrong) in enumerate(zip(self.y, list(map(sum, zip(*powers))))):
                powers[true][i] = -wrong
                behind = tops[i] - scores[true][i]
                surprises.append(behind + math.log(totals[i]) if behind else math.log1p(wrong))
            errors = [wrap(column) / wrap(totals) for column in powers]
            self._latest = theta.copy(), math.fsum(surprises) / len(surprises), errors
        return self._latest[1:]
