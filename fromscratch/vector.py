"""A vector: a list of numbers that adds, scales and multiplies the way mathematics does."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import repeat
from typing import Any, overload

from fromscratch._floats.sums import dot, total
from fromscratch.errors import (
    checked_index,
    checked_size,
    different_lengths,
    refuse_array,
    refuse_zero,
)
from fromscratch.formatting import latex_grid, number
from fromscratch.scalars import KINDS, Scalar, as_entries, as_entry, as_scalar, exact, power

__all__ = ["Vector"]


class Vector(Sequence[float]):
    """An ordered list of numbers. + - * / ** work entry by entry, and @ is the dot product.

    >>> v = Vector(1, 2, 3)
    >>> 2 * v + 1
    Vector(3, 5, 7)
    >>> v @ v
    14
    """

    __slots__ = ("elements",)
    __array_priority__ = 1000  # Asks NumPy to leave np.float64(2) * v to us.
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

    # Arithmetic. For `v - 1`, Python calls `v.__sub__(1)`. For `1 - v` it asks the int first. The
    # int answers NotImplemented, so Python calls the reflected method, `v.__rsub__(1)`.

    def __add__(self, other: Vector | Scalar) -> Vector:
        pairs = self._paired_with(other)
        return wrap([x + y for x, y in pairs]) if pairs else NotImplemented

    def __sub__(self, other: Vector | Scalar) -> Vector:
        pairs = self._paired_with(other)
        return wrap([x - y for x, y in pairs]) if pairs else NotImplemented

    def __mul__(self, other: Vector | Scalar) -> Vector:
        pairs = self._paired_with(other)
        return wrap([x * y for x, y in pairs]) if pairs else NotImplemented

    def __truediv__(self, other: Vector | Scalar) -> Vector:
        pairs = self._paired_with(other)
        if isinstance(other, Vector):
            refuse_zero(other.elements)
        return wrap([x / y for x, y in pairs]) if pairs else NotImplemented

    def __pow__(self, other: Vector | Scalar) -> Vector:
        pairs = self._paired_with(other)
        return Vector.of([power(x, y) for x, y in pairs]) if pairs else NotImplemented

    __radd__ = __add__  # 2 + v is v + 2,
    __rmul__ = __mul__  # and 2 * v is v * 2.

    def __rsub__(self, other: Vector | Scalar) -> Vector:
        pairs = self._paired_with(other)
        return wrap([y - x for x, y in pairs]) if pairs else NotImplemented

    def __rtruediv__(self, other: Vector | Scalar) -> Vector:
        pairs = self._paired_with(other)
        if pairs:
            refuse_zero(self.elements)
        return wrap([y / x for x, y in pairs]) if pairs else NotImplemented

    def __rpow__(self, other: Vector | Scalar) -> Vector:
        pairs = self._paired_with(other)
        return Vector.of([power(y, x) for x, y in pairs]) if pairs else NotImplemented

    def _paired_with(self, other: Any) -> Iterator[tuple[float, float]] | None:
        """Each entry with its partner: other's entry, or the one number. None for other types."""
        if type(other) in KINDS:
            return zip(self.elements, repeat(other))
        if isinstance(other, Vector):
            if len(self.elements) != len(other.elements):
                raise different_lengths(self, other)
            return zip(self.elements, other.elements)
        refuse_array(self, other)
        scalar = as_scalar(other)  # It may still be one of NumPy's numbers.
        return None if scalar is None else self._paired_with(scalar)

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

    __rmatmul__ = __matmul__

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
