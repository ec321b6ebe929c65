"""The key to a problem: the right answer in each of its guises, and the judge of other answers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from fromscratch.practice.answers import Blanks, Field, Form
from fromscratch.worked.typeset import Line


class Key(ABC):
    """Each kind of answer has its own. What a `fault` says is true of what was typed."""

    text: str
    line: Line
    values: tuple[tuple[float, ...], ...] | bool
    form: Form
    blanks: Blanks

    @abstractmethod
    def fault(self, text: str) -> str | None:
        """What is wrong with this answer, or None. Unreadable text is a ValueError."""


def fields(label: str, values: Iterable[float]) -> tuple[Field, ...]:
    """A field for each value, with its position in the place of {} in the label."""
    return tuple(Field(label.format(j), x) for j, x in enumerate(values, start=1))


def yes_or_no(label: str, truth: bool) -> Field:
    """A menu of two."""
    return Field(label, "yes" if truth else "no", ("yes", "no"))
