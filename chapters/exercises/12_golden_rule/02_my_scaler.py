"""Build a scaler that remembers its training data.

fit() measures each column, and keeps the results. The other methods use only what was kept.
X.reduce_columns(f) gives the Vector of f(column), and a Vector applies to every row of a Matrix,
as in X - v. Do without the library's scalers.

>>> scaler = MyScaler().fit(Matrix([[40, 1], [80, 3]]))
>>> scaler.transform(Matrix([[100, 2]]))
Matrix([[2.0, 0.0]])
>>> scaler.inverse_transform(Matrix([[2, 0]]))
Matrix([[100.0, 2.0]])
"""

from __future__ import annotations

from fromscratch import Matrix, Vector, mean, std


class MyScaler:
    mean_: Vector
    scale_: Vector

    def fit(self, X: Matrix) -> MyScaler:
        """Keep each column's mean and standard deviation (ddof=0), and return self.

        A constant column gets the scale 1, so that nothing is ever divided by zero.
        """
        # BEGIN SOLUTION
        self.mean_ = X.reduce_columns(mean)
        self.scale_ = X.reduce_columns(lambda x: 1 if min(x) == max(x) else std(x))
        return self
        # END SOLUTION

    def transform(self, X: Matrix) -> Matrix:
        """The rows as z-scores, on the training data's scale."""
        # BEGIN SOLUTION
        return (X - self.mean_) / self.scale_
        # END SOLUTION

    def inverse_transform(self, Z: Matrix) -> Matrix:
        """Scaled rows, back in the original units."""
        # BEGIN SOLUTION
        return Z * self.scale_ + self.mean_
        # END SOLUTION


# HINT: Only fit() calls mean and std. It ends with `return self`, so that calls can be chained.
# HINT: transform() subtracts, then divides. To undo that, take the opposite steps in the opposite
#   order.
