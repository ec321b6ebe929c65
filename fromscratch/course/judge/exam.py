"""An exercise's checks as questions with known answers, and an answer's attempts at them."""

import copy
from typing import Any, NamedTuple

from fromscratch.course._checks import Case, Check, Mistake
from fromscratch.course.content.exercise import Exercise
from fromscratch.course.judge import _search
from fromscratch.course.judge._compare import meets, size
from fromscratch.course.judge._spy import Spy
from fromscratch.course.judge.running import Outcome, Program, Stuck

_INPUTS_PER_EXERCISE = 30
_FEWEST_INPUTS_PER_CHECK = 8


class Question(NamedTuple):
    """One input of a check, and the right result. `number` counts the examples first."""

    check: Check
    case: Case
    expected: Any
    number: int

    @property
    def is_example(self) -> bool:
        return self.number < len(self.check.examples)

    def is_met_by(self, outcome: Outcome) -> bool:
        """A right result, with the inputs left as they were."""
        return not outcome.changed and meets(outcome, self.expected, self.check)


class Trial(NamedTuple):
    """The learner's run on one question."""

    question: Question
    outcome: Outcome
    failed: bool

    @property
    def size(self) -> int:
        return size(self.question.case)


def read_checks(exercise: Exercise) -> dict[str, Any]:
    """The names that an exercise's checks file defines."""
    names: dict[str, Any] = {"__name__": "checks"}
    exec(compile(exercise.checks.read_bytes(), exercise.checks, "exec"), names)
    return names


class Exam:
    """Makes each question when it is first needed, and keeps it for the next answer."""

    def __init__(self, exercise: Exercise, generate: bool) -> None:
        names = read_checks(exercise)
        self.checks: list[Check] = names["CHECKS"]
        self.mistakes: list[Mistake] = names["MISTAKES"]
        if not self.checks or not all(check.examples for check in self.checks):
            raise ValueError(f"{exercise.checks.name} needs a check, and an example for each")
        self.spy = Spy(names.get("FORBIDDEN", ()), exercise.needs)
        generating = sum(check.inputs is not None for check in self.checks)
        self._count = max(_FEWEST_INPUTS_PER_CHECK, _INPUTS_PER_EXERCISE // max(generating, 1))
        self._generate = generate
        self._examples: dict[Check, list[Question]] = {}
        self._generated: dict[Check, list[Question]] = {}

    def examples(self, check: Check) -> list[Question]:
        if check not in self._examples:
            self._examples[check] = [_ask(check, *each) for each in enumerate(check.examples)]
        return self._examples[check]

    def generated(self, check: Check) -> list[Question]:
        if check.inputs is None or not self._generate:
            return []
        if check not in self._generated:
            cases = enumerate(_search.generate(check.inputs, self._count), len(check.examples))
            self._generated[check] = [_ask(check, *each) for each in cases]
        return self._generated[check]

    def questions(self, check: Check) -> list[Question]:
        return self.examples(check) + self.generated(check)

    def attempt(self, program: Program, question: Question) -> Trial:
        outcome = self.spy.run(program, question.check, question.case)
        return Trial(question, outcome, not question.is_met_by(outcome))

    def smallest_failure(self, program: Program, failures: list[Trial]) -> Trial:
        """Examples are chosen to be easy to follow, so one of them wins a tie."""
        smallest = min(failures, key=lambda trial: trial.size)
        check, _, _, number = smallest.question
        if check.inputs is None or smallest.question.is_example:
            return smallest

        def fails(case: Case) -> bool:
            nonlocal smallest
            if isinstance(smallest.outcome.error, Stuck):  # Each further try could take as long.
                return False
            trial = self.attempt(program, _ask(check, number, case))
            if isinstance(trial.outcome.error, Stuck) or (
                trial.failed and trial.size <= smallest.size
            ):
                smallest = trial
            return trial.failed

        _search.shrink(check.inputs, self._count, fails)
        return smallest


def known_mistakes(exercise: Exercise) -> list[tuple[Mistake, str]]:
    """Each known mistake, with the source of its wrong answer."""
    mistakes = read_checks(exercise)["MISTAKES"]
    return [(each, each.apply(exercise.solution)) for each in mistakes]


def _ask(check: Check, number: int, case: Case) -> Question:
    return Question(check, case, check.expect(*copy.deepcopy(case)), number)
