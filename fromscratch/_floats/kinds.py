"""Answering in the kind of numbers that the question was asked in."""

import math
import sys
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from fromscratch._guards import finite
from fromscratch.matrix import Matrix
from fromscratch.scalars import are_exact, exact
from fromscratch.vector import Vector, wrap


def kind_of(*given: Matrix | Vector) -> type[Any]:
    """float if there is a float among the entries, int if all are int, and otherwise Fraction."""
    kinds: set[type] = set()
    for value in given:
        for row in value if isinstance(value, Matrix) else [value]:
            kinds.update(map(type, row.elements))
            if float in kinds:
                return float
    return Fraction if are_exact(kinds) else int


def exact_together(x: Vector, y: Vector) -> tuple[Vector, Vector]:
    """x and y; if one is Fractions and the other integers, both as Fractions, to divide exactly."""
    return (x.exact(), y.exact()) if kind_of(x, y) is Fraction else (x, y)


def rounded(x: float) -> float:
    """The nearest float. Beyond the floats that is an infinity, which `finite` then refuses."""
    return float(x) if abs(x) <= sys.float_info.max else math.inf


def vector_answer(entries: Iterable[float], kind: type) -> Vector:
    """The entries as Fractions if that is the kind that was given, and otherwise as floats."""
    if kind is Fraction:
        return Vector.of(map(exact, entries))
    return finite(wrap([float(x) + 0.0 for x in entries]), "the answer")  # -0.0 + 0.0 is 0.0.


def matrix_answer(rows: Iterable[Iterable[float]], kind: type) -> Matrix:
    """Likewise for rows."""
    return Matrix(vector_answer(row, kind) for row in rows)
