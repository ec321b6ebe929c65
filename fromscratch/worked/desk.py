"""Reducing a matrix one operation at a time: read one, apply it, or suggest the next.

>>> A = apply_all(read_operations("R1 <-> R2", 2), Matrix([[0, 2], [1, 3]]))
>>> written(next_operation(A)).text, how_far(A)
('R2 <- 1/2 R2', 'It is in echelon form, but not reduced: the pivot of row 2 is 2, not 1.')
"""

from collections.abc import Iterable
from itertools import chain
from typing import Literal

from fromscratch.formatting import short
from fromscratch.linalg.elimination import (
    RowOperation,
    is_rref,
    leading,
    to_echelon,
    to_reduced,
    working_rows,
)
from fromscratch.matrix import Matrix
from fromscratch.notation.surd import Surd
from fromscratch.scalars import Number
from fromscratch.worked.limits import MOST_DIGITS, digits
from fromscratch.worked.typeset import written as written
from fromscratch.worked.verifying.operations import Replace, Swap, read_label, why_not_allowed


def read_operations(text: str, height: int) -> list[RowOperation]:
    """The elementary operations that the text asks for. R2 <- 2 R2 - 3 R1 is two of them."""
    operations = []
    for operation, *_ in read_label(text, height):
        if reason := why_not_allowed(operation):
            raise ValueError(reason)
        i = operation.row
        if isinstance(operation, Swap):
            operations.append(RowOperation("swap", i, operation.other, 1))
            continue
        weights: dict[int, float] = dict(operation.weights)  # type: ignore[arg-type]
        if (own := weights.pop(i)) != 1:
            operations.append(RowOperation("scale", i, i, own))
        operations += [RowOperation("subtract", i, k, -w) for k, w in weights.items() if w]
    return operations


def choose(
    kind: Literal["add", "subtract", "scale", "swap"], row: int, other: int, factor: Number
) -> RowOperation:
    """The operation with these parts, if it is one that changes something. Rows count from 0."""
    if kind != "scale" and row == other:
        raise ValueError(f"both rows are R{row + 1}. Choose two different rows")
    if kind == "swap":
        return RowOperation("swap", row, other, 1)
    if isinstance(factor, Surd):
        raise ValueError("the factor must be a whole number, a decimal or a fraction")
    if factor == (1 if kind == "scale" else 0):
        raise ValueError(f"with the factor {factor}, that would change nothing")
    if kind != "scale":
        return RowOperation("subtract", row, other, -factor if kind == "add" else factor)
    if reason := why_not_allowed(Replace(row, {row: factor})):
        raise ValueError(reason)
    return RowOperation("scale", row, row, factor)


def apply_all(operations: Iterable[RowOperation], A: Matrix) -> Matrix:
    """A new matrix, in Fractions: A after each operation in turn."""
    A = A.exact()
    for operation in operations:
        A = operation.apply(A)
        if digits(A[operation.row].elements) > MOST_DIGITS:
            raise ValueError(f"that leads to numbers of over {MOST_DIGITS:,} digits, the limit")
    return A


def next_operation(A: Matrix) -> RowOperation | None:
    """What `rref` would do first to this matrix, or None if it is reduced."""
    rows, width = working_rows(A.exact()), A.shape[1]
    return next(chain(to_echelon(rows, width), to_reduced(rows, width)), None)


def purpose(operation: RowOperation, A: Matrix) -> str:
    """Why `next_operation` chose this operation for A."""
    i, k = operation.row, operation.other
    if operation.kind == "scale":
        return f"Make the pivot of row {i + 1} a 1."
    if operation.kind == "swap":
        return (
            f"Row {min(i, k) + 1} has a 0 where its pivot belongs, so bring up a row that has not."
        )
    column = leading(A[k])
    where = "below" if i > k else "above"
    return f"Clear the {short(A[i, column])} {where} the pivot in column {column + 1}."


def _why_not_echelon(A: Matrix) -> str | None:
    """The first thing that keeps A from echelon form, if anything does."""
    for i in range(1, len(A)):
        if any(A[i]) and not any(A[i - 1]):
            return f"row {i} is all zeros, so it belongs at the bottom"
        if any(A[i]) and leading(A[i]) <= leading(A[i - 1]):
            return f"the first non-zero entry of row {i + 1} is not to the right of row {i}'s"
    return None


def _why_not_reduced(A: Matrix) -> str | None:
    """The first thing that keeps an echelon form from being reduced, if anything does."""
    for i, row in enumerate(filter(any, A)):
        j = leading(row)
        if row[j] != 1:
            return f"the pivot of row {i + 1} is {short(row[j])}, not 1"
        if above := [x for x in A.column(j)[:i] if x]:
            return f"the {short(above[0])} above the pivot in column {j + 1} is still to be cleared"
    return None


def how_far(A: Matrix, bar: int | None = None) -> str:
    """Whether A is reduced, and if not, why not. Then, with a bar, what is seen not to exist."""
    if is_rref(A):
        form = "It is in reduced row echelon form."
    elif reason := _why_not_echelon(A):
        form = f"It is not reduced, nor yet in echelon form: {reason}."
    else:
        form = f"It is in echelon form, but not reduced: {_why_not_reduced(A)}."
    dead_end = bar and _dead_end(A, bar)
    return f"{form} {dead_end}" if dead_end else form


def _dead_end(A: Matrix, bar: int) -> str | None:
    """What follows from a row that has zeros before the bar, and something else after it."""
    for i, row in enumerate(A, start=1):
        if any(row[:bar]) or not any(row):
            continue
        j = leading(row)
        if A.shape[1] == bar + 1:
            return f"Row {i} says 0 = {short(row[j])}, so there is no solution."
        if A.shape == (bar, 2 * bar):  # The shape of [A | I].
            return f"Row {i} has only zeros before the bar, so the matrix there has no inverse."
        return (
            f"With column {j + 1} as the right side, row {i} says 0 = {short(row[j])}, "
            "so that system has no solution."
        )
    return None
