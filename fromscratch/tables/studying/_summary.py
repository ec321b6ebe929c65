"""The statistics that describe a table's columns."""

from typing import NamedTuple

from fromscratch.stats import mean, quartiles, std
from fromscratch.tables.reading import Column, is_missing
from fromscratch.vector import Vector


class Summary(NamedTuple):
    """One column. Only a column of numbers has `statistics`."""

    name: str
    present: int
    missing: int
    statistics: dict[str, float]


def summarize(column: Column) -> Summary:
    """Count the column's cells, and describe them if they are all numbers."""
    if column.kind != "numbers" or column.problem:
        missing = sum(map(is_missing, column.cells))
        return Summary(column.name, len(column.cells) - missing, missing, {})
    x = Vector.of(value for value in column.values if value is not None)
    q1, median, q3 = quartiles(x)
    statistics = {"mean": mean(x), "std": std(x), "min": min(x)}
    statistics |= {"25%": q1, "median": median, "75%": q3, "max": max(x)}
    return Summary(column.name, len(x), len(column.cells) - len(x), statistics)
