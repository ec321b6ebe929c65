"""Principal component analysis: the perpendicular directions in which the data vary most."""

from typing import Any, Self, overload

from fromscratch._estimator import Estimator, Rows, checked_rows, column_names
from fromscratch._guards import require_count
from fromscratch.errors import sized
from fromscratch.linalg.svd import svd
from fromscratch.matrix import Matrix
from fromscratch.stats import mean
from fromscratch.vector import Vector

__all__ = ["PCA"]


class PCA(Estimator):
    """The SVD of the centred data: the rows of Vt are the components. None keeps them all.

    >>> pca = PCA(1).fit(Matrix([[0, 0], [3, 4], [6, 8]]))
    >>> print(f"{pca.components_[0]:.1f} {pca.explained_variance_:.1f}")
    (0.6, 0.8) (25.0)

    It centres the features and does not scale them, so the largest numbers rule unless you do.
    """

    _learned = ("mean", "components", "explained_variance", "explained_variance_ratio")
    mean_: Vector
    components_: Matrix
    explained_variance_: Vector
    explained_variance_ratio_: Vector

    def __init__(self, n_components: int | None = None) -> None:
        if n_components is not None:
            require_count(n_components, "n_components")
        self.n_components = n_components

    def fit(self, X: Rows, y: object = None) -> Self:
        """Find the components, and the variance (with ddof=1) along each. y is ignored."""
        names, X = column_names(X), checked_rows(X)
        k = self.n_components or min(X.shape)
        if len(X) < 2:
            raise ValueError("PCA needs at least two rows, because one row does not vary")
        if k > min(X.shape):
            raise ValueError(f"X is {sized(X)}, so n_components is at most {min(X.shape)}, not {k}")
        centre = X.reduce_columns(mean)
        _, s, Vt = svd(X - centre)
        self.mean_, self.components_ = centre, Vt[:k]
        self.explained_variance_ = s[:k] ** 2 / (len(X) - 1)
        self.explained_variance_ratio_ = (s[:k] / (s.norm() or 1)) ** 2
        self.feature_names_, self.n_features_in_ = names, X.shape[1]
        return self

    @overload
    def transform(self, X: Rows) -> Matrix: ...
    @overload
    def transform(self, X: Vector) -> Vector: ...
    def transform(self, X: Rows | Vector) -> Matrix | Vector:
        """Each row's coordinates along the components."""
        return self._for_rows(lambda rows: (rows - self.mean_) @ self.components_.T, X)

    @overload
    def inverse_transform(self, X: Rows) -> Matrix: ...
    @overload
    def inverse_transform(self, X: Vector) -> Vector: ...
    def inverse_transform(self, X: Rows | Vector) -> Matrix | Vector:
        """The rows that have these coordinates. What lay along other components is gone."""
        k = len(self.components_)
        return self._for_rows(lambda rows: rows @ self.components_ + self.mean_, X, k)

    def fit_transform(self, X: Rows, y: object = None) -> Matrix:
        """`fit`, then `transform`."""
        return self.fit(X).transform(X)

    def _width_out(self) -> int:
        return len(self.components_)

    def _restore(self, saved: Any, width: int) -> None:
        self.mean_ = saved.vector("mean", width)
        self.components_ = saved.matrix("components", None, width)
        k = len(self.components_)
        self.explained_variance_ = saved.vector("explained_variance", k)
        self.explained_variance_ratio_ = saved.vector("explained_variance_ratio", k)
