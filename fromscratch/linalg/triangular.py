"""Triangular systems: each equation brings in one new unknown, so solve them in turn."""

from collections.abc import Iterable, Sequence

from fromscratch._floats.sums import dot


def back_substitute(U: Iterable[Sequence[float]], b: Sequence[float]) -> list[float]:
    """The x with U @ x == b for an upper triangular U, from the last row up."""
    x: list[float] = []
    for k, row in reversed(list(enumerate(U))):
        x.insert(0, (b[k] - dot(row[k + 1 :], x)) / row[k])
    return x


def forward_substitute(L: Iterable[Sequence[float]], b: Sequence[float]) -> list[float]:
    """The x with L @ x == b for a lower triangular L, from the first row down."""
    x: list[float] = []
    for k, row in enumerate(L):
        x.append((b[k] - dot(row[:k], x)) / row[k])
    return x
