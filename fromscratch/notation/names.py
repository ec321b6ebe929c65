"""The names in an answer, and what each is said to be.

>>> from fromscratch.notation.grammar import parse
>>> [(names, source(*value)) for names, value in equations(parse("{a = b = 2, det A = 1 2}"))]
[(['a', 'b'], '2,'), (['det A'], '1 2')]
"""

import re
from typing import NamedTuple

from fromscratch.notation.grammar import Bracket, Item, Items, Script, is_sign, source, split
from fromscratch.notation.layout import SEPARATORS
from fromscratch.notation.tokens import Token, quoted


class Equation(NamedTuple):
    """A value, and the names before it. Both `a = b = 2` and `(a, b) = (2, 3)` have two."""

    names: list[str]
    value: Items


def equations(items: Items) -> list[Equation]:
    """The equations in order. Text with no equals sign is one value with no names."""
    match items:
        case [Bracket(items=inner)] if len(split(inner, "=")) > 1:
            return equations(inner)
    first, *rest = split(items, "=")
    if not rest:
        return [Equation([], items)]
    value, name = _value_and_name(first)
    if all(map(_is_name, split(first, ","))):  # As in x, y = 3, 1.
        value, name = (), first
    found, names = [Equation([], value)] if value else [], _names(name)
    for between in rest[:-1]:
        value, name = _value_and_name(between)
        if value:
            found.append(Equation(names, value))
        is_chain = not value and all(map(_is_unknown, names + _names(name)))
        names = names + _names(name) if is_chain and len(_names(name)) == 1 else _names(name)
    last = equations(rest[-1])  # The name may stand for a whole set, as in B = {v = ..., w = ...}.
    return found + (last if last[0].names else [Equation(names, rest[-1])])


def _value_and_name(items: Items) -> tuple[Items, Items]:
    """What stands between two equals signs. The name follows a separator, or else a gap."""
    after_separators = [i + 1 for i, item in enumerate(items) if is_sign(item, *SEPARATORS)]
    gaps = [i for i, item in enumerate(items) if item.gap]
    for start in after_separators[-1:] or [0, *gaps[-1:]]:
        is_in_a_term = start and not after_separators and is_sign(items[start - 1], "+", "-", "*")
        if _is_name(items[start:]) and not is_in_a_term:
            return items[:start], items[start:]
    raise ValueError(f"{quoted(source(*items))} stands before =, but it is not a name such as x1")


def _is_name(items: Items) -> bool:
    """As x1, A^-1, det(3A), |A|, ∇J, [v]_B and (x, y) are."""
    return bool(items) and all(map(_is_in_a_name, items))


def _is_in_a_name(item: Item) -> bool:
    match item:
        case Script():
            return _is_in_a_name(item.base)
        case Bracket():
            has_numbers = re.search(r"\b\d", source(item)) and not re.search("[A-Z]", source(item))
            return bool(item.items) and not has_numbers
    return is_sign(item, "|", "'", "∇") or (isinstance(item, Token) and item.kind == "name")


def _names(name: Items) -> list[str]:
    match name:
        case [Bracket(items=inner)] | [Script(base=Bracket(items=inner), sign="^")]:
            name = inner
    return [source(*each) for each in split(name, *SEPARATORS)]


def _is_unknown(name: str) -> bool:
    """As x and lambda2 are. In `rank = r = 2`, the names only say the same thing twice."""
    return bool(re.fullmatch(r"[a-z]|[^\W\d]+\d+", name))
