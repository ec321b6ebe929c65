"""A verdict on one exercise, and the pieces that feedback is made of."""

from dataclasses import dataclass
from typing import Literal

from fromscratch.course.content.catalog import Exercise

Status = Literal["passed", "failed", "todo"]


class GraderError(OSError):
    """The grader or mypy failed. That says nothing about the answer, so there is no verdict."""


@dataclass(frozen=True)
class Result:
    """`mistakes` pairs each stable ID with its diagnosis. `only_types`: the values are right."""

    exercise: Exercise
    status: Status
    feedback: str = ""
    mistakes: tuple[tuple[str, str], ...] = ()
    only_types: bool = False

    @property
    def passed(self) -> bool:
        return self.status == "passed"

    def as_json(self) -> dict[str, str]:
        return {
            "name": self.exercise.name,
            "chapter": self.exercise.chapter,
            "path": self.exercise.path,
            "status": self.status,
            "feedback": self.feedback,
        }


def quote_line(source: str, number: int | None) -> str:
    """The learner's own line, ready to go under a message. Empty if there is no such line.

    >>> quote_line("a = 1\\nb = 2\\n", 2)
    '\\n    line 2: b = 2'
    """
    lines = source.split("\n")
    if number is None or not 1 <= number <= len(lines):
        return ""
    return f"\n    line {number}: {shorten(lines[number - 1].strip())}"


def shorten(text: str, limit: int = 400) -> str:
    return text if len(text) <= limit else text[:limit] + " ..."


def printable(text: str) -> str:
    r"""The text, with whatever would disturb a terminal or an encoder spelled out.

    >>> printable("\x1b[2J\n")
    '\\x1b[2J\n'
    """
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)
