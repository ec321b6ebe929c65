"""A matrix: a grid of numbers, kept as a list of row Vectors."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, repeat
from typing import Any, TypeVar, overload

from fromscratch._floats.sums import dot
from fromscratch.errors import (
    ShapeError,
    cannot_combine,
    cannot_multiply,
    checked_index,
    checked_size,
    refuse_array,
    sized,
)
from fromscratch.formatting import grid, latex_grid, number
from fromscratch.scalars import Scalar, as_entries, as_scalar, exact, is_exact
from fromscratch.vector import Vector, wrap

__all__ = ["Matrix"]

Result = TypeVar("Result")


class Matrix:
    """A grid of numbers. + - * / ** work entry by entry, and @ is the matrix product.

    >>> A = Matrix([[1, 2], [3, 4]])
    >>> A @ Vector(10, 1)
    Vector(12, 34)
    >>> print(A @ A)
    [ 7  10]
    [15  22]
    """

    __slots__ = ("_rows", "_width")
    __array_priority__ = Vector.__array_priority__

    def __init__(self, rows: Iterable[Iterable[Scalar]]) -> None:
        self._rows = _of_one_kind(_equally_long(rows, "row"))
        self._width = len(self._rows[0]) if self._rows else 0

    @classmethod
    def from_columns(cls, columns: Iterable[Iterable[Scalar]]) -> Matrix:
        """The matrix with these columns."""
        return Matrix(_equally_long(columns, "column")).T

    @classmethod
    def zeros(cls, m: int, n: int) -> Matrix:
        """The matrix of m rows and n columns of zeros."""
        return _from_rows([Vector.zeros(n) for _ in range(checked_size(m))], checked_size(n))

    @classmethod
    def identity(cls, n: int) -> Matrix:
        """The n x n matrix with ones on the diagonal: I @ v == v."""
        return Matrix([int(i == j) for j in range(n)] for i in range(checked_size(n)))

    @property
    def shape(self) -> tuple[int, int]:
        """(number of rows, number of columns)"""
        return len(self._rows), self._width

    @property
    def T(self) -> Matrix:  # noqa: N802
        """The transpose: a new matrix whose rows are this one's columns."""
        m, n = self.shape
        return _from_rows([self.column(j) for j in range(n)], width=m)

    def column(self, j: int) -> Vector:
        """A copy of column j."""
        checked_index(j, self._width, "column")
        return Vector.of([row.elements[j] for row in self._rows])

    # Arithmetic. Each row is a Vector, so the operators of Vector do the work.

    def __add__(self, other: Matrix | Vector | Scalar) -> Matrix:
        pairs = self._paired_with(other)
        return self._like([a + b for a, b in pairs]) if pairs else NotImplemented

    def __sub__(self, other: Matrix | Vector | Scalar) -> Matrix:
        pairs = self._paired_with(other)
        return self._like([a - b for a, b in pairs]) if pairs else NotImplemented

    def __mul__(self, other: Matrix | Vector | Scalar) -> Matrix:
        pairs = self._paired_with(other)
        return self._like([a * b for a, b in pairs]) if pairs else NotImplemented

    def __truediv__(self, other: Matrix | Vector | Scalar) -> Matrix:
        pairs = self._paired_with(other)
        return self._like([a / b for a, b in pairs]) if pairs else NotImplemented

    def __pow__(self, other: Matrix | Vector | Scalar) -> Matrix:
        pairs = self._paired_with(other)
        return self._like([a**b for a, b in pairs]) if pairs else NotImplemented

    __radd__ = __add__
    __rmul__ = __mul__

    def __rsub__(self, other: Matrix | Vector | Scalar) -> Matrix:
        pairs = self._paired_with(other)
        return self._like([b - a for a, b in pairs]) if pairs else NotImplemented

    def __rtruediv__(self, other: Matrix | Vector | Scalar) -> Matrix:
        pairs = self._paired_with(other)
        return self._like([b / a for a, b in pairs]) if pairs else NotImplemented

    def __rpow__(self, other: Matrix | Vector | Scalar) -> Matrix:
        pairs = self._paired_with(other)
        return self._like([b**a for a, b in pairs]) if pairs else NotImplemented

    def _paired_with(self, other: Any) -> Iterator[tuple[Vector, Vector | float]] | None:
        """Each row with its partner: other's row, or the one Vector or number."""
        rows = _of_one_kind(self._rows)
        if isinstance(other, Matrix) and other.shape == self.shape:
            return zip(rows, _of_one_kind(other._rows))
        if isinstance(other, Vector) and len(other) == self._width:
            return zip(rows, repeat(other))
        if isinstance(other, Matrix | Vector):
            raise cannot_combine(self, self._width, other)
        refuse_array(self, other)
        scalar: Any = as_scalar(other)
        return None if scalar is None else zip(rows, repeat(scalar))

    def _like(self, rows: list[Vector]) -> Matrix:
        """A matrix of this shape around new rows."""
        return _from_rows(rows, self._width)

    def __neg__(self) -> Matrix:
        return self._like([-row for row in self._rows])

    def __abs__(self) -> Matrix:
        return self._like([abs(row) for row in self._rows])

    @overload
    def __matmul__(self, other: Vector) -> Vector: ...
    @overload
    def __matmul__(self, other: Matrix) -> Matrix: ...
    def __matmul__(self, other: Vector | Matrix) -> Vector | Matrix:
        """The product. Each of its entries is the dot product of a row with a column."""
        if isinstance(other, Vector) and len(other.elements) == self._width:
            return _from_sums([dot(row.elements, other.elements) for row in self._rows])
        if not isinstance(other, Vector | Matrix):
            refuse_array(self, other)
            return NotImplemented
        if isinstance(other, Vector) or len(other) != self._width:
            raise cannot_multiply(self, self._width, other)
        rows = [row.elements for row in self._rows]
        columns = [column.elements for column in other.T]
        product = [wrap([dot(row, column) for column in columns]) for row in rows]
        return _from_rows(product, width=len(columns))

    def __rmatmul__(self, other: Vector) -> Vector:
        """v @ A: the dot product of v with each column."""
        if not isinstance(other, Vector):
            refuse_array(self, other)
            return NotImplemented
        if len(other) != len(self):
            raise ShapeError(
                f"cannot multiply {sized(other)} by {sized(self)}: on the left, the vector needs "
                f"one entry per row ({len(self)}). Did you mean A @ v?"
            )
        return self.T @ other

    # Making one matrix from another

    def map(self, f: Callable[[float], Scalar]) -> Matrix:
        """The matrix of f(x) for each entry x."""
        return self._like([row.map(f) for row in _of_one_kind(self._rows)])

    def map_columns(self, f: Callable[[Vector], Vector]) -> Matrix:
        """The matrix of f(column) for each column, as in X.map_columns(z_score)."""
        return Matrix.from_columns(_for_each_column(f, self))

    def reduce_columns(self, f: Callable[[Vector], Scalar]) -> Vector:
        """The vector of f(column) for each column, as in X.reduce_columns(mean)."""
        return Vector.of(_for_each_column(f, self))

    def with_intercept(self) -> Matrix:
        """This matrix with a column of ones in front."""
        return _from_rows([Vector.of([1, *row]) for row in self._rows], self._width + 1)

    def exact(self) -> Matrix:
        """The same numbers as Fractions, reading 0.1 as 1/10."""
        return self.map(exact)

    def copy(self) -> Matrix:
        """A new matrix with the same entries. It shares no row with this one."""
        return self[:]

    __copy__ = copy

    def __reduce__(self) -> tuple[object, ...]:
        return (Matrix, (self._rows,)) if self._rows else (Matrix.zeros, self.shape)

    # Comparing

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Matrix):
            refuse_array(self, other)
            return NotImplemented
        return self.shape == other.shape and all(v == w for v, w in zip(self, other))

    def is_close(self, other: Matrix, *, rel_tol: float = 1e-9, abs_tol: float = 1e-12) -> bool:
        """Whether the shapes are equal and each pair of entries passes `math.isclose`."""
        if not isinstance(other, Matrix):
            refuse_array(self, other)
            raise TypeError(f"is_close needs another Matrix, not a {type(other).__name__}")
        return self.shape == other.shape and all(
            v.is_close(w, rel_tol=rel_tol, abs_tol=abs_tol) for v, w in zip(self, other)
        )

    # Behaving like a list of rows

    def __len__(self) -> int:
        return len(self._rows)

    def __iter__(self) -> Iterator[Vector]:
        return iter(self._rows)

    @overload
    def __getitem__(self, key: int) -> Vector: ...  # First: inside a lambda, mypy takes the first.
    @overload
    def __getitem__(self, key: tuple[int, int]) -> float: ...
    @overload
    def __getitem__(self, key: tuple[int, slice] | tuple[slice, int]) -> Vector: ...
    @overload
    def __getitem__(self, key: slice | tuple[slice, slice]) -> Matrix: ...
    def __getitem__(self, key: int | slice | tuple[Any, Any]) -> object:
        """A[i] is row i itself and A[i, j] an entry. Anything with a slice is a copy."""
        if isinstance(key, slice):
            return self[key, :]
        if not isinstance(key, tuple):
            return self._rows[checked_index(key, len(self), "row")]
        i, j = key
        if j is ... and isinstance(i, Iterable):  # As scikit-learn asks for rows: A[[2, 0], ...].
            return _from_rows([self[k].copy() for k in i], self._width)
        if not isinstance(j, slice):
            if isinstance(i, slice):
                return self.column(j)[i]
            return self[i].elements[checked_index(j, self._width, "column")]
        if isinstance(i, slice):
            return _from_rows([row[j] for row in self._rows[i]], len(range(self._width)[j]))
        return self[i][j]

    @overload
    def __setitem__(self, key: int, value: Iterable[Scalar]) -> None: ...
    @overload
    def __setitem__(self, key: tuple[int, int], value: Scalar) -> None: ...
    def __setitem__(self, key: int | tuple[int, int], value: Iterable[Scalar] | Scalar) -> None:
        if isinstance(key, tuple):
            i, j = (checked_index(*check) for check in zip(key, self.shape, ("row", "column")))
            self[i][j] = value  # type: ignore[assignment]
        else:
            i = checked_index(key, len(self), "row")
            row = _line(value, "row", i)
            if len(row) != self._width:
                raise ShapeError(f"cannot store {sized(row)} as a row of {sized(self)}")
            self._rows[i] = row
        if self._width and len({type(self._rows[k].elements[0]) for k in (0, i, -1)}) > 1:
            # Only now, so that filling a matrix does not scan it each time.
            for row, promoted in zip(self._rows, _of_one_kind(self._rows)):
                row.elements = promoted.elements

    # Printing

    def __repr__(self) -> str:
        return f"Matrix({[row.elements for row in self._rows]})"

    def __str__(self) -> str:
        return format(self)

    def __format__(self, spec: str) -> str:
        return grid([number(x, spec) for x in row] for row in self._rows)

    def _repr_latex_(self) -> str:
        return f"${latex_grid(self._rows)}$"


