"""Trying repairs on a wrong answer. Only one that makes it pass is named as the cause."""

import ast
import itertools
import re
import sys
import time
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from types import FrameType
from typing import Any, NamedTuple

from fromscratch import Matrix, Vector
from fromscratch.course.judge.diagnosis._code import Code, Repair, Replacement, called, find
from fromscratch.course.judge.diagnosis._edits import small_change
from fromscratch.course.judge.diagnosis._failure import Failure, Finding
from fromscratch.course.judge.diagnosis._tools import FILE_CALLS, TOOLS, is_safe
from fromscratch.course.judge.exam import Question
from fromscratch.course.judge.running import LEARNER, Program, Stuck

# Work is counted in steps (calls, and the learner's lines), so that the feedback is the same on
# every machine. The limits in processor seconds are for steps that grow huge.
_STEPS_FOR_A_RUN = 20_000
_STEPS_FOR_A_STUCK_RUN = 1_500
_STEPS_TO_COMPILE_A_NODE = 2
_STEPS_FOR_A_SEARCH = 250_000
_SECONDS_FOR_A_RUN = 0.5
_SECONDS_IN_ALL = 3

Rule = Callable[[Code, ast.AST], Iterable[Repair]]
Changes = Mapping[ast.AST, Replacement]


class _OutOfSteps(BaseException):
    """Ends a repair that has made a loop endless."""


class _Cure(NamedTuple):
    """Repairs with which the answer passes, and whether the lines that ran before still run."""

    repairs: list[Repair]
    runs_every_line: bool


