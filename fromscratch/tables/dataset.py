"""From a table's columns to features and a target, with the cells of each row kept together."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from fromscratch.data.datasets import Dataset
from fromscratch.formatting import counted
from fromscratch.models.one_hot import OneHotEncoder
from fromscratch.tables.reading import Column, Sheet, is_missing
from fromscratch.vector import Vector

MOST_ENTRIES = 8_000_000  # With the one-hot columns: as many as the largest file has cells.
_WHOLE = re.compile(r"(-?\d+)[.,]00?")  # With three zeros, it may be a thousand.
_PLAINLY_MISSING = ("", "na", "n/a", "n.a.", "<na>", "nan", "null", "#n/a", "?")


class TableDataset(Dataset):
    """A Dataset that also tells how it was made from its table."""

    columns: list[str]  # The features as the table names them,
    rows: list[list[Any]]  # and their cells, where a category is still text.
    categories: dict[str, list[str]]  # Those of each feature that has them.
    lines: list[int]  # Each row's line in the file.
    left_out: dict[int, list[str]]  # For each other line, the columns that it lacks.
    notes: list[str]

    def __repr__(self) -> str:
        left_out = len(getattr(self, "left_out", ()))
        return super().__repr__()[:-1] + (f", {left_out} left out>" if left_out else ">")


def category(cell: str) -> str | None:
    """The cell without the differences that nobody means, or None if it is missing.

    >>> category(" New   York"), category("2.0"), category("NA")
    ('New York', '2', None)
    """
    text = " ".join(unicodedata.normalize("NFC", cell).split())
    if is_missing(text):
        return None
    return whole[1] if (whole := _WHOLE.fullmatch(text)) else text


def dataset_of(
    sheet: Sheet,
    target: str,
    features: Sequence[str] | None = None,
    *,
    categories: Sequence[str] = (),
) -> TableDataset:
    """See `Table.dataset`."""
    goal, coded = sheet.find(target), _find_all(sheet, categories, "categories")
    chosen = _features(sheet, goal, features, coded)
    used = [*chosen, goal]
    worded = [column for column in used if column.kind == "text" or column in coded]
    cells = [cells_of(sheet, column, column in worded) for column in used]

    by_line = dict(zip(sheet.lines, zip(*cells)))
    kept = {line: row for line, row in by_line.items() if None not in row}
    left_out = {
        line: [column.name for column, cell in zip(used, row) if cell is None]
        for line, row in by_line.items()
        if line not in kept
    }
    if not kept:
        raise ValueError(f"{sheet.source}: no row is complete ({_gaps(left_out)}).")
    rows, targets = [list(row[:-1]) for row in kept.values()], [row[-1] for row in kept.values()]

    encoder = OneHotEncoder([j for j, column in enumerate(chosen) if column in worded]).fit(rows)
    known = dict(zip((column.name for column in chosen if column in worded), encoder.categories_))
    _require_room(known, len(rows))
    names, units = zip(*(pair for column in chosen for pair in _headings(column, known)))
    classes = {label: k for k, label in enumerate(sorted(set(targets)))} if goal in worded else {}
    data = TableDataset(
        name=re.split(r"[/\\]", sheet.source)[-1].rsplit(".", 1)[0],
        X=encoder.transform(rows),
        y=Vector.of([classes[label] for label in targets] if classes else targets),
        feature_names=list(names),
        feature_units=list(units),
        target_name=goal.name,
        target_unit="" if classes else goal.unit,
        labels=targets if classes else [],
        source=sheet.source,
        licence="",
    )
    data.columns, data.rows, data.categories = [column.name for column in chosen], rows, known
    data.lines, data.left_out = list(kept), left_out
    data.notes = [*_account(left_out), *(note for column in worded for note in doubts(column))]
    return data


def doubts(column: Column) -> Iterator[str]:
    """What may not be meant in a column of categories. Only its author can tell."""
    spellings: dict[str, set[str]] = {}
    for cell in sorted(set(column.cells)):
        if (text := category(cell)) is not None:
            spellings.setdefault(text.casefold(), set()).add(text)
        elif cell.strip().casefold() not in _PLAINLY_MISSING:
            yield (
                f"In {column.name!r}, {cell!r} counts as missing. "
                "If it is a category, give it another name in the file."
            )
    for alike in [alike for alike in spellings.values() if len(alike) > 1][:3]:
        yield (
            f"In {column.name!r}, {' and '.join(map(repr, sorted(alike)))} are different "
            "categories. If they mean the same, write them alike in the file."
        )


def _find_all(sheet: Sheet, names: Sequence[str], what: str) -> list[Column]:
    if isinstance(names, str):
        raise TypeError(f"{what} is a list of names: write {what}=[{names!r}]")
    return list(dict.fromkeys(map(sheet.find, names)))


def _features(
    sheet: Sheet, goal: Column, names: Sequence[str] | None, coded: list[Column]
) -> list[Column]:
    if names is None:
        chosen = [c for c in sheet.columns if c is not goal and (c.kind == "numbers" or c in coded)]
    else:
        chosen = _find_all(sheet, names, "features")
    if goal in chosen:
        raise ValueError(f"{goal.name!r} is the target, so it cannot be a feature too.")
    if not chosen:
        raise ValueError(
            f"there is no feature to predict {goal.name!r} from. "
            "A column of text is used only if you name it as a feature."
        )
    for column in coded:
        if column is not goal and column not in chosen:
            raise ValueError(f"{column.name!r} is in the categories, so name it as a feature too.")
    return chosen


def cells_of(sheet: Sheet, column: Column, is_category: bool, way_out: str = "") -> list[Any]:
    """A number or a category for each row, or None. `way_out` ends the message for a bad cell."""
    if is_category:
        tidy = {cell: category(cell) for cell in set(column.cells)}
        return [tidy[cell] for cell in column.cells]
    if column.problem:
        raise ValueError(f"{sheet.source}: {column.problem}{way_out}")
    return column.values


def _headings(column: Column, known: dict[str, list[str]]) -> list[tuple[str, str]]:
    """The name and the unit of each column of X that this one becomes."""
    if column.name in known:
        return [(f"{column.name}={each}", "") for each in known[column.name]]
    return [(column.name, column.unit)]


def _require_room(known: dict[str, list[str]], rows: int) -> None:
    if rows * sum(map(len, known.values())) > MOST_ENTRIES:
        name = max(known, key=lambda name: len(known[name]))
        raise ValueError(
            f"{name!r} has {len(known[name]):,} categories in {rows:,} rows, which is too many "
            "for one-hot columns. Leave it out of the features, or join some categories."
        )


def _gaps(left_out: dict[int, list[str]]) -> str:
    gaps = Counter(name for names in left_out.values() for name in names)
    return ", ".join(f"{count:,} missing in {name!r}" for name, count in gaps.most_common())


def _account(left_out: dict[int, list[str]]) -> Iterator[str]:
    if count := len(left_out):
        lines = ", ".join(map(str, list(left_out)[:12])) + ", ..." * (count > 12)
        yield (
            f"Left out {counted(count, 'row')} ({_gaps(left_out)}): "
            f"line{'s' * (count > 1)} {lines}" + "." * (count <= 12)
        )
