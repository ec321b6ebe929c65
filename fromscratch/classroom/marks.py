"""What a student earned for each exercise and problem, and why."""

import json
import sys
from collections.abc import Sequence
from typing import Literal, NamedTuple

from fromscratch._text import printable
from fromscratch.classroom._choice import RULE, Choice, Work
from fromscratch.classroom._examples import example
from fromscratch.classroom.submissions import Submission
from fromscratch.course.content.assignment import Assignment
from fromscratch.course.result import Cause, Result

Outcome = Literal[
    "passed", "types", "failed", "not started", "missing", "unreadable", "too new", "unseen"
]

OUTCOMES: dict[Outcome, str] = {
    "passed": "passed",
    "types": "only the types are wrong",
    "failed": "failed",
    "not started": "not finished",
    "missing": "missing",
    "unreadable": "unreadable",
    "too new": "needs a later Python",
    "unseen": "not in the student's copy",
}


class Mark(NamedTuple):
    """`exercise` names an exercise or a problem.

    `example` is the code that made the `mistakes`, cut down for the class report.
    """

    exercise: str
    outcome: Outcome
    points: float
    max_points: float
    feedback: str
    mistakes: Sequence[Cause] = ()
    example: str = ""

    @property
    def is_open(self) -> bool:
        """This Python could not judge the answer. Its points are not 0: they are not known."""
        return self.outcome == "too new"


class Marks(NamedTuple):
    """One submission's. `problem` says what kept all or some of its work from being graded.

    `seed` gave the student their problems.
    """

    marks: list[Mark]
    problem: str
    seed: int | None = None

    @property
    def score(self) -> float:
        return sum(mark.points for mark in self.marks)

    @property
    def max_score(self) -> float:
        return sum(mark.max_points for mark in self.marks)

    @property
    def was_graded(self) -> bool:
        return any(mark.outcome not in {"missing", "unreadable", "unseen"} for mark in self.marks)

    @property
    def is_open(self) -> bool:
        return any(mark.is_open for mark in self.marks)

    @property
    def has_a_score(self) -> bool:
        return self.was_graded and not self.is_open

    @property
    def remark(self) -> str:
        """Where the points were lost, in a line."""
        if not self.was_graded:
            return self.problem
        lost = {
            words: [mark.exercise for mark in self.marks if mark.outcome == outcome]
            for outcome, words in OUTCOMES.items()
            if outcome != "passed"
        }
        return "; ".join(f"{words}: {some(names)}" for words, names in lost.items() if names)

    def as_json(self) -> str:
        return json.dumps(self)

    @classmethod
    def from_json(cls, text: str) -> "Marks":
        marks, problem, *_ = json.loads(text)
        marks = [Mark(*mark) for mark in marks]
        return cls([m._replace(mistakes=[Cause(*c) for c in m.mistakes]) for m in marks], problem)


Graded = Sequence[tuple[Submission, Marks]]


def mark(choice: Choice, result: Result | None, work: Work, assignment: Assignment) -> Mark:
    """`result` is the grader's verdict on the chosen file, if there is one that can be read."""
    name, worth = choice.exercise.name, assignment.points[choice.exercise]
    if result is None:
        outcome, feedback = _why_there_is_no_answer(choice, work)
        return Mark(name, outcome, 0, worth, printable(feedback))
    feedback = "\n\n".join(filter(None, [result.feedback, printable(_which_file(choice))]))
    if result.needs_python:
        return Mark(name, "too new", 0, worth, feedback)
    if result.passed:
        return Mark(name, "passed", worth, worth, feedback)
    if result.status == "todo":
        return Mark(name, "not started", 0, worth, feedback)
    points = assignment.score(result)
    outcome = "types" if result.only_types else "failed"
    code = example(choice.files[0].source, choice.exercise)
    return Mark(name, outcome, points, worth, feedback, result.mistakes, code)


def problem_of(work: Work, marks: Sequence[Mark] = (), notes: Sequence[str] = ()) -> str:
    """What a teacher may want to look into by hand."""
    chosen = [choice.files[0] for choice in work.choices if choice.files] + [*work.sheets]
    faults = [*work.faults, *(f"{f.path} cannot be read: {f.fault}" for f in chosen if f.fault)]
    faults += notes
    if too_new := [mark.exercise for mark in marks if mark.is_open]:
        python = "{}.{}".format(*sys.version_info)
        faults.insert(0, f"Python {python} is too old to grade the answer to {some(too_new)}")
    if faults or chosen:
        return printable("; ".join(faults[:5]))
    held = f"It holds {some(work.names)}" if work.names else "It holds no file to grade"
    return printable(f"no file answers these {'exercises' if work.choices else 'problems'}. {held}")


def as_number(points: float) -> float:
    """Rounded to hundredths, and an int if it is whole.

    >>> as_number(2.0), as_number(2 / 3)
    (2, 0.67)
    """
    return int(points) if points == int(points) else round(points, 2)


def _why_there_is_no_answer(choice: Choice, work: Work) -> tuple[Outcome, str]:
    if choice.files:
        return "unreadable", f"{choice.files[0].path} cannot be read: {choice.files[0].fault}."
    if work.faults:
        return "unreadable", f"No answer could be found, because {'; '.join(work.faults)}."
    name = choice.exercise.name
    return "missing", f"No answer to this exercise was found. Hand it in as {name}.py."


def _which_file(choice: Choice) -> str:
    chosen, *others = choice.files
    if others:
        rest = some([other.path for other in others])
        return f"Graded {chosen.path}, and not {rest}. The rule: {RULE}."
    return "" if chosen.parts[-1] == f"{choice.exercise.name}.py" else f"Graded {chosen.path}."


def some(names: Sequence[str], most: int = 8) -> str:
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more
