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


def entries(row: Items, is_formula: bool = False) -> list[Items]:
    """The entries of a row with no bar. One with ± in it counts as two."""
    parts = [part for part in split(row, ",") if part]
    is_formula = is_formula or len(parts) > 1
    cut = [entry for part in parts for entry in _cut(part, is_formula)]
    if len(parts) > 1:
        _refuse_decimal_commas(row)
    return [each for entry in cut for each in _with_each_sign(entry)]


def _cut(part: Items, is_formula: bool) -> list[Items]:
    """Items with no comma among them, cut at the gaps that end an entry."""
    is_plain = not has_letters(part) and not any(map(is_list, part))
    gaps_multiply = not is_plain and (is_formula or any(map(is_list, part)))
    starts = [0]
    for i, (before, item, after) in enumerate(neighbours(part)):
        if before and is_list(before) and is_list(item):
            starts.append(i)
        elif item.gap and ends_a_value(before):
            is_own_sign = is_sign(item, *SIGNS) and after and not after.gap
            if starts_with_digit(item) or (
                not gaps_multiply and (is_own_sign or not is_sign(item))
            ):
                starts.append(i)
    # In "1 - 2" the minus may subtract, or belong to the 2. In "1 + 2 k", the k may be an entry.
    by_one_gap = [part[i] for i in starts[1:] if part[i].gap == 1]
    if (
        has_lone(part, "-") and (by_one_gap or (is_plain and not is_formula and len(starts) == 1))
    ) or (has_lone(part, "+") and not is_plain and not all(map(starts_with_digit, by_one_gap))):
        raise two_readings(part, "Put commas between the entries, or leave no gap inside one")
    return [part[start:end] for start, end in zip(starts, [*starts[1:], len(part)])]


def _refuse_decimal_commas(row: Items) -> None:
    """In "1,5 2" some numbers are parted by a gap, so the comma may be a decimal point."""
    text = source(*(item for item in row if not isinstance(item, Bracket)))
    if not any(map(is_list, row)) and re.search(r"[\d,] [-+]?[.\d]", text):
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
    front, (*rows, last), back = (
        items[: places[0]],
        items[places[0] : places[-1] + 1],
        items[places[-1] + 1 :],
    )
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
    number = after if is_sign(item, *SIGNS) and after and not after.gap else item
    is_next = item.gap and ends_a_value(before) and starts_with_digit(number)
    return is_sign(item, *SEPARATORS) or bool(is_next)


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
