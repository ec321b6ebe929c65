"""What every estimator shares: settings in the constructor, learned values that end in _, a door.

At the door, NumPy's arrays and pandas' frames and series become a Matrix or a Vector. Neither
package is imported, and rows are always taken by position, whatever their index says.
"""

import os
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Protocol, Self, TypeAlias, TypeVar

from fromscratch._guards import require_count, require_matrix, require_one_per_row, require_vector
from fromscratch.errors import NotFittedError, ShapeError
from fromscratch.formatting import counted
from fromscratch.matrix import Matrix
from fromscratch.scalars import Scalar, as_scalar
from fromscratch.vector import Vector


class Array(Protocol):
    """An array, a frame or a series."""

    def __array__(self) -> Any: ...


Rows: TypeAlias = Matrix | Array
Cells: TypeAlias = Rows | Sequence[Sequence[object]]  # Rows that may hold text.
Targets: TypeAlias = Sequence[Scalar] | Array
Result = TypeVar("Result", Matrix, Vector, list[Any])


class Estimator:
    """Something that learns from data in `fit`."""

    _estimator_type = "transformer"  # Or "regressor", or "classifier".
    _learned: tuple[str, ...] = ()  # What `save` writes: "shift" stands for `shift_`.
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

    def _require_fitted(self) -> None:
        if "n_features_in_" not in vars(self):
            kind = type(self).__name__
            raise NotFittedError(f"this {kind} has learned nothing yet: call .fit(...) first")

    # Saving and loading. The imports wait until then, to keep `import fromscratch` quick.

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the settings and all that was learned to a JSON file, whole or not at all."""
        from fromscratch._files import write_atomically
        from fromscratch._saving import as_text

        write_atomically(path, as_text(self))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """What `save` wrote. A damaged, newer or different file is a ValueError that says why."""
        from fromscratch._saving import read

        model: Self = read(path, [cls])
        return model

    def _saved(self) -> dict[str, Any]:
        return {
            "settings": self.get_params(),
            "n_features": self.n_features_in_,
            "feature_names": self.feature_names_,
            **{name: getattr(self, f"{name}_") for name in self._learned},
        }

    @classmethod
    def _loaded(cls, saved: Any) -> Self:
        settings, width = saved.section("settings"), saved["n_features"]
        require_count(width, "n_features")
        model = cls(**{name: settings.setting(name) for name in cls().get_params()})
        model._restore(saved, width)
        model.feature_names_, model.n_features_in_ = saved.names("feature_names", width), width
        return model

    def _restore(self, saved: Any, width: int) -> None:
        """Take the learned values from a file, and check that they suit rows of this width."""
        raise NotImplementedError

    def _width_out(self) -> int:
        """The length of a transformed row."""
        return self.n_features_in_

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
            if name.endswith("_") and name[0] != "_":
                self._require_fitted()
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")


# The door


def checked_rows(X: Rows) -> Matrix:
    """X as a Matrix of finite numbers."""
    rows: Any = X if isinstance(X, Matrix) else converted(X)
    require_matrix(rows, "X")
    return rows  # type: ignore[no-any-return]


def checked_targets(X: Matrix, y: Targets) -> Vector:
    """y as a Vector of finite numbers, one for each row of X."""
    values = y if isinstance(y, Vector) else one_column(y)
    targets = _numbers(values, "y") if isinstance(values, list | tuple) else values
    require_vector(targets, "y", "row")
    require_one_per_row(X, targets)
    return targets


def converted(X: Any) -> Any:
    """A Matrix for a 2-D array and a Vector for a 1-D one. Anything else is left to the guards."""
    if getattr(X, "ndim", 0) == 1:
        return _numbers(as_lists(X), "X")
    if getattr(X, "ndim", 0) > 2:
        raise ShapeError(f"X must have rows and columns, but it has {X.ndim} dimensions")
    if not hasattr(X, "__array__") or len(getattr(X, "shape", ())) != 2:
        return X
    names = column_names(X) or range(X.shape[1])
    columns = zip(names, zip(*as_lists(X)))
    return Matrix.from_columns(
        _numbers(column, f"column {name!r} of X") for name, column in columns
    )


def one_column(y: Any) -> Any:
    """A list of the values in a series, or in an array or frame of one column. Else y itself."""
    if not hasattr(y, "__array__"):
        return y
    if len(y.shape) == 2 and y.shape[1] == 1:
        return [value for (value,) in as_lists(y)]
    if len(y.shape) != 1:
        raise ShapeError(f"y must be one column, but its shape is {y.shape}")
    return as_lists(y)


def column_names(X: Any) -> list[str] | None:
    """The names of a frame's columns, or of one of its rows' entries, if they are all text."""
    names = list(X.keys() if hasattr(X, "iloc") else getattr(X, "columns", ()))
    return names if names and all(isinstance(name, str) for name in names) else None


def checked_names(names: Sequence[str] | None, width: int) -> list[str] | None:
    """A new list of the features' names, if there are any."""
    if names is None:
        return None
    if isinstance(names, str) or len(names) != width:
        raise ShapeError(f"feature_names needs one name per column of X ({width}), not {names!r}")
    return [str(name) for name in names]


def as_lists(array: Any) -> Any:
    return (array if hasattr(array, "tolist") else array.__array__()).tolist()


def _numbers(values: Iterable[Scalar], name: str) -> Vector:
    try:
        return Vector.of(values)
    except TypeError as error:
        raise TypeError(f"{name} must hold only numbers: {error}") from None


def _is_one_row(X: object) -> bool:
    return isinstance(X, Vector) or getattr(X, "ndim", None) == 1
