"""A table's columns in figures and sentences, and what their scales mean for descent."""

from fromscratch.formatting import counted
from fromscratch.tables.reading import Sheet
from fromscratch.tables.reporting._words import Block, roughly, six_digits
from fromscratch.tables.studying import Summary

HURTS = 10  # A ratio of scales; the condition number grows with its square.


def description(sheet: Sheet, summaries: list[Summary], target: str) -> list[Block]:
    size = f"{counted(len(sheet.lines), 'row')}, {counted(len(summaries), 'column')}"
    statistics = max((list(summary.statistics) for summary in summaries), key=len)
    table = [["column", "count", "missing", *statistics]] + [
        [s.name, str(s.present), str(s.missing), *map(six_digits, s.statistics.values())]
        for s in summaries
    ]
    remarks = [f"{c.name}: {c.holds()}" for c in sheet.columns if c.kind != "numbers"]
    # The target's scale moves the bottom of the bowl, but does not change its shape.
    if why := _unequal_scales([s for s in summaries if s.name != target]):
        remarks += [
            f"The scales differ: {why}, enough to slow gradient descent badly.",
            f"`fromscratch fit` scales the features first. The scale of the target ({target!r}, "
            "unless --target names another) does not matter.",
        ]
    return [size, *sheet.notes, "", table, *([""] if remarks else []), *remarks]


def _unequal_scales(features: list[Summary]) -> str:
    """Why descent on these features would be slow as they are, or "" if their scales are alike."""
    spread = {s.name: s.statistics["std"] for s in features if s.statistics.get("std")}
    if not spread:
        return ""
    wide, narrow = max(spread, key=spread.__getitem__), min(spread, key=spread.__getitem__)
    if spread[wide] >= HURTS * spread[narrow]:
        ratio = roughly(spread[wide] / spread[narrow])
        return f"{wide!r} spreads {ratio} times as far as {narrow!r}"

    # The intercept's column of ones is a feature too, of size 1.
    for feature in (s for s in features if s.name in spread):
        center, width = feature.statistics["mean"], spread[feature.name]
        if not 1 / HURTS < max(abs(center), width) < HURTS or abs(center) >= HURTS * width:
            return (
                f"{feature.name!r} (mean {center:.4g}, std {width:.3g}) is far from mean 0 and "
                "std 1, the scale of the intercept's ones"
            )
    return ""
