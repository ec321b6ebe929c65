"""The text of a sum such as 3k^2/2 - k + 1. A product has no gap, since a gap parts entries."""

from collections.abc import Iterable

from fromscratch.formatting import short
from fromscratch.scalars import Number


def added(terms: Iterable[tuple[Number, str]]) -> str:
    """The sum of each weight times its name."""
    return " + ".join(_term(*term) for term in terms if term[0]).replace("+ -", "- ") or "0"


def _term(weight: Number, name: str) -> str:
    text = short(weight)
    if not name:
        return text
    if " " in text or "e" in text:
        return f"({text}){name}"
    top, slash, bottom = text.partition("/")
    if top in ("1", "-1"):
        top = top[:-1]
    return top + "*" * top.endswith("i") + name + slash + bottom
