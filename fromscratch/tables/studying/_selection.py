"""Choosing a table's target, features and rows for a fit."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from fromscratch.formatting import counted
from fromscratch.matrix import Matrix
from fromscratch.tables.reading import Column, Sheet
from fromscratch.vector import Vector

MOST_CLASSES = 10


class Selection(NamedTuple):
    """The numbers to fit, and an account of everything else in the table."""

    target: str
    features: list[str]
    X: Matrix
    y: Vector
    left_out: dict[str, str]  # Why each other column is not used.
    dropped: list[int]  # The lines of the rows that have a missing cell.
    missing: dict[str, int]  # How many cells each column in use lacks, if any.

    def classes(self) -> list[float]:
        """The target's values if they look like codes: a few whole numbers that keep recurring."""
        values, rows = set(self.y), len(self.y)
        is_few = len(values) <= min(MOST_CLASSES, math.sqrt(2 * rows), rows - 1)
        return sorted(values) if is_few and all(value % 1 == 0 for value in values) else []


def select(sheet: Sheet, target: str | None, features: Sequence[str] | None) -> Selection:
    """By default the target is the last numeric column, and the features are the others."""
    goal = target_of(sheet, target)
    if features is None:
        chosen = [c for c in sheet.columns if c.kind == "numbers" and c is not goal]
    else:
        chosen = list(dict.fromkeys(_numeric(sheet, name) for name in features))
    if goal in chosen:
        raise ValueError(
            f"{goal.name!r} is the target, so it cannot be a feature too. "
            "Take it out of --features, or choose another --target."
        )
    for column in [goal, *chosen]:
        if column.problem:
            way_out = "" if column is goal else " To fit without this column, use --features."
            raise ValueError(f"{sheet.source}: {column.problem}{way_out}")

    # A constant column must not cost any rows, and leaving rows out can make a column constant.
    used = [c for c in chosen if _varies(c, range(len(sheet.lines)))]
    rows = _complete_rows([goal, *used])
    if len(rows) > 1:
        used = [c for c in used if _varies(c, rows)]
        rows = _complete_rows([goal, *used])

    left_out = {
        c.name: "constant"
        if c in chosen
        else "not in --features"
        if c.kind == "numbers"
        else c.holds()
        for c in sheet.columns
        if c is not goal and c not in used
    }
    missing = {c.name: c.values.count(None) for c in [*used, goal] if None in c.values}
    if len(rows) <= max(len(used), 1):
        raise ValueError(_too_few(len(rows), len(used or chosen), missing))
    if not used:
        others = "".join(f" {name!r} is left out: {why}." for name, why in left_out.items())
        raise ValueError(f"there is no feature to predict {goal.name!r} from.{others}")
    if not _varies(goal, rows):
        raise ValueError(
            f"the target {goal.name!r} is constant ({goal.cells[rows[0]]} in every row used), so "
            "there is nothing to predict. Choose another with --target."
        )
    names, kept = [c.name for c in used], set(rows)
    *columns, y = ([v for i in rows if (v := c.values[i]) is not None] for c in [*used, goal])
    dropped = [line for i, line in enumerate(goal.lines) if i not in kept]
    X = Matrix.from_columns(columns)
    return Selection(goal.name, names, X, Vector.of(y), left_out, dropped, missing)


def target_of(sheet: Sheet, name: str | None) -> Column:
    """The column to predict: the one named, or else the last numeric one."""
    if not sheet.numeric_names:
        first = sheet.columns[0]
        raise ValueError(
            f"{sheet.source}: no column holds numbers. Line {first.lines[0]} starts with the cell "
            f"{first.cells[0][:60]!r}; if that is several, name their separator with --delimiter."
        )
    return _numeric(sheet, sheet.numeric_names[-1] if name is None else name)


def _numeric(sheet: Sheet, name: str) -> Column:
    column = sheet.find(name)
    if column.kind in ("text", "empty"):
        raise ValueError(f"a fit needs numbers, but {column.name!r} is {column.holds()}.")
    return column


def _varies(column: Column, rows: Sequence[int]) -> bool:
    present = (column.values[i] for i in rows if column.values[i] is not None)
    first = next(present, None)
    return any(value != first for value in present)


def _complete_rows(columns: list[Column]) -> list[int]:
    return [i for i, row in enumerate(zip(*(c.values for c in columns))) if None not in row]


def _too_few(rows: int, features: int, missing: dict[str, int]) -> str:
    worst = max(missing, key=missing.__getitem__, default=None)
    return (
        f"{counted(features, 'feature')} and an intercept need at least {max(features + 1, 2)} "
        f"complete rows, but the table has {rows}. Add rows, or use fewer --features."
        + (f" {worst!r} lacks {counted(missing[worst], 'value')}." if worst else "")
    )
