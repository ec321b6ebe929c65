"""Reading one cell as a number, in the ways that people write them."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from itertools import filterfalse, islice

_MISSING = re.compile(
    r"[-.:*?\u2013\u2014\u2026]*|: ?@?[a-z]{1,3}"  # Signs alone, or Eurostat's colon with a flag.
    r"|na|n/a|n\.a\.|<na>|nan|null|none|#(n/a|div/0!|value!|ref!|num!|name\?)",
    re.IGNORECASE,
)
_FLAGGED = re.compile(r"(.*?[\d%]) ?([*†‡]+|[a-z]|(?<= )(?:[a-z]{2,3}|[A-Z])|[(\[]\w{1,3}[)\]])")

CURRENCY = r"(?:US|R)?[$€£¥₹]|EUR|USD|GBP|CHF"
UNIT = (
    rf"[kM]?(?:{CURRENCY})|%|°[CF]?|[kcmµ]?m[23²³]?|[km]?g|m?[slL]|km/h|m/s|kWh?|[hkKMNVW]"
    r"|(?:sq ?)?ft[2²]?|in|lbs?|sec|min|hours?|days?|months?|years?|yrs?|euros?"
)

_PLAIN = {
    ".": re.compile(r"[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?"),
    ",": re.compile(r"[+-]?[0-9]+(?:,[0-9]+)?(?:[eE][+-]?[0-9]+)?"),
}
_EITHER = re.compile(r"-?[1-9][0-9]{0,2}[.,][0-9]{3}")  # Common, and no help in finding the mark.
_DRESSED = re.compile(
    rf"(?P<open>\()?(?P<sign>[+-]?) ?(?:(?P<currency>{CURRENCY}) ?(?P<late_sign>-?))?"
    r"(?P<digits>[.,]?\d(?:[\d.,' ]*\d)?\.?)(?P<exponent>[eE][+-]?\d+)?"
    rf"(?P<last_sign>-?) ?(?P<unit>{UNIT})?(?(open)\))"
)
# Thousands come in threes, and never after a leading zero.
_DIGITS = {
    mark: re.compile(rf"(?:\d*|[1-9]\d{{0,2}}(?:[{other}' ]\d{{3}})+)(?:[{mark}]\d*)?")
    for mark, other in (".,", ",.")
}
_TYPOGRAPHY = str.maketrans("\u2212\u2013\uff0d\uff0e\uff0c\u2019\xa0\u202f\u2009", "---.,'   ")


def is_missing(cell: str) -> bool:
    return bool(_MISSING.fullmatch(cell))


def read_number(cell: str, decimal: str) -> tuple[float, str] | None:
    """The cell's value and the unit beside it, or None if it is not a number.

    >>> read_number("1.234,5 €", decimal=",")
    (1234.5, '€')
    """
    if _PLAIN[decimal].fullmatch(cell):
        return float(cell.replace(",", ".")), ""
    parts = _DRESSED.fullmatch(cell if cell.isascii() else cell.translate(_TYPOGRAPHY))
    if not parts or not _DIGITS[decimal].fullmatch(parts["digits"]):
        return None
    signs = "".join(filter(None, parts.group("open", "sign", "late_sign", "last_sign")))
    if len(signs) > 1:
        return None
    whole, _, fraction = parts["digits"].partition(decimal)
    size = float(f"{''.join(filter(str.isdecimal, whole))}.{fraction}{parts['exponent'] or ''}")
    unit = (parts["currency"] or "") + (parts["unit"] or "")
    return (-size if signs in ("-", "(") else size), unit  # Accountants write -5 as (5).


def plain_numbers(cells: list[str], decimal: str) -> list[float | None] | None:
    """The values of a column of bare numbers and missing cells, or None for any other column.

    Most columns are like this, and it is several times as fast as `read_number` on each cell.
    """
    gaps = set(filterfalse(_PLAIN[decimal].fullmatch, cells))
    if not all(map(is_missing, gaps)) or gaps.issuperset(cells):
        return None
    values = [None if cell in gaps else float(cell.replace(",", ".")) for cell in cells]
    return None if any(map(math.isinf, filter(None, values))) else values


def is_number(cell: str) -> bool:
    """Whether the cell is a number with either decimal mark."""
    return bool(read_number(cell, ".") or read_number(cell, ","))


def split_flag(cell: str) -> tuple[str, str] | None:
    """The number, and what may be a footnote's flag behind it.

    >>> split_flag("12.5 p"), split_flag("2023*"), split_flag("12.5")
    (('12.5', 'p'), ('2023', '*'), None)
    """
    parts = _FLAGGED.fullmatch(cell)
    return (parts[1], parts[2]) if parts and is_number(parts[1]) else None


def typed_number(name: str, text: str, decimal: str | None) -> float:
    """A value given on the command line."""
    if decimal is None and "," in text and is_ambiguous(text):
        raise ValueError(f"{name}={text} has two readings: pass --decimal . or --decimal ,")
    reading = read_number(text, decimal or decimal_mark([text]) or ".")
    if reading is None or reading[1] or math.isinf(reading[0]):
        raise ValueError(f"{name!r} needs a finite number with no unit, not {text!r}.")
    return reading[0]


def is_ambiguous(cell: str) -> bool:
    """Whether the cell, like 1,234, is a different number for each decimal mark."""
    if "." not in cell and "," not in cell:
        return False
    point, comma = read_number(cell, "."), read_number(cell, ",")
    return bool(point and comma and point != comma)


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The decimal mark that these cells give away, if any: 12,5 does, and 1,234 does not."""
    marked = filterfalse(_EITHER.fullmatch, (cell for cell in cells if "." in cell or "," in cell))
    fits = ([mark for mark in ".," if read_number(cell, mark)] for cell in marked)
    votes = Counter(islice((marks[0] for marks in fits if len(marks) == 1), 100))
    return votes.most_common(1)[0][0] if votes else None
