"""The key for a deduction whose answer is a few numbers with names."""

from collections.abc import Mapping, Sequence
from typing import Any

from fromscratch.notation import writer
from fromscratch.practice._key_parts import Parts
from fromscratch.practice.answers import Blanks, Field, Part
from fromscratch.scalars import Scalar
from fromscratch.vector import Vector


def named_numbers(
    right: Mapping[str, Scalar], slips: Sequence[tuple[str, Scalar, str]] = ()
) -> Parts:
    """A slip is a name, the wrong value that it gives, and what to say."""

    def test(**values: Any) -> str | None:
        for name, value in right.items():
            if values[name] != value:
                known = [
                    words for each, slip, words in slips if (each, slip) == (name, values[name])
                ]
                return " ".join([f"{name} is not {writer.text(values[name])}.", *known[:1]])
        return None

    blanks = Blanks("", (tuple(map(Field, right, Vector.of(right.values()).exact())),))
    return Parts([Part(name, "number") for name in right], right, test, blanks=blanks)
