"""Trying repairs on a wrong answer. Only one that makes it pass is named as the cause."""

import ast
import itertools
import sys
import time
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from types import FrameType
from typing import Any

from fromscratch import Matrix, Vector
from fromscratch.course._checks import Check, Raises
from fromscratch.course.judge.diagnosis._code import Code, Repair, Replacement, called
from fromscratch.course.judge.diagnosis._combining import (
    alone_and_repeated,
    are_apart,
    repeated,
    together,
)
from fromscratch.course.judge.diagnosis._failure import Failure, Finding
from fromscratch.course.judge.diagnosis._grafts import grafts
from fromscratch.course.judge.diagnosis._known import KnownMistakes
from fromscratch.course.judge.diagnosis._likeness import Likeness, Model
from fromscratch.course.judge.diagnosis._tools import FILE_CALLS, TOOLS, is_safe
from fromscratch.course.judge.exam import Question, Trial
from fromscratch.course.judge.feedback import show
from fromscratch.course.judge.running import LEARNER, Outcome, Program, Stuck

# Work is counted in steps (calls, and the learner's lines), so that the feedback is the same on
# every machine. The limits in processor seconds are for steps that grow huge.
_STEPS_FOR_A_RUN = 20_000
_STEPS_FOR_A_STUCK_RUN = 1_500
_STEPS_TO_COMPILE_A_NODE = 2
_STEPS_IN_ALL = 800_000
_SECONDS_FOR_A_RUN = 0.5
_SECONDS_IN_ALL = 3
_FIRST_STEPS = 4
_PLAIN_SLIPS = {"slip:range-short", "slip:times-for-power", "slip:star-for-at", "slip:overwritten"}
# With so many choices at each place, these are the likeliest to make up for another fault.
_LOOSE_EDITS = {"edit:name", "edit:missing-operation", "edit:missing-term"}

Rule = Callable[[Code, ast.AST], Iterable[Repair]]


class _OutOfSteps(BaseException):
    """Ends a repair that has made a loop endless."""


