"""Judging how an answer behaves: is it right, and if not, which known mistake does it act like?"""

import copy
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from fromscratch import Vector
from fromscratch.course import _search, _signatures
from fromscratch.course._checks import Case, Check, Mistake, Raises
from fromscratch.course._compare import agree, meets, size
from fromscratch.course._feedback import (
    describe_failure,
    describe_loading,
    describe_unwritten,
    show,
)
from fromscratch.course._running import LEARNER, MODULE, Outcome, Program
from fromscratch.course._spy import Spy, line_that_changes
from fromscratch.course._verdict import Cause, Verdict
from fromscratch.course.catalog import Exercise
from fromscratch.course.result import quote_line

_INPUTS_PER_EXERCISE = 30
_FEWEST_INPUTS_PER_CHECK = 8
_SIGNATURE = Cause("types:signature", "the stub's type annotations or defaults were changed.")


class Trial(NamedTuple):
    """The learner's run on one input, beside the right result."""

    check: Check
    outcome: Outcome
    expected: object

    @property
    def failed(self) -> bool:
        return _fails(self.outcome, self.expected, self.check)

    @property
    def size(self) -> int:
        return size(self.outcome.case)


def read_checks(exercise: Exercise) -> dict[str, Any]:
    """The names that an exercise's checks file defines."""
    names: dict[str, Any] = {"__name__": "checks"}
    exec(compile(exercise.checks.read_bytes(), exercise.checks, "exec"), names)
    return names


