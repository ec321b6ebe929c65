"""Recognising one of the exercise's known mistakes, by behaving as it does."""

import dis
import itertools
import json
import math
from collections.abc import Callable
from contextlib import suppress
from functools import cache, cached_property
from typing import Any, NamedTuple

from fromscratch.course._checks import Mistake, Raises
from fromscratch.course.content.catalog import Exercise
from fromscratch.course.judge._compare import agree, entries, kind, meets
from fromscratch.course.judge.diagnosis._failure import Finding
from fromscratch.course.judge.exam import Exam, Question, Trial
from fromscratch.course.judge.feedback import show
from fromscratch.course.judge.running import MODULE, Outcome, Program

_BEYOND_CHANCE = 3  # So many different wrong results are not shared by accident.
_TWO = Finding(
    "relation:two-mistakes",
    "two mistakes come together. The words above treat each as if it were the only one.",
)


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
        ours = _runs(trials)
        return next((each.findings for each in self._suspects if self._fits(each, ours)), [])

    def like_two(self, trials: list[Trial]) -> list[Finding]:
        """Two mistakes that do so together. If several pairs do, only what they all share."""
        ours = _runs(trials)
        if not self._exercise.solution or len(_wrong_numbers(ours)) < _BEYOND_CHANCE:
            return []
        fitting = [pair.findings for pair in self._pairs if self._fits(pair, ours)]
        shared = [each for pair in fitting[:1] for each in pair if all(each in p for p in fitting)]
        return [*shared, _TWO] if shared else []

    def mostly_like(self, trials: list[Trial]) -> list[Finding]:
        """The only mistake that gives most of the same wrong numbers.

        Two forms of one mistake often part at an edge, where one crashes and the other does not.
        """
        ours = _runs(trials)
        wrong = _wrong_numbers(ours)
        fitting = []
        for suspect in self._suspects:
            same = _wrong_numbers([run for run in ours if self._fits(suspect, [run])])
            if len(same) >= max(_BEYOND_CHANCE, 0.75 * len(wrong)):
                fitting.append(suspect.findings)
        return fitting[0] if len(fitting) == 1 else []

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

    @cached_property
    def _pairs(self) -> list[_Suspect]:
        pairs = []
        singles = [mistake for mistake in self._exam.mistakes if len(mistake.causes) == 1]
        for first, second in itertools.combinations(singles, 2):
            with suppress(ValueError):  # They change the same part of the solution.
                both = first.along_with(second)
                both.apply(self._exercise.solution)
                pairs.append(self._live(both))
        return pairs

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

        return _Suspect([Finding(c.id, c.text, kind=c.kind) for c in mistake.causes], conduct)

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


def _runs(trials: list[Trial]) -> list[tuple[Question, Conduct]]:
    """The failures first, because they rule a mistake out soonest."""
    trials = sorted(trials, key=lambda trial: not trial.failed)
    return [(trial.question, _conduct(trial.question, trial.outcome)) for trial in trials]


def _wrong_numbers(runs: list[tuple[Question, Conduct]]) -> set[str]:
    """The different wrong results, without those that are only a choice, such as True."""
    wrong = (ours.value for _, ours in runs if not ours.is_right and not ours.error)
    return {show(value) for value in wrong if not isinstance(value, str)}


def _recorded(causes: list[list[str]], conduct: list[list[list[Any]]]) -> _Suspect:
    def look_up(i: int, j: int) -> Conduct | None:
        return Conduct(*conduct[i][j]) if j < len(conduct[i]) else None

    return _Suspect([Finding(name, text, kind="misconception") for name, text in causes], look_up)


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
