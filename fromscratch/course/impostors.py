"""Nearly right functions, to show up a property whose law is too weak."""

import itertools
import re

from fromscratch import Matrix, Vector
from fromscratch.course._checks import Function

__all__ = ["near_misses"]


class NearMiss(Function):
    """An impostor that knows how it errs, so that feedback can say what a law overlooks."""

    def __init__(self, template: str, error: object, signs: dict[int, int]) -> None:
        super().__init__(re.sub(r"\berror\b", " ".join(repr(error).split()), template))
        self.template = template
        self.signs = signs  # For each position that is wrong, 1 or -1.


def near_misses(
    template: str, shape: int | tuple[int, int] | None = None, *, by: float = 0.1
) -> list[Function]:
    """Impostors made by filling in the name `error` in a function's source.

    The error is a number, a Vector of length `shape`, or a Matrix of that shape. It is too high
    and too low in each entry alone, and then in pairs of entries that cancel in a sum.

    >>> near_misses("lambda A: det(A) + error")
    [lambda A: det(A) + 0.1, lambda A: det(A) + -0.1]
    >>> [each(Vector(0, 0)).elements for each in near_misses("lambda t: t + error", 2, by=1)]
    [[1, 0], [-1, 0], [0, 1], [0, -1], [1, -1], [-1, 1]]
    """
    if not re.search(r"\berror\b", template):
        raise ValueError(f"the source must use the name `error`: {template}")
    count = shape[0] * shape[1] if isinstance(shape, tuple) else shape or 1
    alone = [{i: sign} for i in range(count) for sign in (1, -1)]
    pairs = [{i: sign, j: -sign} for i, j in itertools.pairwise(range(count)) for sign in (1, -1)]
    impostors: list[Function] = []
    for signs in alone + pairs:
        entries = [signs[i] * by if i in signs else 0 for i in range(count)]
        impostors.append(NearMiss(template, _shaped(entries, shape), signs))
    return impostors


def _shaped(entries: list[float], shape: int | tuple[int, int] | None) -> float | Vector | Matrix:
    if isinstance(shape, tuple):
        return Matrix(entries[i : i + shape[1]] for i in range(0, len(entries), shape[1]))
    return entries[0] if shape is None else Vector.of(entries)
