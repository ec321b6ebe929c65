"""Finding the row of column names, among titles, comments and units."""

import re
from itertools import pairwise

from fromscratch.tables.reading._cells import Row
from fromscratch.tables.reading._numbers import UNIT, is_missing, is_number, read_number

_YEAR = re.compile(r"(19|20)\d\d")


def numeric_columns(rows: list[Row]) -> list[int]:
    """The indices of the columns that hold mostly numbers."""
    data = [cells for _, cells in rows if any(map(is_number, cells))]

    def holds_numbers(j: int) -> bool:
        present = [cells[j] for cells in data if j < len(cells) and not is_missing(cells[j])]
        numbers = sum(map(is_number, present))
        everything = sum(j < len(cells) and not is_missing(cells[j]) for _, cells in rows)
        return numbers > 0 and numbers >= max(len(present) / 2, everything / 6)

    return [j for j in range(max(map(len, data), default=0)) if holds_numbers(j)]


def numbers_and_words(cells: list[str], numeric: list[int]) -> tuple[list[str], list[str]]:
    """What this row has in the columns where numbers belong."""
    present = [cells[j] for j in numeric if j < len(cells) and not is_missing(cells[j])]
    return [c for c in present if is_number(c)], [c for c in present if not is_number(c)]


def filled(cells: list[str]) -> int:
    return sum(map(bool, cells))


def is_units(cells: list[str]) -> bool:
    """Whether this is a row such as `m², years, (k€)`."""
    units = [cell for cell in cells if re.fullmatch(rf"{UNIT}|[(\[].*[)\]]|\W+", cell)]
    return len(units) > filled(cells) / 2 and not any(map(is_number, cells))


def find_header(rows: list[Row], numeric: list[int], header: bool | None) -> tuple[int | None, int]:
    """The index of the row of names (None if there is none), and that of the first row of data."""
    if not numeric:
        widest = max(range(min(len(rows), 10)), key=lambda i: filled(rows[i][1]))
        return (None, 0) if header is False else (widest, widest + 1)

    contents = [numbers_and_words(cells, numeric) for _, cells in rows]
    # Years may be names, unless the data are years too.
    years_are_names = header is not False and not all(map(_YEAR.fullmatch, contents[-1][0] or "-"))
    are_years = [years_are_names and _are_years(contents, i) for i in range(len(rows))]
    scores = [0 if words or years else len(n) for (n, words), years in zip(contents, are_years)]
    sure = scores.index(max(scores)) if any(scores) else len(rows) - 1  # Surely data.
    width = filled(rows[sure][1])

    def could_be_names(i: int) -> bool:
        numbers, words = contents[i]
        is_wide = filled(rows[i][1]) >= min(2, width - 1)
        return is_wide and (len(words) > len(numbers) or are_years[i])

    def merit(i: int) -> tuple[int, ...]:
        cells, (numbers, words) = rows[i][1], contents[i]
        has_typos = any(re.search(r"(?<!\w)\d", word) for word in words)
        is_clean = not numbers and not has_typos and len(set(words)) == len(words)
        fits = len(cells) <= len(rows[sure][1]) + 1 and filled(cells) <= len(rows[sure][1])
        named = filled(cells) + (len(cells) == len(rows[sure][1]) - 1)  # Row names need no name.
        return not is_units(cells), min(named, width), is_clean, fits, i if is_clean else -i

    candidates = [i for i in range(sure) if could_be_names(i)]
    if candidates:
        best = max(candidates, key=merit)
        return (None if header is False else best), best + 1

    first = next(i for i in range(len(rows)) if i == sure or _is_row(rows[i][1], contents[i][0]))
    (line, cells), (numbers, words) = rows[first], contents[first]
    below = [row for _, row in rows[first + 1 :]]
    if header is None and _are_pandas_names(cells, below):
        return first, first + 1
    if header is None and (words or _may_be_names(cells, numbers, below, years_are_names)):
        raise ValueError(
            f"line {line} ({', '.join(cells[:6])}) could be the column names, or data"
            + (f" with {words[0]!r} in column {cells.index(words[0]) + 1}" if words else "")
            + ". Pass --header if it has the names, or --no-header if it is data."
        )
    return (first, first + 1) if header else (None, first)


def _is_row(cells: list[str], numbers: list[str]) -> bool:
    """Whether this is more than a title."""
    return filled(cells) > 1 or bool(numbers and len(cells) > 1) or all(map(is_missing, cells))


def _are_years(contents: list[tuple[list[str], list[str]]], i: int) -> bool:
    """Whether this row's numbers are surely names, as in `country, 2019, 2020`."""
    numbers, words = contents[i]
    if not numbers or not all(map(_YEAR.fullmatch, numbers)):
        return False
    if words or _steps(numbers) in ({1}, {-1}, {5}, {10}):
        return True
    below = (cell for cells, _ in contents[i + 1 :] for cell in cells)
    return len(set(numbers)) > 1 and i + 1 < len(contents) and not any(map(_is_near_years, below))


def _is_near_years(cell: str) -> bool:
    return any(1000 < reading[0] < 4000 for mark in ".," if (reading := read_number(cell, mark)))


def _steps(numbers: list[str]) -> set[int]:
    return {int(b) - int(a) for a, b in pairwise(numbers)}


def _are_pandas_names(cells: list[str], below: list[list[str]]) -> bool:
    """Whether this is `,0,1,2`, which pandas writes above an index and unnamed columns."""
    has_index = len(cells) > 2 or [row[0] for row in below[:2]] == ["0", "1"]
    return has_index and cells == ["", *map(str, range(len(cells) - 1))]


def _may_be_names(
    row: list[str], numbers: list[str], below: list[list[str]], years_are_names: bool
) -> bool:
    """Whether these numbers are as likely names as data: years, 0, 1, 2, or a list of doses."""
    if not numbers or not all(number.isdecimal() and len(number) < 9 for number in numbers):
        return False
    steps, cells = _steps(numbers), [cell for row in below for cell in row]
    rises = bool(steps) and min(steps) > 0
    if years_are_names and all(map(_YEAR.fullmatch, numbers)):
        falls = bool(steps) and max(steps) < 0
        return rises or falls or not any(map(_is_near_years, cells))
    counts = steps == {1} and numbers[0] in ("0", "1")
    if len(below) > 1 and not any(cell.isdecimal() for cell in cells):  # The only whole numbers.
        return counts or (rises and len(numbers) > 2)
    # Evenly spaced numbers may be chance, if they are few and nothing else speaks for them.
    is_likely = (counts and numbers[0] == "0") or (filled(row) > len(numbers) and steps != {1})
    return rises and len(steps) == 1 and len(numbers) >= (3 if is_likely else 6)
