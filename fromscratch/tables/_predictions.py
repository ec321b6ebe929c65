"""Feeding a saved model with typed values or with a table."""

from collections.abc import Iterator, Sequence

from fromscratch.formatting import counted, short
from fromscratch.matrix import Matrix
from fromscratch.models.linear_regression import LinearRegression
from fromscratch.scalars import is_finite
from fromscratch.tables._columns import Column
from fromscratch.tables._names import find_name
from fromscratch.tables._numbers import decimal_mark, is_ambiguous, read_number
from fromscratch.tables.table import Table
from fromscratch.vector import Vector

FAR = 0.5  # A value is far outside the training range if it is beyond it by this part of its width.
_OVERFLOW = "the prediction is too large for a float. Check the values and their units."

Values = Sequence[float | None]


def feature_names(model: LinearRegression) -> list[str]:
    """The model's names, or 1, 2, 3 ... as for a table with no header."""
    return list(model.feature_names_ or map(str, range(1, model.n_features_in_ + 1)))


def typed_row(model: LinearRegression, pairs: Sequence[str], decimal: str | None) -> Vector:
    """The features in the model's order, from arguments such as `area=85`."""
    names = feature_names(model)
    example = " ".join(f"{name}=..." for name in names[:5])
    given: dict[int, float] = {}
    for pair in pairs:
        name, equals, text = pair.rpartition("=")
        if not equals:
            raise ValueError(f"{pair!r} is not NAME=VALUE. Give one file, or values: {example}")
        j = find_name(name, names, "feature")
        if j in given:
            raise ValueError(f"{names[j]!r} is given twice.")
        given[j] = _typed_number(names[j], text.strip(), decimal)
    if absent := [repr(name) for j, name in enumerate(names) if j not in given]:
        raise ValueError(f"the model also needs a value for {', '.join(absent)}, as NAME=VALUE.")
    return Vector.of(given[j] for j in range(len(names)))


def _typed_number(name: str, text: str, decimal: str | None) -> float:
    if decimal is None and "," in text and is_ambiguous(text):
        raise ValueError(f"{name}={text} has two readings: pass --decimal . or --decimal ,")
    reading = read_number(text, decimal or decimal_mark([text]) or ".")
    if reading is None or reading[1] or not is_finite(reading[0]):
        raise ValueError(f"{name!r} needs a finite number with no unit, not {text!r}.")
    return reading[0]


def feature_columns(model: LinearRegression, table: Table) -> list[Column]:
    """The table's columns in the model's order: by name, or as they come if it has no names."""
    if model.feature_names_:
        names = list(model.feature_names_)
    else:
        names = table.numeric_names
        if len(names) != model.n_features_in_:
            raise ValueError(
                f"the model was saved without names, so the file needs exactly its "
                f"{counted(model.n_features_in_, 'numeric column')}, in order; it has {len(names)}."
            )
    try:
        columns = [table._find(name) for name in names]
    except ValueError as error:
        raise ValueError(f"{table._source} does not suit the model: {error}") from None
    for name, column in zip(names, columns):
        if columns.count(column) > 1:
            raise ValueError(f"{table._source} needs a column of its own for {name!r}.")
        if column.problem:
            raise ValueError(f"{table._source}: {column.problem}")
    return columns


def predict_rows(model: LinearRegression, columns: list[Column]) -> list[float | None]:
    """A prediction for each row, or None where a feature is missing."""
    rows = list(zip(*(column.values for column in columns)))
    complete = [row for row in rows if None not in row]
    results = iter(model.predict(Matrix(complete)) if complete else ())
    predictions = [None if None in row else next(results) for row in rows]
    for line, value in zip(columns[0].lines, predictions):
        if value is not None and not is_finite(value):
            raise ValueError(f"line {line}: {_OVERFLOW}")
    return predictions


def predict_row(model: LinearRegression, row: Vector) -> float:
    """The prediction for typed values."""
    if not is_finite(prediction := model.predict(row)):
        raise ValueError(_OVERFLOW)
    return prediction


def range_warnings(
    model: LinearRegression, columns: Sequence[Values], lines: Sequence[int] = ()
) -> Iterator[str]:
    """A warning for each feature that has values far outside those the model was trained on."""
    ranges = zip(feature_names(model), columns, model.feature_min_, model.feature_max_)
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
