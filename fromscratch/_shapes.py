"""Saying which shapes do not fit together, and what to try."""

from collections.abc import Sized

from fromscratch.errors import ShapeError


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
