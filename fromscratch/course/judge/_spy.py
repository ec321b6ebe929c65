"""Watching an answer as it runs: what it calls, and which of its lines does what."""

import functools
import inspect
import sys
import traceback
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager
from types import BuiltinFunctionType, CodeType, FrameType, ModuleType
from typing import Any

from fromscratch.course._checks import Case, Check
from fromscratch.course.judge.running import CHECK, LEARNER, Outcome, Program, learners_line

_READY_MADE = {"statistics", "numpy", "pandas", "sklearn"}
_OPERATORS = {"__mul__": "*", "__truediv__": "/", "__matmul__": "@"}


class Spy:
    """Sees every call, so a forbidden function is noticed under any name and at any depth."""

    def __init__(self, forbidden: Collection[object], needs: Collection[str]) -> None:
        modules = [item for item in forbidden if isinstance(item, ModuleType)]
        names = {module.__name__ for module in modules} | (_READY_MADE - set(needs))
        self._modules = tuple(f"{name}." for name in names)
        self._builtins = [item for item in forbidden if isinstance(item, BuiltinFunctionType)]
        others = (item for item in forbidden if item not in [*modules, *self._builtins])
        self._functions = {code for item in others for code in _code(item)}
        self._borrowed: tuple[str, int] | None = None

    def forbids(self, thing: Any) -> bool:
        """Whether calling this function would be refused."""
        thing = getattr(thing, "__wrapped__", thing)
        module = f"{getattr(thing, '__module__', '')}."
        is_listed = thing in self._builtins or getattr(thing, "__code__", None) in self._functions
        return is_listed or module.startswith(self._modules)

    @contextmanager
    def watching_builtins(self) -> Iterator[None]:
        """Tracing cannot see a function written in C, so a stand-in takes its place meanwhile."""
        with ExitStack() as undo:
            for function in self._builtins:
                module = sys.modules[function.__module__]
                undo.callback(setattr, module, function.__name__, function)
                setattr(module, function.__name__, self._stand_in(function))
            yield

    def _stand_in(self, function: BuiltinFunctionType) -> Callable[..., object]:
        @functools.wraps(function)
        def report(*arguments: object, **options: object) -> object:
            if not self._borrowed and (line := learners_line(inspect.currentframe())):
                self._borrowed = f"{function.__module__}.{function.__name__}", line
            return function(*arguments, **options)

        return report

    def run(self, program: Program, check: Check, case: Case) -> Outcome:
        """Run the learner's program, noting also what it borrowed and the line it ended on."""
        self._borrowed = None
        self._entries: list[FrameType] = []
        outcome = program.run(check, case, self._on_call, can_be_stopped=True)
        outcome.borrowed = self._borrowed
        raised = traceback.walk_tb(outcome.error.__traceback__) if outcome.error is not None else ()
        outcome.lines = [frame.f_lineno for frame in self._entries]
        outcome.lines += [line for frame, line in raised if frame.f_code.co_filename == LEARNER]
        outcome.line = outcome.lines[-1] if outcome.lines else None
        return outcome

    def _on_call(self, frame: FrameType, event: str, argument: object) -> None:
        if frame.f_code.co_filename == LEARNER:
            if frame.f_back is not None and frame.f_back.f_code.co_filename == CHECK:
                self._entries.append(frame)
            return
        module = f"{frame.f_globals.get('__name__')}."
        if self._borrowed or not (
            frame.f_code in self._functions or module.startswith(self._modules)
        ):
            return
        called = frame
        for caller, line in traceback.walk_stack(frame):
            if caller.f_code.co_filename == LEARNER:
                self._borrowed = _describe(frame, called), line
                return
            called = caller


def _describe(forbidden: FrameType, called: FrameType) -> str:
    package = str(forbidden.f_globals.get("__name__")).partition(".")[0]
    if package != "fromscratch":
        return package
    name = forbidden.f_code.co_qualname.partition("._")[0]
    if symbol := _OPERATORS.get(forbidden.f_code.co_name.replace("__r", "__")):
        name = f"{symbol} operator"
    route = "" if called is forbidden else f" (by way of {called.f_code.co_name})"
    return f"the library's own {name}{route}"


def _code(item: object) -> Iterator[CodeType]:
    """The code behind a function, a property, or the methods that a class itself defines."""
    members = vars(item).values() if isinstance(item, type) else [item]
    unwrapped = (getattr(each, "fget", getattr(each, "__func__", each)) for each in members)
    functions = [inspect.unwrap(each) for each in unwrapped if inspect.isfunction(each)]
    if not functions:
        raise ValueError(f"FORBIDDEN takes functions, classes and modules, not {item!r}")
    return (function.__code__ for function in functions)


def line_that_changes(program: Program, check: Check, case: Case) -> int | None:
    """Run again, a line at a time, to find the first line after which an input is different."""
    before = {name: repr(value) for name, value in check.name_inputs(case).items()}
    inputs: dict[str, object] = {}
    latest: int | None = None
    is_found = False

    def trace(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal latest, is_found
        if frame.f_code.co_filename == CHECK and not inputs:
            inputs.update({name: frame.f_globals[name] for name in before})
        if frame.f_code.co_filename != LEARNER or is_found:
            return None
        is_found = any(repr(value) != before[name] for name, value in inputs.items())
        latest = latest if is_found else frame.f_lineno
        return trace

    program.run(check, case, trace)
    return latest
