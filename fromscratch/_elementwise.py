"""The operators + - * / **, which Vector and Matrix both apply entry by entry."""

from collections.abc import Callable
from operator import add, mul, sub, truediv
from typing import Generic, Self, TypeAlias, TypeVar

Operation: TypeAlias = Callable[[float, float], float]
Operand = TypeVar("Operand")


class Elementwise(Generic[Operand]):
    """Turns each operator into a call of `_combine`.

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


def power(base: float, exponent: float) -> float:
    """base ** exponent, refused where Python would answer with a complex number."""
    try:
        result: float | complex = base**exponent
    except OverflowError:
        raise OverflowError(f"({base}) ** {exponent} is too large for a float") from None
    if isinstance(result, complex):
        raise ValueError(
            f"({base}) ** {exponent} is not a real number: a negative base needs a whole exponent"
        )
    return result


def refuse_array(ours: object, other: object) -> None:
    """Raise a TypeError if other is a NumPy array, whose broadcasting rules are different."""
    if hasattr(other, "__array_interface__") and getattr(other, "ndim", 0) > 0:
        raise TypeError(
            f"cannot mix a {type(ours).__name__} with a NumPy array. Convert one of them: "
            "np.array(v) to work in NumPy, or Vector.of(array) or Matrix(array) to work here."
        )
