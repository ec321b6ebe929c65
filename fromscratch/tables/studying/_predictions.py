"""Feeding a saved model with typed values or with a table."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fromscratch.formatting import counted, short
from fromscratch.matrix import Matrix
from fromscratch.models.linear_regression import LinearRegression
from fromscratch.tables.reading import Column, Sheet, find_name, typed_number

FAR = 0.5  # A value is far outside the training range if it is beyond it by this part of its width.

Values = Sequence[float | None]


class Predictions(NamedTuple):
    values: list[float | None]  # None where a feature is missing.
    notes: list[str]
    warnings: list[str]


def predict_typed(
    model: LinearRegression, pairs: Sequence[str], decimal: str | None
) -> Predictions:
    """One prediction, from arguments such as `area=85`."""
    return _predict(model, [[value] for value in _typed_row(model, pairs, decimal)], [], [])


def predict_sheet(model: LinearRegression, sheet: Sheet) -> Predictions:
    """A prediction for each row."""
    columns, notes = _feature_columns(model, sheet), list(sheet.notes)
    if not model.feature_names_:
        notes.append(f"The model has no names: it got {', '.join(c.name for c in columns)}.")
    return _predict(model, [column.values for column in columns], sheet.lines, notes)


def _predict(
    model: LinearRegression, columns: Sequence[Values], lines: list[int], notes: list[str]
) -> Predictions:
    rows = list(zip(*columns))
    complete = [row for row in rows if None not in row]
    results = iter(model.predict(Matrix(complete)) if complete else ())
    values = [None if None in row else next(results) for row in rows]
    for i, value in enumerate(values):
        if value is not None and not math.isfinite(value):
            where = f"line {lines[i]}: " if lines else ""
            raise ValueError(
                f"{where}the prediction is too large for a float. Check the values and their units."
            )
    if gaps := values.count(None):
        notes.append(f"No prediction for {counted(gaps, 'row')}, where a feature is missing.")
    return Predictions(values, notes, list(_range_warnings(model, columns, lines)))


def _feature_names(model: LinearRegression) -> list[str]:
    """The model's names, or 1, 2, 3 ... as for a table with no header."""
    return list(model.feature_names_ or map(str, range(1, model.n_features_in_ + 1)))


def _typed_row(model: LinearRegression, pairs: Sequence[str], decimal: str | None) -> list[float]:
    """The features in the model's order, from arguments such as `area=85`."""
    names = _feature_names(model)
    example = " ".join(f"{name}=..." for name in names[:5])
    given: dict[int, float] = {}
    for pair in pairs:
        name, equals, text = pair.rpartition("=")
        if not equals:
            raise ValueError(f"{pair!r} is not NAME=VALUE. Give one file, or values: {example}")
        j = find_name(name, names, "feature")
        if j in given:
            raise ValueError(f"{names[j]!r} is given twice.")
        given[j] = typed_number(names[j], text.strip(), decimal)
    if absent := [repr(name) for j, name in enumerate(names) if j not in given]:
        raise ValueError(f"the model also needs a value for {', '.join(absent)}, as NAME=VALUE.")
    return [given[j] for j in range(len(names))]


def _feature_columns(model: LinearRegression, sheet: Sheet) -> list[Column]:
    """The table's columns in the model's order: by name, or as they come if it has no names."""
    if model.feature_names_:
        names = list(model.feature_names_)
    else:
        names = sheet.numeric_names
        if len(names) != model.n_features_in_:
            raise ValueError(
                f"the model was saved without names, so the file needs exactly its "
                f"{counted(model.n_features_in_, 'numeric column')}, in order; it has {len(names)}."
            )
    try:
        columns = [sheet.find(name) for name in names]
    except ValueError as error:
        raise ValueError(f"{sheet.source} does not suit the model: {error}") from None
    for name, column in zip(names, columns):
        if columns.count(column) > 1:
            raise ValueError(f"{sheet.source} needs a column of its own for {name!r}.")
        if column.problem:
            raise ValueError(f"{sheet.source}: {column.problem}")
    return columns


def _range_warnings(
    model: LinearRegression, columns: Sequence[Values], lines: Sequence[int]
) -> Iterator[str]:
    """A warning for each feature that has values far outside those the model was trained on."""
    ranges = zip(_feature_names(model), columns, model.feature_min_, model.feature_max_)
    for name, values, low, high in ranges:
        margin = FAR * (high - low)
        far = [
            (i, value)
            for i, value in enumerate(values)
            if value is not None and not low - margin <= value <= high + margin
        ]
        if far:
            i, value = far[0]
            more = f" and {len(far) - 1:,} more" if len(far) > 1 else ""
            where = f" (line {lines[i]}{more})" if lines else ""
            yield (
                f"{name} = {short(value)}{where} is far outside the training range, "
                f"{short(low)} to {short(high)}: the prediction is an extrapolation."
            )
