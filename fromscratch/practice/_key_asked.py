"""The key for a few named numbers or vectors, each of which has just one right value."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from fromscratch.notation.writer import text
from fromscratch.practice._key_entries import Entries, Value
from fromscratch.practice._key_parts import Parts
from fromscratch.practice.answers import Blanks, Part
from fromscratch.vector import Vector


class Asked(NamedTuple):
    """A value, the results of known slips with what to say, and `advice` for any other answer."""

    name: str
    right: Value
    slips: Sequence[tuple[Value, str]]
    advice: str


def all_of(*asked: Asked) -> Parts:
    """Each value must be right. The feedback is about the first one that is not."""
    keys = [Entries(each.name, each.right, each.slips) for each in asked]

    def test(**values: Any) -> str | None:
        for each, key in zip(asked, keys):
            if fault := key.fault(text(values[each.name])):
                if all(fault != words for _, words in each.slips):
                    fault += f" {each.advice}"
                return f"Check {each.name}. {fault}" if len(asked) > 1 else fault
        return None

    parts = [
        Part(name, "vector", columns=len(x)) if isinstance(x, Vector) else Part(name, "number")
        for name, x, _, _ in asked
    ]
    blanks = Blanks("", tuple(row for key in keys for row in key.blanks.rows))
    return Parts(parts, {each.name: each.right for each in asked}, test, blanks=blanks)
