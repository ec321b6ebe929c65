"""What can go wrong. Each message says what was wrong and what to try."""

from collections.abc import Sized
from operator import index as as_index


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


def sized(value: Sized) -> str:
    """'a 2x3 matrix' or 'a vector of length 3'."""
    if hasattr(value, "shape"):
        return "a {}x{} matrix".format(*value.shape)
    return f"a vector of length {len(value)}"


def cannot_multiply(A: Sized, width: int, other: Sized) -> ShapeError:
    """The error for A @ other, when A's width is not the other's length."""
    if hasattr(other, "shape"):
        need = f"the second needs one row per column of the first ({width}). Is a .T missing?"
    else:
        need = f"the vector needs one entry per column ({width})."
        if len(other) == width - 1:
            need += " If the first column is the intercept, theta needs an entry for it too."
        elif len(other) == width + 1:
            need += " If the vector starts with an intercept, use X.with_intercept()."
    return ShapeError(f"cannot multiply {sized(A)} by {sized(other)}: {need}")


def cannot_combine(A: Sized, width: int, other: Sized) -> ShapeError:
    """The error for A + other, or any other entry-by-entry operator."""
    if hasattr(other, "shape"):
        need = "entry by entry, the shapes must be equal. For the matrix product, write @."
    else:
        need = (
            f"a vector applies to every row, so it needs one entry per column ({width}). To work "
            "with one column as a vector, take A.column(j)."
        )
    return ShapeError(f"cannot combine {sized(A)} with {sized(other)}: {need}")


def different_lengths(v: Sized, w: Sized) -> ShapeError:
    """The error for v + w, v @ w and the like."""
    return ShapeError(
        f"cannot combine vectors of lengths {len(v)} and {len(w)}: "
        "each entry needs a partner, so the lengths must be equal."
    )


def refuse_array(ours: object, other: object) -> None:
    """Raise a TypeError if other is a NumPy array, whose broadcasting rules are different."""
    if hasattr(other, "__array_interface__") and getattr(other, "ndim", 0) > 0:
        raise TypeError(
            f"cannot mix a {type(ours).__name__} with a NumPy array. Convert one of them: "
            "np.array(v) to work in NumPy, or Vector.of(array) or Matrix(array) to work here."
        )


def refuse_zero(divisors: list[float]) -> None:
    """Raise a ZeroDivisionError that says where, if one of the divisors is zero."""
    if not all(divisors):
        raise ZeroDivisionError(f"cannot divide by zero at position {divisors.index(0)}")


def checked_size(n: int) -> int:
    """n, if it can be a number of entries, rows or columns."""
    if as_index(n) < 0:
        raise ValueError(f"a size cannot be negative, but it is {n}")
    return n


def checked_index(i: int, size: int, noun: str) -> int:
    """i, if it is a position among `size` entries, rows or columns."""
    if not hasattr(i, "__index__"):
        advice = " Store one entry, or one whole row, at a time." if isinstance(i, slice) else ""
        raise TypeError(f"a position is a whole number, but this {noun}'s is {i!r}.{advice}")
    if not -size <= i < size:
        raise IndexError(f"there is no {noun} {i}: there are {size}, and counting starts at 0")
    return i
