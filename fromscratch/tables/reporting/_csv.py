"""A table with its predictions, as CSV that is safe to open in a spreadsheet."""

import csv
import io
import re

from fromscratch.display.spreadsheet import as_text
from fromscratch.tables.reading import Column, Sheet, unused_name
from fromscratch.tables.studying import Predictions

_PLAIN = re.compile(r"-?[0-9]+(\.[0-9]+)?")


def predictions_csv(sheet: Sheet, target: str | None, predictions: Predictions) -> str:
    """The table's columns and then the predictions, with commas and decimal points."""
    added = {f"predicted {target}" if target else "predicted": predictions.values}
    if predictions.probabilities:
        added["probability"] = [*predictions.probabilities]
    names = [*sheet.names, *(unused_name(name, set(sheet.names)) for name in added)]
    results = (map(_result, values) for values in added.values())
    rows = dict(zip(sheet.lines, zip(*map(_copied, sheet.columns), *results)))
    # A row that is all missing keeps its place, so that the output lines up with the input.
    blank = ("",) * len(names)
    rows |= dict.fromkeys(sheet.blanks, blank)

    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(map(as_text, names))
    writer.writerows(rows[line] for line in sorted(rows))
    return text.getvalue()


def _result(value: float | str | None) -> str:
    if isinstance(value, str):
        return value if _PLAIN.fullmatch(value) else as_text(value)  # The class -1 is no formula.
    return "" if value is None else repr(value)


def _copied(column: Column) -> list[str]:
    if column.kind != "numbers" or column.problem or column.unit or column.bare is not column.cells:
        return list(map(as_text, column.cells))
    return [
        as_text(cell) if value is None else _number(cell, value)
        for cell, value in zip(column.cells, column.values)
    ]


def _number(cell: str, value: float) -> str:
    """The cell as it was if that is plain, so that a long or zero-padded ID survives."""
    is_plain = _PLAIN.fullmatch(cell) and float(cell) == value
    return cell if is_plain else repr(value).removesuffix(".0")
