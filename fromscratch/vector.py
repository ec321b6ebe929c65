"""A vector: a list of numbers that adds, scales and multiplies the way mathematics does."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import repeat
from operator import add, mul, sub, truediv
from operator import index as as_index
from typing import Generic, Self, TypeAlias, TypeVar, overload

from fromscratch._floats.sums import dot, total
from fromscratch.errors import different_lengths, refuse_array
from fromscratch.formatting import latex_grid, number
from fromscratch.scalars import KINDS, Scalar, as_entries, as_entry, as_scalar, exact, power

__all__ = ["Vector"]


Operation: TypeAlias = Callable[[float, float], float]
Operand = TypeVar("Operand")


class Elementwise(Generic[Operand]):
    """The operators of Vector and Matrix: each is a call of `_combine`.

    For `v - 1` Python calls `v.__sub__(1)`. For `1 - v` it asks the int first, which declines,
    and then calls the reflected method, `v.__rsub__(1)`.
    """

    __slots__ = ()
    __array_priority__ = 1000  # Asks NumPy to decline too, as in np.float64(2) * v.

    def _combine(self, operation: Operation, other: Operand, reflected: bool = False) -> Self:
        raise NotImplementedError

    def __add__(self, other: Operand) -> Self:
        return self._combine(add, other)

    def __sub__(self, other: Operand) -> Self:
        return self._combine(sub, other)

    def __mul__(self, other: Operand) -> Self:
        return self._combine(mul, other)

    def __truediv__(self, other: Operand) -> Self:
        return self._combine(truediv, other)

    def __pow__(self, other: Operand) -> Self:
        return self._combine(power, other)

    def __radd__(self, other: Operand) -> Self:
        return self._combine(add, other, True)

    def __rsub__(self, other: Operand) -> Self:
        return self._combine(sub, other, True)

    def __rmul__(self, other: Operand) -> Self:
        return self._combine(mul, other, True)

    def __rtruediv__(self, other: Operand) -> Self:
        return self._combine(truediv, other, True)

    def __rpow__(self, other: Operand) -> Self:
        return self._combine(power, other, True)


class Vector(Elementwise["Vector | Scalar"], Sequence[float]):
    """An ordered list of numbers. + - * / ** work entry by entry, and @ is the dot product.

        v + w   is   Vector.of(x + y for x, y in zip(v, w))
        2 * v   is   Vector.of(2 * x for x in v)
        v @ w   is   sum(x * y for x, y in zip(v, w))

    Chapter 1 builds a smaller Vector with each operator written out.

    >>> v = Vector(1, 2, 3)
    >>> 2 * v + 1
    Vector(3, 5, 7)
    >>> v @ v
    14
    """

    __slots__ = ("elements",)
    elements: list[float]

    def __init__(self, *elements: Scalar) -> None:
        first: object = elements[0] if len(elements) == 1 else None
        if isinstance(first, Iterable) and not isinstance(first, str):
            raise TypeError(
                f"Vector takes its entries one by one, not in a {type(first).__name__}: "
                "write Vector(1, 2), or Vector.of([1, 2])."
            )
        self.elements = as_entries(elements)

    @classmethod
    def of(cls, values: Iterable[Scalar]) -> Vector:
        """The vector of the values in a list, a generator or any other iterable."""
        return wrap(as_entries(values))

    @classmethod
    def zeros(cls, n: int) -> Vector:
        """The vector of n zeros."""
        return wrap([0] * checked_size(n))

    @classmethod
    def ones(cls, n: int) -> Vector:
        """The vector of n ones."""
        return wrap([1] * checked_size(n))

    # Arithmetic

    def _combine(
        self, operation: Operation, other: Vector | Scalar, reflected: bool = False
    ) -> Vector:
        """Apply the operation to each entry and its partner: other's entry, or the scalar."""
        ours = self.elements
        theirs: Iterable[float]
        if type(other) in KINDS:  # An int, a float or a Fraction.
            theirs = repeat(other)  # type: ignore[arg-type]
        elif isinstance(other, Vector):
            theirs = other.elements
            if len(theirs) != len(ours):
                raise different_lengths(self, other)
        elif (scalar := as_scalar(other)) is not None:  # One of NumPy's numbers.
            return self._combine(operation, scalar, reflected)
        else:
            refuse_array(self, other)
            return NotImplemented  # type: ignore[no-any-return]
        results = map(operation, theirs, ours) if reflected else map(operation, ours, theirs)
        try:  # Only a power can leave integers beside Fractions, so only it is checked again.
            return Vector.of(results) if operation is power else wrap(list(results))
        except ZeroDivisionError:
            zeros = [i for i, x in zip(range(len(ours)), ours if reflected else theirs) if x == 0]
            where = f" at position {zeros[0]}" if zeros else ""
            raise ZeroDivisionError(
                f"cannot divide by zero{where}. If the divisor is a spread, that column is "
                "constant: leave it out, or use StandardScaler."
            ) from None

    def __neg__(self) -> Vector:
        return wrap([-x for x in self.elements])

    def __abs__(self) -> Vector:
        return wrap([abs(x) for x in self.elements])

    def __matmul__(self, other: Vector) -> float:
        """The dot product: v[0] * w[0] + v[1] * w[1] + ..."""
        if not isinstance(other, Vector):
            refuse_array(self, other)
            return NotImplemented
        if len(self.elements) != len(other.elements):
            raise different_lengths(self, other)
        return dot(self.elements, other.elements)

    def __rmatmul__(self, other: Vector) -> float:
        return self.__matmul__(other)

    def norm(self, p: Scalar = 2) -> float:
        """The length: (|x0| ** p + |x1| ** p + ...) ** (1 / p). With p=math.inf, the largest |x|.

        >>> Vector(3, -4).norm(), Vector(3, -4).norm(1), Vector(3, -4).norm(math.inf)
        (5.0, 7, 4)
        """
        if p == 2:
            return math.hypot(*self.elements)  # sqrt(v @ v), but the squares cannot overflow.
        if not p >= 1:
            raise ValueError(f"a norm needs p >= 1, but p is {p}")
        sizes = abs(self)
        if p == 1 or any(x != x for x in sizes):  # max() overlooks a NaN; a sum passes it on.
            return total(sizes.elements)
        largest = max(sizes, default=0)
        if p == math.inf or largest in (0, math.inf):
            return largest
        return largest * math.pow(total(((sizes / largest) ** p).elements), 1 / p)

    # Making one vector from another

    def concat(self, other: Vector) -> Vector:
        """This vector's entries followed by the other's."""
        return Vector.of([*self, *other])

    def map(self, f: Callable[[float], Scalar]) -> Vector:
        """The vector of f(x) for each entry x."""
        return Vector.of(map(f, self.elements))

    def exact(self) -> Vector:
        """The same numbers as Fractions, reading 0.1 as 1/10."""
        return self.map(exact)

    def copy(self) -> Vector:
        """A new vector with the same entries."""
        return wrap(self.elements[:])

    __copy__ = copy

    def __reduce__(self) -> tuple[type[Vector], tuple[float, ...]]:
        return Vector, tuple(self.elements)

    # Comparing

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Vector):
            refuse_array(self, other)
            return NotImplemented
        return len(self) == len(other) and all(x == y for x, y in zip(self, other))

    def is_close(self, other: Vector, *, rel_tol: float = 1e-9, abs_tol: float = 1e-12) -> bool:
        """Whether the lengths are equal and each pair of entries passes `math.isclose`.

        >>> Vector(0.1 + 0.2) == Vector(0.3), Vector(0.1 + 0.2).is_close(Vector(0.3))
        (False, True)
        """
        if not isinstance(other, Vector):
            refuse_array(self, other)
            raise TypeError(f"is_close needs another Vector, not a {type(other).__name__}")
        return len(self) == len(other) and all(
            math.isclose(x, y, rel_tol=rel_tol, abs_tol=abs_tol) for x, y in zip(self, other)
        )

    # Behaving like a list

    def __len__(self) -> int:
        return len(self.elements)

    def __iter__(self) -> Iterator[float]:
        return iter(self.elements)

    @overload
    def __getitem__(self, i: int) -> float: ...
    @overload
    def __getitem__(self, i: slice) -> Vector: ...
    def __getitem__(self, i: int | slice) -> float | Vector:
        if isinstance(i, slice):
            return Vector.of(self.elements[i])
        return self.elements[checked_index(i, len(self.elements), "entry")]

    def __setitem__(self, i: int, value: Scalar) -> None:
        replaced = self.elements[checked_index(i, len(self), "entry")]
        [self.elements[i]] = as_entries([as_entry(value, i)])
        kinds: set[type] = {type(x) for x in (replaced, self.elements[i], self[0], self[-1])}
        if len(kinds) > 1 and kinds != {int, float}:  # Integers may now stand beside Fractions.
            self.elements[:] = as_entries(self.elements)

    # Printing

    def __repr__(self) -> str:
        return f"Vector({', '.join(map(repr, self.elements))})"

    def __str__(self) -> str:
        return format(self)

    def __format__(self, spec: str) -> str:
        return f"({', '.join(number(x, spec) for x in self.elements)})"

    def _repr_latex_(self) -> str:
        return f"${latex_grid([x] for x in self.elements)}$"


def wrap(entries: list[float]) -> Vector:
    """A Vector around a new list of results, which need no second check and no copy."""
    vector = object.__new__(Vector)
    vector.elements = entries
    return vector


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
