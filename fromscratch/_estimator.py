"""What every estimator shares: settings in the constructor, and learned values that end in _."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from fromscratch._guards import require_matrix, require_vector
from fromscratch.errors import NotFittedError, ShapeError
from fromscratch.formatting import counted
from fromscratch.matrix import Matrix
from fromscratch.scalars import as_scalar
from fromscratch.vector import Vector


class Estimator:
    """Something that learns from data in `fit`."""

    n_features_in_: int

    def __repr__(self) -> str:
        settings = [f"{k}={v!r}" for k, v in vars(self).items() if "_" not in (k[0], k[-1])]
        return f"{type(self).__name__}({', '.join(settings)})"

    def _rows(self, X: Matrix | Vector, width: int | None = None) -> Matrix:
        """New data as a Matrix, checked against the training data. A Vector is one row."""
        width = width or self.n_features_in_
        if as_scalar(X) is not None:
            raise TypeError(f"a row is a Vector, even with one feature: write Vector({X})")
        if isinstance(X, Vector):
            require_vector(X, "the row")
            X = Matrix([X])
        require_matrix(X, "X")
        if X.shape[1] != width:
            raise ShapeError(
                f"this {type(self).__name__} takes rows of {counted(width, 'value')}, but got "
                f"{X.shape[1]}. Give the same columns in the same order; a Vector is one row."
            )
        return X

    def _map_rows(
        self, f: Callable[[Matrix], Matrix], X: Matrix | Vector, width: int | None = None
    ) -> Matrix | Vector:
        """f of the checked rows: a Matrix for a Matrix, and a Vector for one row."""
        result = f(self._rows(X, width))
        return result[0] if isinstance(X, Vector) else result

    if not TYPE_CHECKING:  # A type checker that saw this would accept every misspelt name.

        def __getattr__(self, name: str) -> object:
            kind = type(self).__name__
            if name.endswith("_") and name[0] != "_" and "n_features_in_" not in vars(self):
                raise NotFittedError(f"this {kind} has learned nothing yet: call .fit(...) first")
            raise AttributeError(f"{kind!r} object has no attribute {name!r}")
