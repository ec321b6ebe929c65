"""The statistics that describe a table's columns, and what they mean for descent."""

from typing import NamedTuple

from fromscratch.stats import mean, quartiles, std
from fromscratch.tables._columns import Column
from fromscratch.tables._numbers import is_missing
from fromscratch.vector import Vector

HURTS = 10  # A ratio of scales; the condition number grows with its square.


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


def six_digits(value: float) -> str:
    """A computed value, for a table."""
    return f"{value:z.6g}"


def roughly(value: float) -> str:
    """The value to two digits, for a sentence.

    >>> roughly(2264.2), roughly(1.54)
    ('2,300', '1.5')
    """
    return f"{float(f'{value:.2g}'):,.12g}"


def scale_note(summaries: list[Summary]) -> str:
    """Why descent on these columns would be slow as they are, or "" if their scales are alike."""
    varying = [s for s in summaries if s.statistics.get("std")]
    if not varying:
        return ""
    spread = {s.name: s.statistics["std"] for s in varying}
    wide, narrow = max(spread, key=spread.__getitem__), min(spread, key=spread.__getitem__)
    advice = "enough to slow gradient descent badly. `fromscratch fit` scales the features first."
    if spread[wide] >= HURTS * spread[narrow]:
        ratio = roughly(spread[wide] / spread[narrow])
        return f"The scales differ: {wide!r} spreads {ratio} times as far as {narrow!r}, {advice}"

    # The intercept's column of ones is a feature too, of size 1.
    for summary in varying:
        center, width = summary.statistics["mean"], spread[summary.name]
        if not 1 / HURTS < max(abs(center), width) < HURTS or abs(center) >= HURTS * width:
            return (
                f"The scales differ: {summary.name!r} (mean {center:.4g}, std {width:.3g}) is far "
                f"from mean 0 and std 1, the scale of the intercept's ones, {advice}"
            )
    return ""
