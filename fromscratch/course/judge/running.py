"""Running an answer on one input, and writing down all that happened."""

import ast
import copy
import io
import sys
import traceback
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from types import CodeType, FrameType, ModuleType
from typing import Any, NoReturn

from fromscratch import Matrix, Vector
from fromscratch._parsing import parse
from fromscratch.course._checks import Case, Check

MODULE = "exercise"
LEARNER = "<your file>"
CHECK = "<check>"

Trace = Callable[[FrameType, str, Any], Any]


class AskedForInput(BaseException):
    """Not an Exception, so that a loop that retries bad input ends too."""


class Abandon(BaseException):
    """A runner raises this inside an answer to end the whole verdict."""


class Stuck(BaseException):
    """Ends one call that has taken too long. The judge goes on, to find out why."""


class _NoKeyboard(io.StringIO):
    def _refuse(self, *_: object) -> NoReturn:
        raise AskedForInput

    read = readline = readlines = __next__ = _refuse


class _Screen(io.TextIOWrapper):
    """Keeps the start of what is printed and forgets the rest."""

    def __init__(self) -> None:
        super().__init__(io.BytesIO(), encoding="utf-8")
        self.text = ""

    def write(self, text: str) -> int:
        if len(self.text) < 2000:
            self.text += text[:2000]
        return len(text)


@dataclass
class Outcome:
    """One run. It is filled in as it goes, so that the watchdog can report on a run that hangs."""

    check: Check | None = None
    case: Case = ()
    value: object = None
    error: BaseException | None = None
    line: int | None = None
    lines: list[int] = field(default_factory=list)  # Where each call ended, the latest last.
    changed: dict[str, object] = field(default_factory=dict)
    borrowed: tuple[str, int] | None = None
    can_be_stopped: bool = False
    screen: _Screen = field(default_factory=_Screen)


class Program:
    """The learner's file, the solution or a known wrong answer, as a module in memory."""

    running: "Outcome | None" = None

    def __init__(
        self,
        source: str | ast.Module,
        filename: str = "<known answer>",
        tools: Mapping[str, object] | None = None,
        trace: Trace | None = None,
    ) -> None:
        self._module = ModuleType(MODULE)
        self.names = vars(self._module)
        self.names.update(tools or {})
        self.loading = Outcome()
        with self._recording(self.loading, trace):
            exec(compile(source, filename, "exec", dont_inherit=True), self.names)

    def run(
        self, check: Check, case: Case, trace: Trace | None = None, can_be_stopped: bool = False
    ) -> Outcome:
        inputs = copy.deepcopy(check.name_inputs(case))
        before = {name: repr(value) for name, value in inputs.items()}
        names = {**self.names, "Vector": Vector, "Matrix": Matrix, **check.helpers, **inputs}
        statements, expression = _compiled(check.code)
        outcome = Outcome(check, case, can_be_stopped=can_be_stopped)
        with self._recording(outcome, trace):
            try:
                exec(statements, names)
                outcome.value = eval(expression, names)
            finally:
                sys.settrace(None)
                outcome.changed = {k: v for k, v in inputs.items() if repr(v) != before[k]}
        return outcome

    @contextmanager
    def _recording(self, outcome: Outcome, trace: Trace | None) -> Iterator[None]:
        streams = sys.stdin, sys.stdout, sys.stderr
        sys.stdin, sys.stdout, sys.stderr = _NoKeyboard(), outcome.screen, outcome.screen
        sys.modules[MODULE] = self._module  # dataclasses and pickle look for it
        Program.running = outcome
        try:
            with warnings.catch_warnings(action="ignore"):
                sys.settrace(trace)
                try:
                    yield
                finally:
                    sys.settrace(None)
        except (Abandon, MemoryError):  # These are the runner's to explain.
            raise
        except BaseException as error:  # sys.exit() too
            outcome.error = error
            outcome.line = line_that_raised(error)
        finally:
            Program.running = None
            sys.stdin, sys.stdout, sys.stderr = streams


def learners_line(frame: FrameType | None) -> int | None:
    """The innermost line of the learner's file on this stack."""
    frames = traceback.walk_stack(frame) if frame else ()
    return next((line for each, line in frames if each.f_code.co_filename == LEARNER), None)


def line_that_raised(error: BaseException) -> int | None:
    """The innermost line of the learner's file that the error passed through."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == LEARNER]
    return lines[-1] if lines else None


def stop_call(frame: FrameType | None) -> bool:
    """Ask the call on this stack to raise `Stuck` at its next line. Any thread may ask.

    A call is asked only once. After that the answer is False, and the runner has to use force.
    """

    def stop(*_: object) -> NoReturn:
        raise Stuck

    outcome = Program.running
    if frame is None or outcome is None or not outcome.can_be_stopped:
        return False
    outcome.can_be_stopped = False
    for each, _ in traceback.walk_stack(frame):
        if each.f_code.co_filename == LEARNER:
            each.f_trace = stop
    return True


@cache
def _compiled(code: str) -> tuple[CodeType, CodeType]:
    *statements, last = parse(code).body
    if not isinstance(last, ast.Expr):
        raise ValueError(f"a check's code must end in an expression: {code}")
    return (
        compile(ast.Module(statements, type_ignores=[]), CHECK, "exec"),
        compile(ast.Expression(last.value), CHECK, "eval"),
    )