class Workshop:
    def __init__(self, failure: Failure) -> None:
        self._failure = failure
        self._code = failure.code
        self._nodes_in_tree = len(self._code.parent)
        self._tools: Mapping[str, object] = TOOLS
        self._slips: list[Repair] = []
        self._progress: list[Repair] = []  # Those that did some good on the run that is shown.
        self._is_guessable = _is_guessable([each.question.expected for each in failure.latest])
        self._spent = 0
        self._deadline = time.process_time() + _SECONDS_IN_ALL
        # Where a list also stands in for a Vector, that is a fault of its own, and easily seen.
        value, right = failure.shown.outcome.value, failure.shown.question.expected
        self._overlooks_container = _poured(value, right) is not value
        self._ran: set[str] = set()
        self._model = Model(failure.solution, self._code)
        self._limit = self._limit_for_shown = _STEPS_IN_ALL
        if isinstance(failure.shown.outcome.error, Stuck):
            # Most repairs leave the loop endless, so each gets about what the solution needs.
            self._passes(Program(failure.solution, LEARNER), failure.shown.question)
            self._limit_for_shown = max(_STEPS_FOR_A_STUCK_RUN, 3 * self._spent)
        self._passes(failure.program, failure.shown.question)
        self._limit = max(_STEPS_FOR_A_RUN, 3 * self._spent)
        self._limit_for_shown = min(self._limit_for_shown, self._limit)
        self._nodes = list(self._editable()) if is_safe(self._code.tree) else []

    def repairs(self, rule: Rule) -> Iterator[Repair]:
        """What the rule suggests for each part of the functions that ran."""
        return (repair for node in self._nodes for repair in rule(self._code, node))

    def mend_slips(self, rules: Iterable[Rule], in_pairs: bool) -> list[Finding]:
        """Each slip alone, then the same slip everywhere, then perhaps two slips together."""
        singles = [repair for rule in rules for repair in self.repairs(rule)]
        self._slips = slips = singles + repeated(singles, lambda repair: repair.id)
        pairs = (
            list(pair)
            for pair in itertools.combinations(slips if in_pairs else [], 2)
            if not pair[0].changes.keys() & pair[1].changes.keys()
        )
        attempts = itertools.chain(([slip] for slip in slips), pairs)
        found = self._first(attempts, self._failure.exam.checks, share=0.15)
        sure = (slip for slip in slips if slip.is_sure and self._mends_shown(slip))
        return found or [_finding(slip) for slip in itertools.islice(sure, 1)]

    def mend_in_part(self) -> list[Finding]:
        """A slip that accounts for the check that failed, while a later one has another fault.

        A check with few different results, such as True or False, could be passed by luck.
        """
        failure, checks = self._failure, self._failure.exam.checks
        so_far = checks[: checks.index(failure.check) + 1]
        if so_far == checks or self._is_guessable:
            return []
        return self._first(([slip] for slip in self._slips), so_far, share=0.1)

    def mend_to_known(self, known: KnownMistakes, rules: Iterable[Rule]) -> list[Finding]:
        """Two faults at once: a slip, and under it one of the exercise's known mistakes.

        Code that is still wrong is weak proof, so only repairs that add or correct work count.
        A change that takes work away easily acts like a mistake that leaves something out.
        """
        if self._is_guessable:
            return []
        slips = [each for each in self._slips if each.is_sure or each.id in _PLAIN_SLIPS]
        edits = [edit for rule in rules for edit in self.repairs(rule)]
        for repair in slips + edits:
            if time.process_time() > self._deadline:
                break
            program = self._build(repair.changes)
            if program and (mistakes := known.like(self._trials_of(program))):
                return [*mistakes, _finding(repair)]
        return []

    def _trials_of(self, program: Program) -> list[Trial]:
        """Its runs on the questions so far. None at all, if one of them crashes."""
        trials = []
        for question in (each.question for each in self._failure.trials):
            outcome = self._run(program, question)
            if outcome.error is not None:
                return []
            trials.append(Trial(question, outcome, not question.is_met_by(outcome)))
        return trials

    def mend_by_edits(self, rules: Iterable[Rule]) -> list[Finding]:
        """The likeliest kinds of edit first. One that fits in several places is tried in all."""
        batches = (list(self.repairs(rule)) for rule in rules)
        edits = (edit for batch in batches for edit in alone_and_repeated(batch))
        return self._first(([edit] for edit in edits), self._failure.exam.checks, share=0.55)

    def mend_twice(self, rules: Iterable[Rule]) -> list[Finding]:
        """Two faults at once: a repair that gets the code further, and another that ends the job.

        Two wrong changes can cancel, so neither may be foreign to the solution.
        """
        edits = self._slips + [edit for rule in rules for edit in self.repairs(rule)]
        pairs = (
            pair
            for first in self._progress[:_FIRST_STEPS]
            for second in edits
            if are_apart(self._code, *(pair := [first, second]))
            and self._likeness([each for each in pair if each not in self._slips])
            > Likeness.FOREIGN
        )
        return self._first(pairs, self._failure.exam.checks, share=0.2)

    def mend_by_grafts(self) -> list[Finding]:
        solution, code = self._failure.solution, self._code
        if not solution:
            return []
        self._tools = {**Program(solution).names, **TOOLS}
        places = [
            node
            for node in self._nodes
            if isinstance(node, ast.expr)
            and (code.is_value(node) or isinstance(node, ast.Compare | ast.BoolOp))
            and not isinstance(code.parent[node], ast.Expr)
            # In a condition, the right test put anywhere can outvote the wrong one.
            and not (self._is_guessable and isinstance(node, ast.Name))
        ]
        attempts = ([graft] for graft in grafts(code, places, Code(solution)))
        return self._first(attempts, self._failure.exam.checks, share=0.3)

    def passes_with(self, changes: Mapping[ast.AST, Replacement], question: Question) -> bool:
        program = self._build(changes)
        return program is not None and self._passes(program, question)

    def _first(
        self, attempts: Iterable[list[Repair]], checks: list[Check], share: float
    ) -> list[Finding]:
        """The first attempt that passes. If it is doubtful, a later one may be more credible."""
        last_step = self._spent + share * _STEPS_IN_ALL
        best: list[Repair] = []
        to_beat = Likeness.FOREIGN
        for repairs in attempts:
            if self._spent > last_step or time.process_time() > self._deadline:
                break
            if best and self._likeness(repairs) <= to_beat:
                continue
            program = self._build(together(repairs))
            if program is None or not self._is_mended(program, checks, repairs):
                continue
            to_beat = self._likeness(repairs)
            if best and best[0].line == repairs[0].line and best[0].id not in _LOOSE_EDITS:
                break  # It confirms the place, and the earlier rules have the better words.
            is_loose = repairs[0].id in _LOOSE_EDITS
            is_foreign_term = repairs[0].id == "edit:missing-term" and to_beat == Likeness.FOREIGN
            if is_foreign_term and self._is_guessable:
                continue  # Among so many edits, one is likely to tip a few answers by luck.
            best = repairs
            if to_beat >= (Likeness.CLOSER if is_loose else Likeness.NEUTRAL):
                break
        return [_finding(repair) for repair in best]

    def _likeness(self, repairs: list[Repair]) -> Likeness:
        self._spent += self._nodes_in_tree
        return self._model.likeness(together(repairs))

    def _mends_shown(self, repair: Repair) -> bool:
        return self.passes_with(repair.changes, self._failure.shown.question)

    def _is_mended(self, program: Program, checks: list[Check], repairs: list[Repair]) -> bool:
        """Whether it passes these checks, and calls nothing forbidden."""
        failure, exam = self._failure, self._failure.exam
        outcome = self._run(program, failure.shown.question)
        is_right = self._is_right(outcome, failure.shown.question)
        ends_crash = failure.shown.outcome.error is not None and outcome.error is None
        if len(repairs) == 1 and (is_right or ends_crash or repairs[0].is_sure):
            self._progress += repairs
        if not is_right:
            return False
        asked = (question for check in checks for question in exam.questions(check))
        failed = (trial.question for trial in failure.trials if trial.failed)
        if not all(self._passes(program, each) for each in itertools.chain(failed, asked)):
            return False
        return not exam.attempt(program, failure.shown.question).outcome.borrowed

    def _build(self, changes: Mapping[ast.AST, Replacement]) -> Program | None:
        self._spent += _STEPS_TO_COMPILE_A_NODE * self._nodes_in_tree
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = self._code.changed(changes)
            program = Program(tree, LEARNER, self._tools, self._counter(self._limit))
        except (SyntaxError, MemoryError):
            return None
        return None if program.loading.error else program

    def _passes(self, program: Program, question: Question) -> bool:
        return self._is_right(self._run(program, question), question)

    def _is_right(self, outcome: Outcome, question: Question) -> bool:
        is_for_later = question.check is not self._failure.check
        is_unwritten = isinstance(outcome.error, NotImplementedError)
        if self._overlooks_container and outcome.error is None:
            outcome.value = _poured(outcome.value, question.expected)
        return question.is_met_by(outcome) or (is_for_later and is_unwritten)

    def _run(self, program: Program, question: Question) -> Outcome:
        is_shown = question is self._failure.shown.question
        counter = self._counter(self._limit_for_shown if is_shown else self._limit)
        try:
            return program.run(question.check, question.case, counter)
        except MemoryError as error:  # The repair's fault, and not the learner's.
            return Outcome(error=error.with_traceback(None))

    def _counter(self, limit: int) -> Callable[[FrameType, str, Any], Any]:
        """A trace function that ends a run which goes on for too long."""
        last_step = self._spent + limit
        deadline = time.process_time() + _SECONDS_FOR_A_RUN

        def trace(frame: FrameType, event: str, argument: object) -> Any:
            self._spent += 1
            if frame.f_code.co_filename != LEARNER:
                return None
            self._ran.add(frame.f_code.co_name)
            if self._spent > last_step or time.process_time() > deadline:
                sys.settrace(None)
                raise _OutOfSteps
            return trace

        return trace

    def _editable(self) -> Iterator[ast.AST]:
        """In the order of the source, without annotations, messages and the names of files."""

        def walk(node: ast.AST, has_run: bool) -> Iterator[ast.AST]:
            if has_run and isinstance(node, ast.expr | ast.stmt):
                yield node
            if isinstance(node, ast.Call) and called(node) in FILE_CALLS | {"print"}:
                return
            for name, value in ast.iter_fields(node):
                is_body = isinstance(node, ast.FunctionDef) and name == "body"
                runs = node.name in self._ran if is_body else has_run  # type: ignore[attr-defined]
                for child in value if isinstance(value, list) else [value]:
                    if isinstance(child, ast.AST) and name not in ("annotation", "returns"):
                        yield from walk(child, runs)

        return walk(self._code.tree, False)


def _finding(repair: Repair) -> Finding:
    return Finding(repair.id, repair.text, repair.line)


def _poured(value: object, model: object) -> object:
    """A plain list in the container that the right result has. Anything else as it is."""
    if isinstance(value, list) and isinstance(model, Vector | Matrix | tuple):
        with suppress(TypeError, ValueError):
            return Vector.of(value) if isinstance(model, Vector) else type(model)(value)
    return value


def _is_guessable(results: list[object]) -> bool:
    is_choice = any(isinstance(result, bool | str | Raises) for result in results)
    return is_choice or len({show(result) for result in results}) < 3
