"""Feeding a saved model with typed values or with a table."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from fromscratch.formatting import counted, short
from fromscratch.tables.reading import Column, Sheet, find_name, typed_number
from fromscratch.tables.studying._categories import listed
from fromscratch.tables.studying._predictor import Predictor

Cells = Sequence[Any]  # A feature's numbers or categories, with None for each missing one.


class Predictions(NamedTuple):
    values: list[float | str | None]  # None where a feature is missing, or a category is new.
    probabilities: list[float | None]  # Of each predicted class. Empty if the model has none.
    notes: list[str]
    warnings: list[str]


def predict_typed(model: Predictor, pairs: Sequence[str], decimal: str | None) -> Predictions:
    """One prediction, from arguments such as `area=85`."""
    return _predict(model, [[value] for value in _typed_row(model, pairs, decimal)], [], [])


def predict_sheet(model: Predictor, sheet: Sheet) -> Predictions:
    """A prediction for each row."""
    columns, notes = _feature_columns(model, sheet), list(sheet.notes)
    if not model.has_names:
        notes.append(f"The model has no names: it got {', '.join(c.name for c in columns)}.")
    cells: list[Cells] = [column.values for column in columns]
    for j in model.categories:
        read = {cell: model.category_of(j, cell) for cell in set(columns[j].cells)}
        cells[j] = [read[cell] for cell in columns[j].cells]
    return _predict(model, cells, sheet.lines, notes)


def _predict(
    model: Predictor, columns: Sequence[Cells], lines: list[int], notes: list[str]
) -> Predictions:
    rows = {i: row for i, row in enumerate(zip(*columns)) if None not in row}
    everything = range(len(columns[0]))
    if gaps := len(everything) - len(rows):
        notes.append(f"No prediction for {counted(gaps, 'row')}, where a feature is missing.")
    if not model.takes_new_categories:
        known = model.categories.items()
        rows = {i: row for i, row in rows.items() if all(row[j] in each for j, each in known)}

    results = model.predict(list(rows.values())) if rows else ([], [])
    values, chances = (dict(zip(rows, each)) for each in results)
    for i, value in values.items():
        if not isinstance(value, str) and not math.isfinite(value):
            where = f"line {lines[i]}: " if lines else ""
            raise ValueError(
                f"{where}the prediction is too large for a float. Check the values and their units."
            )
    return Predictions(
        list(map(values.get, everything)),
        list(map(chances.get, everything)) if model.has_probabilities else [],
        notes,
        list(_warnings(model, columns, lines)),
    )


def _typed_row(model: Predictor, pairs: Sequence[str], decimal: str | None) -> list[Any]:
    """The features in the model's order, from arguments such as `area=85`."""
    names = model.names
    example = " ".join(f"{name}=..." for name in names[:5])
    given: dict[int, Any] = {}
    for pair in pairs:
        name, equals, text = pair.rpartition("=")
        if not equals:
            raise ValueError(f"{pair!r} is not NAME=VALUE. Give one file, or values: {example}")
        while name not in names and "=" in name and model.categories:  # As in `age=>=65`.
            name, _, start = name.rpartition("=")
            text = f"{start}={text}"
        j = find_name(name, names, "feature")
        if j in given:
            raise ValueError(f"{names[j]!r} is given twice.")
        if j in model.categories:
            given[j] = _typed_category(model, j, text.strip())
        else:
            given[j] = typed_number(names[j], text.strip(), decimal)
    if absent := [repr(name) for j, name in enumerate(names) if j not in given]:
        raise ValueError(f"the model also needs a value for {', '.join(absent)}, as NAME=VALUE.")
    return [given[j] for j in range(len(names))]


def _typed_category(model: Predictor, j: int, text: str) -> Any:
    value, known = model.category_of(j, text), model.categories[j]
    if value is None or not (value in known or model.takes_new_categories):
        raise ValueError(
            f"{model.names[j]!r} needs a category that the model has learned, not {text!r}. "
            f"It knows {listed(known, 50)}."
        )
    return value


def _feature_columns(model: Predictor, sheet: Sheet) -> list[Column]:
    """The table's columns in the model's order: by name, or as they come if it has no names."""
    names = model.names
    if not model.has_names:
        names = sheet.names if model.categories else sheet.numeric_names
        if len(names) != len(model.names):
            wanted = counted(len(model.names), "column" if model.categories else "numeric column")
            raise ValueError(
                f"the model was saved without names, so the file needs exactly its "
                f"{wanted}, in order; it has {len(names)}."
            )
    try:
        columns = [sheet.find(name) for name in names]
    except ValueError as error:
        raise ValueError(f"{sheet.source} does not suit the model: {error}") from None
    for j, (name, column) in enumerate(zip(names, columns)):
        if columns.count(column) > 1:
            raise ValueError(f"{sheet.source} needs a column of its own for {name!r}.")
        if column.problem and j not in model.categories:
            raise ValueError(f"{sheet.source}: {column.problem}")
    return columns


def _warnings(model: Predictor, columns: Sequence[Cells], lines: Sequence[int]) -> Iterator[str]:
    """A warning for each feature that has values unlike those the model was trained on."""

    def where(rows: list[int]) -> str:
        more = f" and {len(rows) - 1:,} more" if len(rows) > 1 else ""
        return f" (line {lines[rows[0]]}{more})" if lines else ""

    for j, (name, cells) in enumerate(zip(model.names, columns)):
        if known := model.categories.get(j):
            if new := [i for i, cell in enumerate(cells) if cell is not None and cell not in known]:
                values = listed(list(dict.fromkeys(cells[i] for i in new)))
                result = (
                    "counts as none of them" if model.takes_new_categories else "gets no prediction"
                )
                yield (
                    f"the model has not learned {name} = {values}{where(new)}. It knows "
                    f"{listed(known, 10)}, and a row with another category {result}."
                )
        elif usual := model.usual(j):
            low, high, words = usual
            if far := [i for i, x in enumerate(cells) if x is not None and not low <= x <= high]:
                yield (
                    f"{name} = {short(cells[far[0]])}{where(far)} is {words}: "
                    "the prediction is an extrapolation."
                )
