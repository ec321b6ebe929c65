"""What a diagnosis starts from, and what it ends with."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from fromscratch.course._checks import Check
from fromscratch.course.judge.diagnosis._code import Code
from fromscratch.course.judge.diagnosis._titles import title
from fromscratch.course.judge.exam import Exam, Trial
from fromscratch.course.judge.running import Program
from fromscratch.course.result import Cause, Kind


class Finding(NamedTuple):
    """A cause, in words that follow "Likely cause:", and the learner's line if it has one."""

    id: str
    text: str
    line: int | None = None
    kind: Kind = "slip"

    @property
    def cause(self) -> Cause:
        if self.kind == "misconception":
            return Cause.plain(self.id, self.kind, self.text)
        return Cause(self.id, self.text, self.kind, title(self.id))


@dataclass
class Failure:
    """A wrong answer, all its runs so far, and the failing run that the learner is shown."""

    source: str
    program: Program
    exam: Exam
    trials: list[Trial]
    shown: Trial
    solution: str  # Empty where it is withheld.
    given: set[int]  # The lines of the functions that came with the stub, ready to use.

    @property
    def check(self) -> Check:
        return self.shown.question.check

    @property
    def latest(self) -> list[Trial]:
        """The runs of the check that failed."""
        return [trial for trial in self.trials if trial.question.check is self.check]

    @cached_property
    def code(self) -> Code:
        return Code(self.source)
