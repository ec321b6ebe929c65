"""Choosing a table's target, features and rows for a fit."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from fromscratch.formatting import counted
from fromscratch.matrix import Matrix
from fromscratch.models.one_hot import OneHotEncoder
from fromscratch.tables.dataset import cells_of, doubts
from fromscratch.tables.reading import Column, Sheet, unused_name
from fromscratch.tables.studying import _categories as limits
from fromscratch.vector import Vector

MOST_CODES = 10

Cells = list[Any]  # A column's numbers or categories, with None for each missing one.


class Selection(NamedTuple):
    """The numbers to fit, and an account of everything else in the table."""

    target: str
    columns: list[str]  # The features as the table names them,
    categories: dict[str, list[str]]  # and the categories of those that have them.
    features: list[str]  # The columns of X, such as `age` and `island=Dream`.
    X: Matrix
    y: Vector  # Empty if the target holds classes,
    labels: list[str]  # which are then here.
    rows: Sequence[Sequence[Any]]  # X before its categories became one-hot columns.
    lines: list[int]  # Each row's line in the file.
    left_out: dict[str, str]  # Why each other column is not used.
    dropped: list[int]  # The lines of the rows that have a missing cell.
    missing: dict[str, int]  # How many cells each column in use lacks, if any.
    doubts: list[str]  # What only the table's author can settle.

    @property
    def positions(self) -> list[int]:
        """Where a row has its categories."""
        return list(map(self.columns.index, self.categories))

    def classes(self) -> list[float]:
        """The target's values if they look like codes: a few whole numbers that keep recurring."""
        values, rows = set(self.y), len(self.y)
        is_few = len(values) <= min(MOST_CODES, math.sqrt(2 * rows), rows - 1)
        return sorted(values) if is_few and all(value % 1 == 0 for value in values) else []


def select(
    sheet: Sheet, target: str | None, features: Sequence[str] | None, categories: Sequence[str] = ()
) -> Selection:
    """By default the target is the last numeric column, and the features are the others.

    A column holds categories if it is text, or if it is named in `categories`.
    """
    coded = list(map(sheet.find, categories))
    goal, chosen = _columns(sheet, target, features, coded)
    worded = [c for c in [*chosen, goal] if c.kind == "text" or c in coded]
    cells = {goal: cells_of(sheet, goal, goal in worded)}
    way_out = " To fit without this column, use --features."
    cells |= {c: cells_of(sheet, c, c in worded, way_out) for c in chosen}
    notes = [note for column in worded for note in doubts(column)]

    # A constant column must not cost any rows, and leaving rows out can make a column constant.
    used = [c for c in chosen if _varies(cells[c], range(len(sheet.lines)))]
    rows = _complete_rows([cells[c] for c in [goal, *used]])
    if len(rows) > 1:
        used = [c for c in used if _varies(cells[c], rows)]
        rows = _complete_rows([cells[c] for c in [goal, *used]])

    left_out = {
        c.name: "constant"
        if c in chosen
        else "not in --features"
        if c.kind == "numbers"
        else c.holds()
        for c in sheet.columns
        if c is not goal and c not in used
    }
    missing = {c.name: cells[c].count(None) for c in [*used, goal] if None in cells[c]}
    kept = {c: [cells[c][i] for i in rows] for c in [*used, goal]}
    try:
        if len(rows) <= (1 if goal in worded else max(len(used), 1)):
            raise ValueError(_too_few(len(rows), len(used or chosen), missing))
        if not used:
            raise ValueError(_no_feature(sheet, goal, left_out))
        if not _varies(cells[goal], rows):
            raise ValueError(
                f"the target {goal.name!r} is constant ({goal.cells[rows[0]]} in every row used), "
                "so there is nothing to predict. Choose another with --target."
            )
        y = kept.pop(goal)
        if goal in worded:
            limits.require_classes(goal, y)
        labels = y if goal in worded else []
        known, names = _encoding(kept, worded, labels, missing)
    except ValueError as error:
        raise ValueError(" ".join([str(error), *notes])) from None  # A doubt may be the cause.

    for column in used:
        if column in worded:
            notes += limits.rare_categories(column, kept[column])
        elif labels:
            notes += limits.possible_id(column, kept[column])
    if known:
        table: Any = list(zip(*kept.values()))
        positions = [j for j, column in enumerate(used) if column in worded]
        X = OneHotEncoder(positions, drop=None if labels else "first").fit(table).transform(table)
    else:
        table = X = Matrix.from_columns(kept.values())
    lines = [goal.lines[i] for i in rows]
    return Selection(
        target=goal.name,
        columns=[c.name for c in used],
        categories=known,
        features=names,
        X=X,
        y=Vector.of([] if labels else y),
        labels=labels,
        rows=table,
        lines=lines,
        left_out=left_out,
        dropped=sorted(set(goal.lines).difference(lines)),
        missing=missing,
        doubts=notes,
    )


