"""Recognising one of the exercise's known mistakes, by behaving as it does."""

import dis
import json
import math
from collections.abc import Callable
from functools import cache, cached_property
from typing import Any, NamedTuple

from fromscratch.course._checks import Mistake, Raises
from fromscratch.course.content.exercise import Exercise
from fromscratch.course.judge._compare import agree, entries, kind, meets
from fromscratch.course.judge.diagnosis._failure import Finding
from fromscratch.course.judge.exam import Exam, Question, Trial
from fromscratch.course.judge.feedback import show
from fromscratch.course.judge.running import MODULE, Outcome, Program


class Conduct(NamedTuple):
    """What a run did, in a form that JSON can hold."""

    value: Any
    error: str
    message: str
    changed: list[str]
    is_right: bool


class _Suspect(NamedTuple):
    findings: list[Finding]
    conduct: Callable[[Question], Conduct | None]


class KnownMistakes:
    """They are run as edits to the solution. Where that is withheld, a record stands in."""

    def __init__(self, exercise: Exercise, exam: Exam) -> None:
        self._exercise = exercise
        self._exam = exam

    def like(self, shown: Trial, trials: list[Trial]) -> list[Finding]:
        """The first mistake that does what the learner's code did, on every input so far."""
        # The failures come first, because they rule a mistake out soonest.
        trials = [shown, *sorted(trials, key=lambda trial: not trial.failed)]
        runs = [(each.question, _conduct(each.question, each.outcome)) for each in trials]
        return next((each.findings for each in self._suspects if _fits(each, runs)), [])

    def record(self) -> str:
        asked = [self._exam.questions(check) for check in self._exam.checks]
        mistakes = [
            {
                "causes": [finding[:2] for finding in findings],
                "conduct": [list(map(conduct, questions)) for questions in asked],
            }
            for findings, conduct in self._suspects
        ]
        return json.dumps({"format_version": 1, "mistakes": mistakes})

    @cached_property
    def _suspects(self) -> list[_Suspect]:
        if self._exercise.solution:
            return [self._live(mistake) for mistake in self._exam.mistakes]
        record = self._exercise.checks.with_suffix(".json")
        if not record.exists():
            return []
        return [self._recorded(**each) for each in json.loads(record.read_bytes())["mistakes"]]

    def _live(self, mistake: Mistake) -> _Suspect:
        program = cache(lambda: Program(mistake.apply(self._exercise.solution)))
        seen: dict[object, Conduct] = {}

        def conduct(question: Question) -> Conduct:
            check, case, _, number = question
            if (key := (check, number, repr(case))) not in seen:
                seen[key] = _conduct(question, program().run(check, case))
            return seen[key]

        return _Suspect([Finding(c.id, c.text, kind=c.kind) for c in mistake.causes], conduct)

    def _recorded(self, causes: list[list[str]], conduct: list[list[list[Any]]]) -> _Suspect:
        def look_up(question: Question) -> Conduct | None:
            runs = conduct[self._exam.checks.index(question.check)]
            return Conduct(*runs[question.number]) if question.number < len(runs) else None

        findings = [Finding(name, text, kind="misconception") for name, text in causes]
        return _Suspect(findings, look_up)


def _fits(suspect: _Suspect, runs: list[tuple[Question, Conduct]]) -> bool:
    """The first run is the one that the learner is shown, and the mistake must go wrong on it."""
    has_evidence = False
    for i, (question, ours) in enumerate(runs):
        theirs = suspect.conduct(question)
        if i == 0 and (theirs is None or (theirs.is_right and not theirs.changed)):
            return False
        # On zeros or ties, one form of a mistake may divide by zero and another not.
        is_spare = i > 0 and not question.is_example
        if theirs is None or (is_spare and {ours.error, theirs.error} == {"", "ZeroDivisionError"}):
            continue
        if not _alike(ours, theirs, question):
            return False
        # That two answers crash says little, unless they crash in the same way.
        is_telling = isinstance(question.expected, Raises) or ours[1:3] == theirs[1:3]
        has_evidence |= is_telling and bool(theirs.changed or not theirs.is_right)
    return has_evidence


def _alike(ours: Conduct, theirs: Conduct, question: Question) -> bool:
    if bool(ours.error) != bool(theirs.error) or set(theirs.changed) - set(ours.changed):
        return False
    refuse_alike = (ours.error, ours.is_right) == (theirs.error, theirs.is_right)
    if isinstance(question.expected, Raises) and not refuse_alike:
        return False
    return bool(ours.error) or agree(ours.value, theirs.value, question.check)


def _conduct(question: Question, outcome: Outcome) -> Conduct:
    error = outcome.error
    is_right = meets(outcome, question.expected, question.check)
    is_worded_freely = error is None or isinstance(error, ZeroDivisionError) or _is_own(error)
    message = "" if is_worded_freely else show(error)
    name = "" if error is None else type(error).__name__
    return Conduct(_plain(outcome.value), name, message, list(outcome.changed), is_right)


def _is_own(error: BaseException) -> bool:
    """Whether it comes from a `raise` in the answer itself, which may use any words."""
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    if last is None or last.tb_frame.f_globals.get("__name__") != MODULE:
        return False
    return dis.opname[last.tb_frame.f_code.co_code[last.tb_lasti]] == "RAISE_VARARGS"


def _plain(value: Any) -> Any:
    if kind(value) == "a number":
        try:
            return float(value)
        except OverflowError:
            return math.inf
    if isinstance(value, dict):
        return {show(key): _plain(item) for key, item in value.items()}
    items = entries(value)
    return show(value, digits=17) if items is None else [kind(value), *map(_plain, items)]
