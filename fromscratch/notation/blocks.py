"""Grids of numbers while they are being read, and how smaller ones make up a larger one."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from fromscratch.formatting import counted
from fromscratch.scalars import Number


@dataclass(frozen=True)
class Block:
    """Rows of one length, with a bar after `bar` columns. A vector has one row or one column."""

    rows: list[list[Number]]
    bar: int | None = None
    is_of_columns: bool = False  # Whether it was typed as columns side by side.

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0])

    @property
    def entries(self) -> list[Number]:
        return [x for row in self.rows for x in row]

    def transposed(self) -> "Block":
        return Block([list(column) for column in zip(*self.rows)])

    def map(self, function: Callable[[Number], Number]) -> "Block":
        return replace(self, rows=[list(map(function, row)) for row in self.rows])

    def plus(self, other: "Block", add: Callable[[Number, Number], Number]) -> "Block":
        """The sum. A row may be added to a column, since both are vectors."""
        if 1 in self.shape and other.shape != self.shape:
            other = other.transposed()
        if other.shape != self.shape:
            raise ValueError("the vectors or matrices in a sum differ in size")
        return replace(self, rows=[list(map(add, *pair)) for pair in zip(self.rows, other.rows)])


def stacked(blocks: list[Block]) -> Block:
    """The blocks under each other. If each is a column, they go side by side."""
    if len(blocks) == 1:
        return blocks[0]
    if all(1 in block.shape for block in blocks) and any(len(block.rows) > 1 for block in blocks):
        vectors = stacked([Block([block.entries]) for block in blocks])
        are_columns = all(len(block.rows) > 1 for block in blocks)
        return replace(vectors.transposed(), is_of_columns=True) if are_columns else vectors
    rows = [row for block in blocks for row in block.rows]
    for i, row in enumerate(rows, start=1):
        if len(row) != len(rows[0]):
            raise ValueError(f"row {i} has length {len(row)} but row 1 has length {len(rows[0])}")
    bars = sorted({block.bar for block in blocks if block.bar})
    if len(bars) > 1:
        raise ValueError(
            f"the bar stands after {counted(bars[0], 'number')} in one row and after {bars[1]} in "
            "another"
        )
    return Block(rows, min(bars, default=None))
