"""A verdict on one exercise, and the pieces that feedback is made of."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from fromscratch.course.content.exercise import Exercise

Status = Literal["passed", "failed", "todo"]
# A misconception is one of an exercise's own known mistakes. The others occur in any exercise.
Kind = Literal["misconception", "slip", "types", "rule", "limit"]


class GraderError(OSError):
    """The grader or mypy failed. That says nothing about the answer, so there is no verdict."""


class Cause(NamedTuple):
    """Why an answer is wrong. The ID stays the same when the words change.

    `text` is for the learner, and may quote their code. `title` is for a report on a class: it is
    true of every answer that has it, and quotes nothing. Slips of one family share a title.
    Both start in lower case, to follow a label such as "Likely cause:".
    """

    id: str
    text: str
    kind: Kind
    title: str

    @classmethod
    def plain(cls, id: str, kind: Kind, text: str) -> "Cause":
        """A cause whose text is the same for every answer, and so serves as its title."""
        return cls(id, text, kind, text)


SIGNATURE = Cause.plain(
    "types:signature", "types", "the stub's type annotations or defaults were changed."
)
TOO_LONG = Cause.plain("limit:time", "limit", "the code took too long, as in an endless loop.")
TOO_LARGE = Cause.plain("limit:memory", "limit", "the code ran out of memory.")


class Verdict(NamedTuple):
    """The status of the values, a paragraph for each problem, and the causes that those name.

    An answer whose values passed has one kind of problem left: a signature that is not the stub's.
    """

    status: Status
    problems: list[str]
    mistakes: tuple[Cause, ...] = ()


@dataclass(frozen=True)
class Result:
    """The feedback on an answer that passed is empty, or holds tips.

    `mistakes` has the causes that the feedback names. `only_types`: the values are right.
    `needs_python` is a version, such as "3.12", if this Python is too old to judge the answer.
    """

    exercise: Exercise
    status: Status
    feedback: str = ""
    mistakes: tuple[Cause, ...] = ()
    only_types: bool = False
    needs_python: str = ""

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
