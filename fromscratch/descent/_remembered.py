"""Remembering a result, so that a formula can be written twice and computed once."""

from collections.abc import Callable

from fromscratch.vector import Vector


class Remembered:
    """A function of a Vector that keeps its latest result. Do not change that result."""

    def __init__(self, function: Callable[[Vector], Vector]) -> None:
        self._function = function
        self._latest: tuple[object, Vector] = None, Vector()

    def __call__(self, v: Vector) -> Vector:
        if not isinstance(v, Vector):
            return self._function(v)
        key = v.elements[:], type(sum(v.elements))  # 1/2 == 0.5, but only one of them is exact.
        known, result = self._latest
        if key != known:
            result = self._function(v)
            self._latest = key, result
        return result
