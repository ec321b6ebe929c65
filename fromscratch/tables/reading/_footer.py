"""Telling the totals and notes below a table from its data."""

import math
import re
from collections import Counter

from fromscratch.tables.reading._cells import Row
from fromscratch.tables.reading._header import filled, numbers_and_words
from fromscratch.tables.reading._numbers import decimal_mark, is_number, read_number, split_flag

_SUMMARY = re.compile(
    r"((grand |sub-?)?total[esi]?|sum|summe|somma|gesamt|mean|average|avg|median|std|count)\W*",
    re.IGNORECASE,
)
_SUBTOTAL = re.compile(r"sub-?total\b.*|.+ total", re.IGNORECASE)
_FOOTNOTE = re.compile(r"(source|notes?|fonte|quelle)\s*:", re.IGNORECASE)

BY_CHANCE_ROWS = 5  # In so small a table, a row may well be the sum of the others.
BY_CHANCE_DIGITS = 5  # More digits than this agree by chance less than once in 100,000 tables.


def split_footer(
    rows: list[Row], numeric: list[int], width: int, total: bool | None
) -> tuple[list[Row], list[Row]]:
    """The data, and the notes and labelled totals. `numeric` lists the columns of numbers."""
    labels = Counter(_label(cells) for _, cells in rows)
    data: list[Row] = rows[:]
    footer: list[Row] = []
    while len(data) > 1:
        cells = data[-1][1]
        is_summary = (
            total is not False and labels[_label(cells)] == 1 and _ends_in_summary(data, numeric)
        )
        if not is_summary and not _is_note(cells, numeric, width):
            break
        footer.insert(0, data.pop())
        if is_summary and _label(cells).lower().startswith("grand"):
            footer[:0] = [row for row in data if _SUBTOTAL.fullmatch(_label(row[1]))]
            data = [row for row in data if not _SUBTOTAL.fullmatch(_label(row[1]))]
    if (
        total
        and len(data) > 1
        and not any(is_number(cell) for _, cells in footer for cell in cells)
    ):
        footer.insert(0, data.pop())
    return data, footer


def ends_in_sums(columns: list[list[float | None]], line: int) -> bool:
    """Whether the last row is a total that has no label, or one in another language."""
    sums = [(above, last) for *above, last in columns if last is not None]
    if len(sums) < 2 or len(sums[0][0]) < BY_CHANCE_ROWS or not any(last for _, last in sums):
        return False
    if not all(math.isclose(sum(filter(None, above)), last, rel_tol=1e-6) for above, last in sums):
        return False
    if all(math.isclose(2 * (above[-1] or 0), last) for above, last in sums):
        return False  # The row before it is such a sum too: the data doubles.
    # A multiple of a column adds up whenever that column does, so it is no further evidence.
    distinct = {
        tuple(round((value or 0) / last, 6) for value in above): last
        for above, last in sorted(sums, key=lambda pair: -_digits(pair[1]))  # The fewest count.
        if last
    }
    if sum(map(_digits, distinct.values())) <= BY_CHANCE_DIGITS:
        raise ValueError(
            f"line {line} is the sum of the rows above it, which may be chance. "
            "Pass --total if it is a total, or --no-total if it is data."
        )
    return True


def _digits(value: float) -> int:
    """How many significant digits it has, up to seven."""
    return len(f"{abs(value):e}"[:8].replace(".", "").rstrip("0"))


def _is_note(cells: list[str], numeric: list[int], width: int) -> bool:
    if _FOOTNOTE.match(cells[0]):
        return True
    is_mistyped_row = re.fullmatch(r"\W*\d[\W\d]*", cells[0])  # Such as `3;4` below `1,2`.
    if width == 1 or is_mistyped_row or any(is_number(c) or split_flag(c) for c in cells):
        return False
    is_padded = filled(cells) == 1 and bool(numbers_and_words(cells, numeric)[1])
    is_typo = any(map(is_number, cells[0].split()))
    return len(cells) < width or (is_padded and not is_typo)


def _ends_in_summary(rows: list[Row], numeric: list[int]) -> bool:
    cells = rows[-1][1]
    label = _label(cells)
    if label.lower() != "average" or cells.index(label) in numeric:
        return bool(_SUMMARY.fullmatch(label))
    # "Average" may also be a grade, between "Good" and "Poor": see whether it is one.
    columns = (["".join(row[j : j + 1]) for _, row in rows] for j in numeric)
    return any(map(_ends_in_its_mean, columns))


def _label(cells: list[str]) -> str:
    return next(filter(None, cells))


def _ends_in_its_mean(cells: list[str]) -> bool:
    mark = decimal_mark(cells) or "."
    *above, last = (read_number(cell, mark) for cell in cells)
    values = [reading[0] for reading in above if reading]
    return bool(last and values and math.isclose(last[0], sum(values) / len(values), rel_tol=0.02))
