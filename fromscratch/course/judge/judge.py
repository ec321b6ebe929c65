"""Judging how an answer behaves: is it right, and if not, why not?"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from types import FrameType

from fromscratch.course._checks import Case, Check
from fromscratch.course.content.exercise import Exercise
from fromscratch.course.judge import _signatures
from fromscratch.course.judge._spy import line_that_changes
from fromscratch.course.judge.diagnosis import Failure, Finding, KnownMistakes, diagnose, structure
from fromscratch.course.judge.exam import Exam, Question, Trial
from fromscratch.course.judge.feedback import (
    describe_failure,
    describe_loading,
    describe_stop,
    describe_unwritten,
)
from fromscratch.course.judge.running import (
    LEARNER,
    MODULE,
    Outcome,
    Program,
    Stuck,
    Trace,
    learners_line,
)
from fromscratch.course.result import SIGNATURE, TOO_LONG, Cause, Verdict, quote_line

_BORROWED = Cause.plain(
    "rule:borrowed", "rule", "the answer calls the very thing that it is meant to build."
)


class Judge:
    """Gives verdicts on answers to one exercise. Without `generate`, it asks only the examples."""

    def __init__(self, exercise: Exercise, *, generate: bool = True) -> None:
        self._exercise = exercise
        self._exam = Exam(exercise, generate)
        self._known = KnownMistakes(exercise, self._exam)
        self._required = _signatures.required(exercise.stub)

    def cases(self, check: Check) -> list[Case]:
        """The examples, then the generated inputs."""
        return [question.case for question in self._exam.questions(check)]

    def record(self) -> str:
        """What each known mistake does, as JSON, for a judge that will not have the solution."""
        return self._known.record()

    def verdict(self, source: str) -> Verdict:
        """The status, one paragraph for each problem, and the causes that they name."""
        with self._exam.spy.watching_builtins():
            program = Program(source, LEARNER)
            if refusal := self._unfit(program, source):
                return refusal
            status, problems, causes = self._behaviour(program, source)
            changed = [] if status == "todo" else self._changed_signatures(program, source)
        return Verdict(status, problems + changed, (*causes, SIGNATURE) if changed else causes)

    def rehearse(self, source: str, trace: Trace) -> None:
        """Run the source on every input, for the trace function to watch."""
        program = Program(source, LEARNER, trace=trace)
        for question in self._questions([]):
            program.run(question.check, question.case, trace)

    def _unfit(self, program: Program, source: str) -> Verdict | None:
        """The verdict, if the file does not load or lacks something that the checks call."""
        loading = program.loading
        if isinstance(loading.error, NotImplementedError):
            return _unwritten(loading, source)
        if loading.error is not None:
            findings = structure.why_not_loaded(loading, source, self._exam.spy)
            return _failed(describe_loading(loading, source), findings, source)
        for name, line in self._required.items():
            function = _signatures.look_up(program.names, name)
            if function is None:
                missing = f"Your file does not define {name}. The checks call it by that name:"
                findings = structure.why_missing(name, source, self._required)
                return _failed(f"{missing}\n    {line}", findings, source)
            if getattr(function, "__module__", None) != MODULE:
                refusal = f"Using a ready-made {name} is not allowed: define your own."
                return Verdict("failed", [f"{refusal}\n    {line}"], (_BORROWED,))
        return None

    def _changed_signatures(self, program: Program, source: str) -> list[str]:
        problems = []
        for name, line in self._required.items():
            if not _signatures.keeps_signature(name, program.names, self._model.names):
                code = getattr(_signatures.look_up(program.names, name), "__code__", None)
                theirs = quote_line(source, code.co_firstlineno if code else None)
                problems.append(
                    f"Keep the stub's type annotations and defaults.{theirs}\n"
                    f"Change it to:\n    {line}"
                )
        return problems

    @cached_property
    def _model(self) -> Program:
        return Program(self._exercise.solution or self._exercise.stub)

    def _behaviour(self, program: Program, source: str) -> Verdict:
        trials: list[Trial] = []
        for question in self._questions(trials):
            trial = self._exam.attempt(program, question)
            if isinstance(trial.outcome.error, NotImplementedError):
                return _unwritten(trial.outcome, source)
            if trial.outcome.borrowed:
                what, line = trial.outcome.borrowed
                refusal = f"Calling {what} is not allowed: this exercise is to build it yourself."
                return Verdict("failed", [refusal + quote_line(source, line)], (_BORROWED,))
            trials.append(trial)
            if isinstance(trial.outcome.error, Stuck):  # Any other run might take as long.
                return self._explain(program, source, trials, trial)
        failures = [trial for trial in trials if trial.failed]
        if not failures:
            return Verdict("passed", [])
        worst = self._exam.smallest_failure(program, failures)
        return self._explain(program, source, trials, worst)

    def _explain(self, program: Program, source: str, trials: list[Trial], shown: Trial) -> Verdict:
        question, outcome, _ = shown
        stub, solution = self._exercise.stub, self._exercise.solution
        is_stub = source.split() == stub.split()
        given = set() if is_stub else structure.given_lines(source, stub)
        failure = Failure(source, program, self._exam, trials, shown, solution, given)
        if isinstance(outcome.error, Stuck):
            findings = diagnose(failure, self._known, is_stub=False)
            verdict = _failed(describe_stop(outcome, source), findings, source)
            return verdict._replace(mistakes=verdict.mistakes or (TOO_LONG,))
        outcome.line = next((line for line in reversed(outcome.lines) if line not in given), None)
        if outcome.changed:
            outcome.line = line_that_changes(program, question.check, question.case)
        problem = describe_failure(outcome, question.expected, source)
        return _failed(problem, diagnose(failure, self._known, is_stub), source)

    def _questions(self, trials: list[Trial]) -> Iterator[Question]:
        """Up to the end of the first check that fails, as the growing list of trials shows.

        All the examples come first, so that the generated inputs, which differ between versions
        of Hypothesis, have no say in which check that is.
        """
        for check in self._exam.checks:
            yield from self._exam.examples(check)
            if any(trial.failed for trial in trials):
                yield from self._exam.generated(check)
                return
        for check in self._exam.checks:
            yield from self._exam.generated(check)
            if any(trial.failed for trial in trials):
                return


def verdict_on_hang(frame: FrameType | None, source: str) -> Verdict:
    """For a runner that has to stop an answer by force, in this frame."""
    outcome = replace(Program.running or Outcome(), line=learners_line(frame))
    return Verdict("failed", [describe_stop(outcome, source)], (TOO_LONG,))


def _unwritten(outcome: Outcome, source: str) -> Verdict:
    if findings := structure.why_unwritten(outcome, source):
        return _failed("Your code stops at the stub's `raise`.", findings, source)
    return Verdict("todo", [describe_unwritten(outcome, source)])


def _failed(problem: str, findings: list[Finding], source: str) -> Verdict:
    """The problem, then what was found. A line that the problem quotes is not quoted again.

    A slip beside a known mistake is the same fault, seen in the code. It counts as no second cause.
    """

    def said(each: Finding) -> str:
        line = quote_line(source, each.line)
        return each.text + line * (line not in problem)

    named = [each for each in findings if each.kind == "misconception"] or findings
    paragraphs = ["Likely cause: " + "\nAlso, ".join(map(said, named))] if findings else []
    paragraphs += [f"In your code, {said(each)}" for each in findings if each not in named]
    return Verdict("failed", [problem, *paragraphs], tuple(each.cause for each in named))
