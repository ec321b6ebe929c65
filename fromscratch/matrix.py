"""A matrix: a grid of numbers, kept as a list of row Vectors."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, repeat
from operator import attrgetter
from typing import Any, TypeVar, overload

from fromscratch._floats.sums import dots
from fromscratch.errors import ShapeError, cannot_combine, cannot_multiply, refuse_array, sized
from fromscratch.formatting import grid, latex_grid, number
from fromscratch.scalars import Scalar, as_entries, as_scalar, exact, is_exact
from fromscratch.vector import Elementwise, Operation, Vector, checked_index, checked_size, wrap

__all__ = ["Matrix"]

Result = TypeVar("Result")
_elements = attrgetter("elements")


class Matrix(Elementwise["Matrix | Vector | Scalar"]):
    """A grid of numbers. + - * / ** work entry by entry, and @ is the matrix product.

    >>> A = Matrix([[1, 2], [3, 4]])
    >>> A @ Vector(10, 1)
    Vector(12, 34)
    >>> print(A @ A)
    [ 7  10]
    [15  22]
    """

    __slots__ = ("_rows", "_width")

    def __init__(self, rows: Iterable[Iterable[Scalar]]) -> None:
        self._rows = _equally_long(rows, "row")
        self._width = len(self._rows[0]) if self._rows else 0
        self._rows = self._promoted()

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
        columns = list(zip(*map(_elements, self._promoted()))) or [()] * self._width
        return _from_rows([wrap(list(column)) for column in columns], len(self))

    def column(self, j: int) -> Vector:
        """A copy of column j."""
        checked_index(j, self._width, "column")
        return Vector.of([row.elements[j] for row in self._promoted()])

    def _promoted(self) -> list[Vector]:
        """The rows; or copies in Fractions, if some rows are integers and the others Fractions.

        A[i][j] = x changes one row behind the matrix's back, so operations read their rows here.
        """
        kinds = {type(row.elements[0]) for row in self._rows} if self._width else set()
        if int in kinds and len(kinds) > 1 and is_exact(chain.from_iterable(self._rows)):
            return [row.exact() for row in self._rows]
        return self._rows

    # Arithmetic

    def _combine(
        self, operation: Operation, other: Matrix | Vector | Scalar, reflected: bool = False
    ) -> Matrix:
        """Combine each row with its partner: other's row, or the one Vector or scalar."""
        partners: Iterable[Vector | Scalar]
        if isinstance(other, Matrix):
            if other.shape != self.shape:
                raise cannot_combine(self, self._width, other)
            partners = other._promoted()
        elif isinstance(other, Vector) and len(other) != self._width:
            raise cannot_combine(self, self._width, other)
        elif isinstance(other, Vector) or as_scalar(other) is not None:
            partners = repeat(other)
        else:
            refuse_array(self, other)
            return NotImplemented  # type: ignore[no-any-return]
        pairs = zip(self._promoted(), partners)
        return _from_rows([row._combine(operation, p, reflected) for row, p in pairs], self._width)

    def __neg__(self) -> Matrix:
        return _from_rows([-row for row in self._rows], self._width)

    def __abs__(self) -> Matrix:
        return _from_rows([abs(row) for row in self._rows], self._width)

    @overload
    def __matmul__(self, other: Vector) -> Vector: ...
    @overload
    def __matmul__(self, other: Matrix) -> Matrix: ...
    def __matmul__(self, other: Vector | Matrix) -> Vector | Matrix:
        """A @ v is [row @ v for row in A]; A @ B is [[row @ c for c in B.T] for row in A]."""
        rows = map(_elements, self._rows)
        if isinstance(other, Vector) and len(other.elements) == self._width:
            products = dots(rows, other.elements)
            # Beside a float no integer needs promoting, and descent comes here at every step.
            return wrap(products) if float in map(type, products) else Vector.of(products)
        if not isinstance(other, Vector | Matrix):
            refuse_array(self, other)
            return NotImplemented
        if isinstance(other, Vector) or len(other) != self._width:
            raise cannot_multiply(self, self._width, other)
        columns = [column.elements for column in other.T]
        return _from_rows([wrap(dots(columns, row)) for row in rows], other._width)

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
        return _from_rows([row.map(f) for row in self._promoted()], self._width)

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
            for row, promoted in zip(self._rows, self._promoted()):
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


def _from_rows(rows: list[Vector], width: int) -> Matrix:
    """A Matrix around new rows of results, which need no second check and no copy."""
    A = object.__new__(Matrix)
    A._rows, A._width = rows, width
    A._rows = A._promoted()
    return A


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
