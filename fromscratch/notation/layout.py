"""Where the entries of a typed row begin and end.

Commas part entries. So do gaps, unless something shows that the row is spaced as a formula is:

>>> def shown(text):
...     return [source(*entry) for entry in entries(parse(text))]
>>> shown("2 k -1"), shown("2 k - 1, 3"), shown("2 t (1, 0)")
(['2', 'k', '-1'], ['2 k - 1', '3'], ['2 t (1, 0)'])
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from fromscratch.notation.grammar import (
    Bracket,
    Item,
    Items,
    Ratio,
    Script,
    is_sign,
    parse,
    source,
    split,
)
from fromscratch.notation.tokens import Token, quoted

SIGNS = ("+", "-", "+-", "±")
ROW_ENDS = (";", "\n", ")", "]", "}")  # A closing bracket is left over only if none was opened.
SEPARATORS = (",", ";", "\n")


def entries(row: Items, is_formula: bool = False, is_number: bool = False) -> list[Items]:
    """The entries of a row with no bar. One with ± in it counts as two.

    The caller may know that the row `is_formula`, or even that it `is_number`: just one entry.
    """
    parts = [part for part in split(row, ",") if part]
    if len(parts) > 1 and not any(map(is_list, row)) and not (is_formula and has_letters(row)):
        _refuse_decimal_commas(row)
    found: list[Items] = []
    for part in parts:
        is_spaced = is_formula or is_number or len(parts) > 1 or any(map(is_list, part))
        cut = _cut(part, gaps_multiply=is_spaced and not _is_plain(part))
        if not is_number and _is_unclear(part, cut):
            raise two_readings(part, "Put commas between the entries, and no gap inside one")
        found += [each for entry in cut for each in _with_each_sign(entry)]
    return found


def _cut(part: Items, gaps_multiply: bool) -> list[Items]:
    """Items with no comma among them, cut where an entry ends. A gap before a digit always does."""
    starts = [0]
    for i, (before, item, after) in enumerate(neighbours(part)):
        may_start = not is_sign(item) or _is_own_sign(item, after)
        is_parted = starts_with_digit(item) or (may_start and not gaps_multiply)
        are_two_lists = before and is_list(before) and is_list(item)
        if are_two_lists or (item.gap and ends_a_value(before) and is_parted):
            starts.append(i)
    return [part[start:end] for start, end in zip(starts, [*starts[1:], len(part)])]


def _is_unclear(part: Items, cut: list[Items]) -> bool:
    """Whether the part could be cut in another way."""
    if _is_plain(part):  # "1 - 2" and "(1)(2)" may each be one entry or two.
        pairs = (pair for entry in cut for pair in pairwise(entry))
        return has_lone(part, "-") or any(all(isinstance(x, Bracket) for x in p) for p in pairs)
    # In "k - 1 2" and "1 + 2 k", gaps of one width stand inside an entry and between entries.
    starts = tuple(first for first, *_ in cut[1:] if first.gap == 1)
    return (has_lone(part, "-") and bool(starts)) or (has_lone(part, "+") and has_letters(starts))


def _is_plain(items: Items) -> bool:
    """Whether there are only numbers, with no letter, root or vector."""
    return not has_letters(items) and not any(map(is_list, items))


def _is_own_sign(item: Item, after: Item | None) -> bool:
    return is_sign(item, *SIGNS) and after is not None and not after.gap


def _refuse_decimal_commas(row: Items) -> None:
    """In "1,5 2" some numbers are parted by a gap, so the comma may be a decimal point."""
    text = source(*row)
    if re.search(r"[\w,] [-+]?[.\w]", text):
        for word in text.split():
            if re.search(r"\d,\d", word):
                raise ValueError(
                    f"{quoted(word.strip(','))} could be one number or two. Write decimals with a "
                    "point, and put a space between entries."
                )


def _with_each_sign(entry: Items) -> list[Items]:
    if any(map(is_list, entry)) or "±" not in (text := source(*entry)):
        return [entry]
    return [parse(text.replace("±", sign)) for sign in "+-"]


def gathered(items: Items) -> Items:
    """Bracketed rows in one more bracket, so that 1/5 [3 1] [1 2] divides both rows."""
    places = [i for i, item in enumerate(items) if is_list(item)]
    if len(places) < 2:
        return items
    start, end = places[0], places[-1]
    front, rows, last, back = items[:start], items[start:end], items[end], items[end + 1 :]
    if not all(isinstance(item, Bracket) or is_sign(item, *SEPARATORS) for item in rows):
        return items
    if isinstance(last, Script):
        return (*front, replace(last, base=Bracket("[", (*rows, last.base), "]")), *back)
    if isinstance(last, Ratio):
        return (*front, replace(last, top=(Bracket("[", (*rows, *last.top), "]"),)), *back)
    return (*front, Bracket("[", (*rows, last), "]"), *back)


def is_list(item: Item) -> bool:
    """Whether it is a vector or a matrix in brackets, perhaps transposed or divided."""
    match item:
        case Script():
            return is_list(item.base)
        case Ratio():
            return any(map(is_list, item.top))
        case Bracket():
            return item.open == "[" or any(_parts_two(*three) for three in neighbours(item.items))
    return False


def _parts_two(before: Item | None, item: Item, after: Item | None) -> bool:
    """Whether the item is a separator, or a number that only a gap parts from the one before."""
    is_number = starts_with_digit(item)
    if after and _is_own_sign(item, after):
        is_number = starts_with_digit(after) or isinstance(after, Bracket)
    return is_sign(item, *SEPARATORS) or (item.gap > 0 and ends_a_value(before) and is_number)


def has_lone(items: Items, *signs: str) -> bool:
    """Whether one of these signs stands between two values, with a gap on each side."""
    return any(
        is_sign(item, *signs) and ends_a_value(before) and item.gap and after and after.gap
        for before, item, after in neighbours(items)
    )


def has_letters(items: Items) -> bool:
    """Whether there is a letter or a root anywhere in them. The e of 1e3 does not count."""
    return bool(re.search(r"(?![eE][-+]?\d)[^\W\d_]|√", source(*items)))


def starts_with_digit(item: Item) -> bool:
    """As 3, 3/4 and 3^2 do."""
    match item:
        case Script():
            return starts_with_digit(item.base)
        case Ratio():
            return starts_with_digit(item.top[0])
    return isinstance(item, Token) and item.kind == "number"


def ends_a_value(item: Item | None) -> bool:
    """Whether a value can end with this item. It cannot end with a sign such as + or *."""
    return item is not None and (not is_sign(item) or is_sign(item, "%", "'"))


def neighbours(items: Items) -> Iterator[tuple[Item | None, Item, Item | None]]:
    """Each item, between the one before it and the one after it."""
    return zip((None, *items), items, (*items[1:], None))


def two_readings(items: Items, advice: str) -> ValueError:
    """The refusal of text that could mean two things."""
    return ValueError(f"{quoted(source(*items))} can be read in two ways. {advice}.")
