"""Sums of multiples of several letters, such as 1 - 2t + s/2, or R2 - 3 R1."""

from collections.abc import Mapping

from fromscratch.scalars import Exact, Number


class Linear(Exact):
    """The `weights` of the letters, in the order that they came. The constant's name is empty."""

    def __init__(self, weights: Mapping[str, Number]) -> None:
        self.weights = dict(weights)

    def __add__(self, other: Number) -> "Linear":
        ours, theirs = self.weights, weights_of(other)
        return Linear({name: ours.get(name, 0) + theirs.get(name, 0) for name in ours | theirs})

    def __mul__(self, other: Number) -> "Linear":
        if isinstance(other, Linear):
            raise ValueError("it multiplies two letters, which is not linear")
        return Linear({name: weight * other for name, weight in self.weights.items()})

    def __rtruediv__(self, other: Number) -> "Linear":
        raise ValueError("it divides by a letter, which is not linear")


def weights_of(x: Number) -> dict[str, Number]:
    """The weights of a Linear, or of a number, which has only a constant."""
    return x.weights if isinstance(x, Linear) else {"": x}
