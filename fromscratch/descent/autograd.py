"""Automatic gradients: numbers that remember how they were made, and the chain rule.

Each operation records its inputs, and its own derivative by each of them. `backward` walks that
record from the result to the inputs: it multiplies along each path, and adds up the paths.
"""

from __future__ import annotations

import math
from graphlib import TopologicalSorter
from typing import cast

from fromscratch.formatting import number as as_text
from fromscratch.scalars import Scalar, as_scalar

__all__ = ["Value"]


class Value:
    """A number, `data`, with its history. It has + - * / **, abs, exp, log, tanh and relu.

    >>> x, y = Value(3), Value(4)
    >>> cost = x * y + x**2
    >>> cost.backward()
    >>> cost.data, x.grad, y.grad
    (21, 10, 3)

    It formats and compares as its number does.

    >>> f"{cost / 8:.2f}", x < y, cost == 21
    ('2.62', True, True)
    """

    def __init__(self, data: Scalar) -> None:
        number = as_scalar(data)
        if number is None:
            raise TypeError(f"a Value holds one real number, not {data!r:.60}")
        self.data = cast(float, number)  # A Fraction passes for a float, as in a Vector.
        self.grad: float = 0
        self._inputs: tuple[tuple[Value, float], ...] = ()

    def backward(self) -> None:
        """Set `grad`, in every Value that this one was made from, to this one's derivative by it.

        Each call starts from zero, so nothing is left over from an earlier one.
        """
        history = self._history()
        for value in history:
            value.grad = 0
        self.grad = 1
        for value in reversed(history):
            for source, derivative in value._inputs:
                source.grad += value.grad * derivative  # The chain rule.

    def _history(self) -> list[Value]:
        """Every Value that went into this one, once, and each after its own inputs."""
        sources: dict[Value, list[Value]] = {}
        waiting = [self]
        while waiting:
            value = waiting.pop()
            if value not in sources:
                sources[value] = [source for source, _ in value._inputs]
                waiting += sources[value]
        return list(TopologicalSorter(sources).static_order())

    def __add__(self, other: Value | Scalar) -> Value:
        return _result(self.data + _data(other), (self, 1), (other, 1))

    def __sub__(self, other: Value | Scalar) -> Value:
        return _result(self.data - _data(other), (self, 1), (other, -1))

    def __mul__(self, other: Value | Scalar) -> Value:
        a, b = self.data, _data(other)
        return _result(a * b, (self, b), (other, a))

    def __truediv__(self, other: Value | Scalar) -> Value:
        a, b = self.data, _data(other)
        one = a**0  # 1, and a Fraction if a is one, so that 1 / b stays exact too.
        return _result(a / b, (self, one / b), (other, -a / b / b))

    def __pow__(self, other: Value | Scalar) -> Value:
        a, n = self.data, _data(other)
        if isinstance(other, Value):
            by_exponent = self.log().data * a**n
            return _result(a**n, (self, n * a ** (n - 1)), (other, by_exponent))
        if (a < 0 and n % 1) or (a == 0 and n < 1 and n != 0):
            raise ValueError(f"x ** {n} has no real value or no derivative at x = {a}")
        return _result(a**n, (self, n * a ** (n - 1) if n else 0))

    def exp(self) -> Value:
        """e to this power, which is its own derivative."""
        return _result(math.exp(self.data), (self, math.exp(self.data)))

    def log(self) -> Value:
        """The natural logarithm, whose derivative is 1 / x."""
        if self.data <= 0:
            raise ValueError(f"log(x), and x to the power of a Value, need x > 0, not {self.data}")
        return _result(math.log(self.data), (self, 1 / self.data))

    def tanh(self) -> Value:
        """An S-shaped curve from -1 to 1, whose derivative is 1 - tanh(x) ** 2."""
        t = math.tanh(self.data)
        return _result(t, (self, 1 - t * t))

    def relu(self) -> Value:
        """max(x, 0). At the corner, the derivative is taken to be 0."""
        return _result(max(self.data, 0), (self, int(self.data > 0)))

    # The rest follow from those above. Python calls __radd__ for 2 + x, and so on.

    __radd__ = __add__
    __rmul__ = __mul__

    def __pos__(self) -> Value:
        return self

    def __neg__(self) -> Value:
        return self * -1

    def __abs__(self) -> Value:
        return self.relu() + (-self).relu()

    def __rsub__(self, other: Scalar) -> Value:
        return Value(other) - self

    def __rtruediv__(self, other: Scalar) -> Value:
        return Value(other) / self

    def __rpow__(self, other: Scalar) -> Value:
        return Value(other) ** self

    # Comparing and formatting look only at the number, and record nothing.

    def __eq__(self, other: object) -> bool:
        return self.data == (other.data if isinstance(other, Value) else other)

    def __lt__(self, other: Value | Scalar) -> bool:
        return self.data < _data(other)

    def __le__(self, other: Value | Scalar) -> bool:
        return self.data <= _data(other)

    def __gt__(self, other: Value | Scalar) -> bool:
        return self.data > _data(other)

    def __ge__(self, other: Value | Scalar) -> bool:
        return self.data >= _data(other)

    # Two equal Values have their own histories, so a set or a dict must keep them apart.
    __hash__ = object.__hash__

    def __format__(self, spec: str) -> str:
        return as_text(self.data, spec) if spec else str(self)

    def __repr__(self) -> str:
        return f"Value(data={self.data!r}, grad={self.grad!r})"


def _data(x: Value | Scalar) -> float:
    return (x if isinstance(x, Value) else Value(x)).data


def _result(data: float, *inputs: tuple[Value | Scalar, float]) -> Value:
    """A new Value, made from pairs of (input, derivative by it). Plain numbers need no record."""
    result = Value(data)
    result._inputs = tuple((x, derivative) for x, derivative in inputs if isinstance(x, Value))
    return result