def _from_sums(sums: list[float]) -> Vector:
    """Vector.of(sums), but quicker for floats: descent comes here at every step."""
    return wrap(sums) if sums and type(sums[0]) is float else Vector.of(sums)


def _from_rows(rows: list[Vector], width: int) -> Matrix:
    """A Matrix around new rows of results, which need no second check and no copy."""
    A = object.__new__(Matrix)
    A._rows, A._width = _of_one_kind(rows), width
    return A


def _of_one_kind(rows: list[Vector]) -> list[Vector]:
    """The rows; or copies in Fractions, if some rows are integers and the others Fractions.

    A matrix cannot see `A[i][j] = x`, so an operation that may divide reads its rows from here.
    """
    kinds = {type(row.elements[0]) for row in rows if row.elements}
    if int in kinds and len(kinds) > 1 and is_exact(chain.from_iterable(rows)):
        return [row.exact() for row in rows]
    return rows


def _for_each_column(f: Callable[[Vector], Result], A: Matrix) -> Iterator[Result]:
    for j, column in enumerate(A.T):
        try:
            yield f(column)
        except ValueError as error:
            error.add_note(f"This happened in column {j}.")
            raise


def _line(values: object, noun: str, i: int) -> Vector:
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise TypeError(
            f"{noun} {i} is {values!r:.60}, but each {noun} of a Matrix is a list of numbers, "
            "as in [[1, 2], [3, 4]]. For one column, write Matrix.from_columns([values])."
        )
    try:
        return wrap(as_entries(values))
    except TypeError as error:
        raise TypeError(f"in {noun} {i}: {error}") from None


def _equally_long(lines: Iterable[Iterable[Scalar]], noun: str) -> list[Vector]:
    vectors = [_line(values, noun, i) for i, values in enumerate(lines)]
    for i, vector in enumerate(vectors):
        if len(vector) != len(vectors[0]):
            raise ShapeError(
                f"{noun} {i} has length {len(vector)}, but {noun} 0 has length "
                f"{len(vectors[0])}: all the {noun}s of a matrix must be equally long."
            )
    return vectors