class Workshop:
    def __init__(self, failure: Failure) -> None:
        self._failure = failure
        self._code = failure.code
        self._spent = 0
        self._deadline = time.process_time() + _SECONDS_IN_ALL
        # Where a list also stands in for a Vector, that is a fault of its own, and easily seen.
        shown, outcome, _ = failure.shown
        self._overlooks_container = _poured(outcome.value, shown.expected) is not outcome.value
        self._ran: set[int] = set()
        self._limit = self._limit_for_shown = _STEPS_FOR_A_SEARCH
        if isinstance(outcome.error, Stuck):
            # Most repairs leave the loop endless, so each gets about what the solution needs.
            self._passes(Program(failure.solution, LEARNER), shown)
            self._limit_for_shown = max(_STEPS_FOR_A_STUCK_RUN, 3 * self._spent)
            self._ran = set()
        self._passes(failure.program, shown)
        self._limit = max(_STEPS_FOR_A_RUN, 3 * self._spent)
        self._limit_for_shown = min(self._limit_for_shown, self._limit)
        self._live = self._ran & {each.lineno for each in find(self._code.tree, ast.stmt)}
        self._nodes = list(self._editable(self._code.tree)) if is_safe(self._code.tree) else []

    def repairs(self, rules: Iterable[Rule]) -> list[Repair]:
        """What the rules suggest for each part of the functions that ran."""
        return [each for rule in rules for node in self._nodes for each in rule(self._code, node)]

    def find_slip(self, rules: Iterable[Rule]) -> list[Finding]:
        """The first slip that accounts for every failure, or a sure one for the failure shown."""
        slips, shown = self.repairs(rules), self._failure.shown.question
        for cure in self._cures(slips, lambda slip: slip.id):
            return [_finding(cure.repairs)]
        sure = (slip for slip in slips if slip.is_sure and self.passes_with(slip.changes, shown))
        return [_finding([slip]) for slip in itertools.islice(sure, 1)]

    def find_edit(self, *ranks: Iterable[Rule]) -> list[Finding]:
        """An edit that passes, from the first rank of rules that has one.

        An edit may pass without undoing the fault: it may keep the faulty lines from running, or
        make up for them somewhere else. So if different edits to one line pass, only their place
        is named. If edits to several lines pass, nothing is.
        """
        for rules in ranks:
            cures = self._cures(self.repairs(rules), self._gist)
            found = [cure.repairs for cure in cures if cure.runs_every_line]
            if not found:
                continue
            first, *others = (repairs[0] for repairs in found)
            if any(other.line != first.line for other in others):
                return []
            if all(other.text == first.text for other in others):
                return [_finding(found[0])]
            place = self._code.holding([node for each in (first, *others) for node in each.changes])
            return [Finding("edit:line", small_change(place), first.line)]
        return []

    def passes_with(self, changes: Changes, question: Question) -> bool:
        program = self._build(changes)
        return program is not None and self._passes(program, question)

    def _cures(self, repairs: list[Repair], key: Callable[[Repair], str]) -> Iterator[_Cure]:
        """Each repair that passes alone. Then like repairs together, if every one is needed."""
        groups: dict[str, dict[ast.AST, Repair]] = {}
        for repair in repairs:
            groups.setdefault(key(repair), {}).setdefault(next(iter(repair.changes)), repair)
        attempts = [[repair] for repair in repairs]
        attempts += [list(group.values()) for group in groups.values() if len(group) > 1]
        last_step = self._spent + _STEPS_FOR_A_SEARCH
        for attempt in attempts:
            if self._spent > last_step or time.process_time() > self._deadline:
                return
            fewer = itertools.combinations(attempt, len(attempt) - 1) if len(attempt) > 1 else []
            if self._is_cured(attempt):
                ran = self._ran
                if not any(map(self._is_cured, fewer)):
                    yield _Cure(attempt, self._live <= ran)

    def _gist(self, edit: Repair) -> str:
        """What an edit does to what, with `U[0]` and `U[i]` made alike, and `f(0)` and `f(i)`."""
        old, new = next(iter(edit.changes.items()))
        holder = self._code.parent[old]
        place = ast.unparse(holder if isinstance(holder, ast.expr) else old)
        return re.sub(r"(?<=\w)(\[[^][]*\]|\([^()]*\))", "", f"{place} {new}")

    def _is_cured(self, repairs: Iterable[Repair]) -> bool:
        """Whether the code then passes every check, and calls nothing forbidden."""
        failure, exam = self._failure, self._failure.exam
        program = self._build({node: new for each in repairs for node, new in each.changes.items()})
        failed = (trial.question for trial in [failure.shown, *failure.trials] if trial.failed)
        asked = (question for check in exam.checks for question in exam.questions(check))
        return (
            program is not None
            and all(self._passes(program, each) for each in itertools.chain(failed, asked))
            and not exam.attempt(program, failure.shown.question).outcome.borrowed
        )

    def _build(self, changes: Changes) -> Program | None:
        self._ran = set()
        self._spent += _STEPS_TO_COMPILE_A_NODE * len(self._code.parent)
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = self._code.changed(changes)
            program = Program(tree, LEARNER, TOOLS, self._counter(self._limit))
        except (SyntaxError, MemoryError):
            return None
        return None if program.loading.error else program

    def _passes(self, program: Program, question: Question) -> bool:
        is_shown = question is self._failure.shown.question
        counter = self._counter(self._limit_for_shown if is_shown else self._limit)
        try:
            outcome = program.run(question.check, question.case, counter)
        except MemoryError:  # The repair's fault, and not the learner's.
            return False
        if isinstance(outcome.error, NotImplementedError):  # A method that is still to be written.
            return question.check is not self._failure.check
        if self._overlooks_container and outcome.error is None:
            outcome.value = _poured(outcome.value, question.expected)
        return question.is_met_by(outcome)

    def _counter(self, limit: int) -> Callable[[FrameType, str, Any], Any]:
        """A trace function that notes the lines that run, and ends a run that is too long."""
        last_step = self._spent + limit
        deadline = time.process_time() + _SECONDS_FOR_A_RUN

        def trace(frame: FrameType, event: str, argument: object) -> Any:
            self._spent += 1
            if frame.f_code.co_filename != LEARNER:
                return None
            self._ran.add(frame.f_lineno)
            if self._spent > last_step or time.process_time() > deadline:
                sys.settrace(None)
                raise _OutOfSteps
            return trace

        return trace

    def _editable(self, node: ast.AST, has_run: bool = False) -> Iterator[ast.AST]:
        """The learner's code that ran, without annotations, messages and the names of files."""
        if has_run and isinstance(node, ast.expr | ast.stmt):
            yield node
        if isinstance(node, ast.Call) and called(node) in FILE_CALLS | {"print"}:
            return
        if isinstance(node, ast.FunctionDef):
            lines = {statement.lineno for statement in node.body} - self._failure.given
            for statement in node.body if lines & self._live else []:
                yield from self._editable(statement, has_run=True)
            return
        for child in ast.iter_child_nodes(node):
            if child is not getattr(node, "annotation", None):
                yield from self._editable(child, has_run)


def _finding(repairs: list[Repair]) -> Finding:
    first, *others = repairs
    return Finding(
        first.id, first.text + " The same happens more than once." * bool(others), first.line
    )


def _poured(value: object, model: object) -> object:
    """A plain list in the container that the right result has. Anything else as it is."""
    if isinstance(value, list) and isinstance(model, Vector | Matrix | tuple):
        with suppress(TypeError, ValueError):
            return Vector.of(value) if isinstance(model, Vector) else type(model)(value)
    return value
