"""What every estimator shares: settings in the constructor, and learned values that end in _."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Self, TypeVar

from fromscratch._frames import Rows, checked_rows, column_names, converted
from fromscratch._guards import require_vector
from fromscratch.errors import NotFittedError, ShapeError
from fromscratch.formatting import counted
from fromscratch.matrix import Matrix
from fromscratch.scalars import as_scalar
from fromscratch.vector import Vector

Result = TypeVar("Result", Matrix, Vector, list[Any])


class Estimator:
    """Something that learns from data in `fit`."""

    _estimator_type = "transformer"  # Or "regressor", or "classifier".
    n_features_in_: int
    feature_names_: list[str] | None

    def __repr__(self) -> str:
        settings = [f"{k}={v!r}" for k, v in vars(self).items() if "_" not in (k[0], k[-1])]
        return f"{type(self).__name__}({', '.join(settings)})"

    def _rows(self, X: Rows | Vector, width: int | None = None) -> Matrix:
        """New data as a Matrix, checked against the training data. A Vector is one row.

        `width` is for rows of something else than the features.
        """
        if width is None:
            X, width = self._by_name(X), self.n_features_in_
        if as_scalar(X) is not None:
            raise TypeError(f"a row is a Vector, even with one feature: write Vector({X})")
        if _is_one_row(X):
            row = converted(X)
            require_vector(row, "the row")
            X = Matrix([row])
        X = checked_rows(X)  # type: ignore[arg-type]
        if X.shape[1] != width:
            raise ShapeError(
                f"this {type(self).__name__} takes rows of {counted(width, 'value')}, but got "
                f"{X.shape[1]}. Give the same columns in the same order; a Vector is one row."
            )
        return X

    def _by_name(self, X: Any) -> Any:
        """If the columns have names, now and in training, then those columns in that order."""
        given, trained = column_names(X), getattr(self, "feature_names_", None)
        if not given or not trained or given == trained:
            return X
        if missing := [name for name in trained if name not in given]:
            raise ValueError(
                f"this {type(self).__name__} was fitted on the columns {trained}, but X lacks "
                f"{missing}. To go by position instead, give it X.to_numpy()."
            )
        return X[trained]

    def _for_rows(
        self, f: Callable[[Matrix], Result], X: Rows | Vector, width: int | None = None
    ) -> Result | Any:
        """f of the checked rows, or only its one result if X is one row."""
        results = f(self._rows(X, width))
        return results[0] if _is_one_row(X) else results

    # What scikit-learn's clone, Pipeline and searches ask of an estimator

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """The settings, by the names that the constructor gives them."""
        from inspect import signature  # Here, to keep `import fromscratch` quick.

        return {name: getattr(self, name) for name in signature(type(self)).parameters}

    def set_params(self, **settings: object) -> Self:
        """Change some settings. They take effect at the next `fit`."""
        known = self.get_params()
        if unknown := sorted(settings.keys() - known):
            raise ValueError(f"{type(self).__name__} has no setting {unknown}, only {list(known)}")
        type(self)(**known | settings)  # The constructor checks them.
        vars(self).update(settings)
        return self

    @property
    def feature_names_in_(self) -> list[str]:
        """scikit-learn's name for `feature_names_`. It exists only if there are names."""
        if self.feature_names_ is None:
            raise AttributeError("feature_names_in_")
        return self.feature_names_

    def __sklearn_tags__(self) -> object:
        from fromscratch._sklearn import tags

        return tags(self._estimator_type)

    if not TYPE_CHECKING:  # A type checker that saw this would accept every misspelt name.

        def __getattr__(self, name: str) -> object:
            kind = type(self).__name__
            if name.endswith("_") and name[0] != "_" and "n_features_in_" not in vars(self):
                raise NotFittedError(f"this {kind} has learned nothing yet: call .fit(...) first")
            raise AttributeError(f"{kind!r} object has no attribute {name!r}")


def _is_one_row(X: object) -> bool:
    return isinstance(X, Vector) or getattr(X, "ndim", None) == 1