def target_of(sheet: Sheet, name: str | None) -> Column:
    """The column to predict: the one named, or else the last numeric one."""
    if not sheet.numeric_names and (name is None or len(sheet.columns) == 1):
        first = sheet.columns[0]
        raise ValueError(
            f"{sheet.source}: no column holds numbers. Line {first.lines[0]} starts with the cell "
            f"{first.cells[0][:60]!r}; if that is several, name their separator with --delimiter."
            + " To classify by a column of text, use `fit` with --target."
            * (len(sheet.names) > 1)
        )
    return _filled(sheet, sheet.numeric_names[-1] if name is None else name)


def _columns(
    sheet: Sheet, target: str | None, features: Sequence[str] | None, coded: list[Column]
) -> tuple[Column, list[Column]]:
    """The target and the features."""
    goal = target_of(sheet, target)
    if features is None:
        chosen = [c for c in sheet.columns if (c.kind == "numbers" or c in coded) and c is not goal]
    else:
        chosen = list(dict.fromkeys(_filled(sheet, name) for name in features))
    if goal in chosen:
        raise ValueError(
            f"{goal.name!r} is the target, so it cannot be a feature too. "
            "Take it out of --features, or choose another --target."
        )
    if unused := [c.name for c in coded if c not in [goal, *chosen]]:
        raise ValueError(f"{unused[0]!r} is in --categories, so name it in --features too.")
    return goal, chosen


def _filled(sheet: Sheet, name: str) -> Column:
    column = sheet.find(name)
    if column.kind == "empty":
        raise ValueError(f"a fit needs numbers or categories, but {column.name!r} is empty.")
    return column


def _encoding(
    features: dict[Column, Cells], worded: list[Column], labels: list[str], missing: dict[str, int]
) -> tuple[dict[str, list[str]], list[str]]:
    """Each feature's categories, and the names of X's columns, if they are within the limits.

    A line gets no column for a first category: with the intercept, the columns would be dependent.
    """
    known, names = {}, []
    for column, cells in features.items():
        if column in worded:
            limits.require_categories(column, cells)
            known[column.name] = sorted(set(cells))
            new = [f"{column.name}={each}" for each in known[column.name][0 if labels else 1 :]]
            names += [unused_name(name, {c.name for c in features}) for name in new]
        else:
            names.append(column.name)
    limits.require_room(len(cells), len(names), len(set(labels)))
    if not labels and len(cells) <= len(names):
        raise ValueError(_too_few(len(cells), len(names), missing))
    return known, names


def _varies(cells: Cells, rows: Sequence[int]) -> bool:
    present = (cells[i] for i in rows if cells[i] is not None)
    first = next(present, None)
    return any(value != first for value in present)


def _complete_rows(columns: list[Cells]) -> list[int]:
    return [i for i, row in enumerate(zip(*columns)) if None not in row]


def _no_feature(sheet: Sheet, goal: Column, left_out: dict[str, str]) -> str:
    others = "".join(f" {name!r} is left out: {why}." for name, why in left_out.items())
    has_text = any(column.kind == "text" for column in sheet.columns if column is not goal)
    advice = " To use text, name it in --features; to predict it, name it in --target." * has_text
    return f"there is no feature to predict {goal.name!r} from.{others}{advice}"


def _too_few(rows: int, features: int, missing: dict[str, int]) -> str:
    worst = max(missing, key=missing.__getitem__, default=None)
    return (
        f"{counted(features, 'feature')} and an intercept need at least {max(features + 1, 2)} "
        f"complete rows, but the table has {rows}. Add rows, or use fewer --features."
        + (f" {worst!r} lacks {counted(missing[worst], 'value')}." if worst else "")
    )