class Judge:
    """Holds one exercise's checks, and the inputs that it has generated for them."""

    def __init__(self, exercise: Exercise) -> None:
        names = read_checks(exercise)
        self._exercise = exercise
        self._checks: list[Check] = names["CHECKS"]
        self._mistakes: list[Mistake] = names["MISTAKES"]
        if not self._checks or not all(check.examples for check in self._checks):
            raise ValueError(f"{exercise.checks.name} needs a check, and an example for each")
        self._spy = Spy(names.get("FORBIDDEN", ()), exercise.needs)
        generating = sum(check.inputs is not None for check in self._checks)
        self._count = max(_FEWEST_INPUTS_PER_CHECK, _INPUTS_PER_EXERCISE // max(generating, 1))
        self._generated: dict[Check, list[Case]] = {}
        self._required = _signatures.required(exercise.stub)

    def verdict(self, source: str) -> Verdict:
        """The status, one paragraph for each problem, and the causes that they name."""
        with self._spy.watching_builtins():
            return self._verdict(source)

    def _verdict(self, source: str) -> Verdict:
        program = Program(source, LEARNER)
        if isinstance(program.loading.error, NotImplementedError):
            return Verdict("todo", [describe_unwritten(program.loading, source)])
        if program.loading.error is not None:
            return Verdict("failed", [describe_loading(program.loading, source)])
        for name, line in self._required.items():
            function = _signatures.look_up(program.names, name)
            if function is None:
                missing = f"Your file does not define {name}. The checks call it by that name:"
                return Verdict("failed", [f"{missing}\n    {line}"])
            if getattr(function, "__module__", None) != MODULE:
                refusal = f"Using a ready-made {name} is not allowed: define your own."
                return Verdict("failed", [f"{refusal}\n    {line}"])
        status, problems, mistakes = self._behaviour(program, source)
        for name, line in self._required.items():
            if status != "todo" and not _signatures.keeps_signature(
                name, program.names, self._solution.names
            ):
                status = "failed"
                problems.append(f"Keep the stub's type annotations and defaults:\n    {line}")
                mistakes += () if _SIGNATURE in mistakes else (_SIGNATURE,)
        return Verdict(status, problems, mistakes)

    @cached_property
    def _solution(self) -> Program:
        return Program(self._exercise.solution or self._exercise.stub)

    def _behaviour(self, program: Program, source: str) -> Verdict:
        trials: list[Trial] = []
        for check in self._checks:
            for case in self.cases(check):
                trial = self._try(program, check, case)
                if isinstance(trial.outcome.error, NotImplementedError):
                    return Verdict("todo", [describe_unwritten(trial.outcome, source)])
                if trial.outcome.borrowed:
                    what, line = trial.outcome.borrowed
                    refusal = (
                        f"Calling {what} is not allowed: this exercise is to build it yourself."
                    )
                    return Verdict("failed", [refusal + quote_line(source, line)])
                trials.append(trial)
            if any(trial.failed for trial in trials if trial.check is check):
                worst = self._smallest_failure(program, [t for t in trials if t.check is check])
                if worst.outcome.changed:
                    worst.outcome.line = line_that_changes(program, check, worst.outcome.case)
                problems = [describe_failure(worst.outcome, worst.expected, source)]
                if causes := self._diagnose(trials):
                    problems.append("Likely cause: " + "\nAlso, ".join(c.text for c in causes))
                return Verdict("failed", problems, causes)
        return Verdict("passed", [])

    def cases(self, check: Check) -> Iterator[Case]:
        """The examples, then the generated inputs."""
        yield from check.examples
        if check.inputs is not None:
            if check not in self._generated:
                self._generated[check] = _search.generate(check.inputs, self._count)
            yield from self._generated[check]

    def _try(self, program: Program, check: Check, case: Case) -> Trial:
        expected = check.expect(*copy.deepcopy(case))
        return Trial(check, self._spy.run(program, check, case), expected)

    def _smallest_failure(self, program: Program, trials: list[Trial]) -> Trial:
        """Examples are chosen to be easy to follow, so one of them wins a tie."""
        check = trials[0].check
        smallest = min((trial for trial in trials if trial.failed), key=lambda trial: trial.size)
        if check.inputs is None or any(smallest.outcome.case is case for case in check.examples):
            return smallest

        def fails(case: Case) -> bool:
            nonlocal smallest
            trial = self._try(program, check, case)
            if trial.failed and trial.size <= smallest.size:
                smallest = trial
            return trial.failed

        _search.shrink(check.inputs, self._count, fails)
        return smallest

    def _diagnose(self, trials: list[Trial]) -> tuple[Cause, ...]:
        """Name a mistake only if it does what the learner's code did on every input so far."""
        for mistake in self._mistakes if self._exercise.solution else ():
            known = Program(mistake.apply(self._exercise.solution))
            if _behaves_like(known, trials):
                return mistake.causes
        latest = [trial for trial in trials if trial.check is trials[-1].check]
        results = {show(trial.outcome.value) for trial in latest}
        answered = all(trial.outcome.value is not None for trial in latest)
        if answered and len(results) == 1 and len({show(t.expected) for t in latest}) > 2:
            return (
                Cause(
                    "relation:constant", "your code gives the same answer whatever the input is."
                ),
            )
        if any(all(_is_rounded(trial, digits) for trial in latest) for digits in range(1, 7)):
            advice = "the result is rounded. Keep all the digits, and round only when printing."
            return (Cause("relation:rounded", advice),)
        return ()


def _is_rounded(trial: Trial, digits: int) -> bool:
    actual, expected = trial.outcome.value, trial.expected
    if isinstance(actual, float) and isinstance(expected, float | int):
        actual, expected = Vector(actual), Vector(expected)
    if not (isinstance(actual, Vector) and isinstance(expected, Vector)):
        return False
    is_short = all(round(entry, digits) == entry for entry in actual)
    is_near = actual.is_close(expected, abs_tol=0.51 * 10**-digits)
    return is_short and is_near and trial.check.absolute > 0 and not trial.outcome.changed


def _fails(outcome: Outcome, expected: object, check: Check) -> bool:
    return bool(outcome.changed) or not meets(outcome, expected, check)


def _gist(error: BaseException | None) -> str:
    """That two answers crash says little, unless they crash in the same way."""
    return "divides by zero" if isinstance(error, ZeroDivisionError) else repr(error)


def _behaves_like(known: Program, trials: list[Trial]) -> bool:
    has_evidence = False
    for check, ours, expected in reversed(trials):
        theirs = known.run(check, ours.case)
        if (ours.error is None) != (theirs.error is None) or theirs.changed.keys() - ours.changed:
            return False
        if ours.error is None and not agree(ours.value, theirs.value, check):
            return False
        if isinstance(expected, Raises) and (
            type(ours.error) is not type(theirs.error)
            or meets(ours, expected, check) != meets(theirs, expected, check)
        ):
            return False
        is_telling = isinstance(expected, Raises) or _gist(ours.error) == _gist(theirs.error)
        has_evidence |= is_telling and _fails(theirs, expected, check)
    return has_evidence
