"""What can go wrong. Each message says what was wrong and what to try."""


class ShapeError(ValueError):
    """The sizes of vectors or matrices do not fit together."""


class SingularMatrixError(ValueError):
    """A column is a combination of others, so there is no single answer.

    `column` is its index, and `depends_on` holds the indices of the columns that make it up.
    """

    def __init__(self, message: str, column: int = 0, depends_on: tuple[int, ...] = ()) -> None:
        super().__init__(message)
        self.column = column
        self.depends_on = depends_on


class NotFittedError(ValueError, AttributeError):
    """An estimator was used before `fit`. As an AttributeError too, it lets `hasattr` work."""


class DivergenceError(ArithmeticError):
    """Descent went uphill. `step` says when, and `costs` holds the finite costs until then."""

    def __init__(self, message: str, step: int = 0, costs: tuple[float, ...] = ()) -> None:
        super().__init__(message)
        self.step = step
        self.costs = costs


class ConvergenceWarning(UserWarning):
    """An estimator ran out of steps before it reached the minimum."""
