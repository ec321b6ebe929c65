"""Recognising one of the exercise's known mistakes, by behaving as it does."""

import json
import math
from collections.abc import Callable
from functools import cache, cached_property
from typing import Any, NamedTuple

from fromscratch.course._checks import Mistake, Raises
from fromscratch.course._compare import agree, entries, kind, meets
from fromscratch.course._exam import Exam, Question, Trial
from fromscratch.course._feedback import show
from fromscratch.course._running import Outcome, Program
from fromscratch.course.catalog import Exercise
from fromscratch.course.diagnosis._failure import Finding


class Conduct(NamedTuple):
    """What a run did, in a form that JSON can hold."""

    value: Any
    error: str
    message: str
    changed: list[str]
    is_right: bool


class _Suspect(NamedTuple):
    findings: list[Finding]
    conduct: Callable[[int, int], Conduct | None]  # by the numbers of the check and the question


class KnownMistakes:
    """They are run as edits to the solution. Where that is withheld, a record stands in."""

    def __init__(self, exercise: Exercise, exam: Exam) -> None:
        self._exercise = exercise
        self._exam = exam

    def like(self, trials: list[Trial]) -> list[Finding]:
        """The first mistake that does what the learner's code did on every input so far."""
        trials = sorted(trials, key=lambda trial: not trial.failed)
        ours = [(trial.question, _conduct(trial.question, trial.outcome)) for trial in trials]
        return next((each.findings for each in self._suspects if self._fits(each, ours)), [])

    def record(self) -> str:
        sizes = [len(self._exam.questions(check)) for check in self._exam.checks]
        mistakes = [
            {
                "causes": [finding[:2] for finding in findings],
                "conduct": [[conduct(i, j) for j in range(n)] for i, n in enumerate(sizes)],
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
        return [_recorded(**each) for each in json.loads(record.read_bytes())["mistakes"]]

    def _live(self, mistake: Mistake) -> _Suspect:
        @cache
        def program() -> Program:
            return Program(mistake.apply(self._exercise.solution))

        @cache
        def conduct(i: int, j: int) -> Conduct:
            check = self._exam.checks[i]
            ask = self._exam.examples if j < len(check.examples) else self._exam.questions
            question = ask(check)[j]
            return _conduct(question, program().run(check, question.case))

        return _Suspect([Finding(*cause) for cause in mistake.causes], conduct)

    def _fits(self, suspect: _Suspect, runs: list[tuple[Question, Conduct]]) -> bool:
        has_evidence = False
        for question, ours in runs:
            theirs = suspect.conduct(self._exam.checks.index(question.check), question.number)
            if theirs is None:
                continue
            # On zeros or ties, one form of a mistake may divide by zero and another not.
            if not question.is_example and {ours.error, theirs.error} == {"", "ZeroDivisionError"}:
                continue
            if not _alike(ours, theirs, question):
                return False
            # That two answers crash says little, unless they crash in the same way.
            is_telling = isinstance(question.expected, Raises) or ours[1:3] == theirs[1:3]
            has_evidence |= is_telling and bool(theirs.changed or not theirs.is_right)
        return has_evidence


def _recorded(causes: list[list[str]], conduct: list[list[list[Any]]]) -> _Suspect:
    def look_up(i: int, j: int) -> Conduct | None:
        return Conduct(*conduct[i][j]) if j < len(conduct[i]) else None

    return _Suspect([Finding(name, text) for name, text in causes], look_up)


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
    message = "" if error is None or isinstance(error, ZeroDivisionError) else show(error)
    name = "" if error is None else type(error).__name__
    return Conduct(_plain(outcome.value), name, message, list(outcome.changed), is_right)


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
