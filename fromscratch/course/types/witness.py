"""Watching an answer run, to learn which lines ran and what types its names really had."""

import ast
import dis
import inspect
import numbers
import sys
import types
import typing
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from fromscratch._parsing import parse
from fromscratch.course.judge.running import LEARNER

_LOOKS = 30  # A line in a loop is looked at this often, and then ever more rarely.
_MOST_EVENTS = 1_000_000  # Watching slows an answer down, so it ends here.
_Scope = ast.Module | ast.ClassDef | ast.FunctionDef


class Evidence(NamedTuple):
    """What was seen of an answer while the checks ran it. All of it survives a trip through JSON.

    `lines` are those that may have run. `seen` has the type of the values behind each name, and
    `untrue` lists the names whose values did not fit their annotations. A name has the line of its
    `def` or `class` (or 0) in front of it, as in "4 total" or "4 return".
    """

    lines: list[int]
    seen: dict[str, str]
    untrue: list[str]


class _Name(NamedTuple):
    key: str
    name: str
    annotation: str


class _Watched(NamedTuple):
    """The names to look at when a piece of code starts, at each of its lines, and when it ends."""

    parameters: list[_Name]
    variables: list[_Name]
    results: list[_Name]


class Witness:
    """Hand `trace` to `sys.settrace` while the source runs, and then read the `evidence`."""

    def __init__(self, source: str) -> None:
        self._scopes = dict(_watch(parse(source), []))
        self._lines = range(1, source.count("\n") + 2)
        self._events = 0
        self._visits: Counter[tuple[str, int]] = Counter()
        self._seen: dict[str, set[str]] = {}
        self._untrue: set[str] = set()

    @property
    def evidence(self) -> Evidence:
        is_cut_short = self._events > _MOST_EVENTS
        lines = [line for line in self._lines if is_cut_short or self._visits["line", line]]
        seen = {key: _union(names) for key, names in self._seen.items()}
        return Evidence(lines, seen, sorted(self._untrue))

    def trace(self, frame: types.FrameType, event: str, result: object) -> Any:
        code = frame.f_code
        if code.co_filename != LEARNER:
            return None
        self._events += 1
        if self._events > _MOST_EVENTS:
            sys.settrace(None)
        count = self._visits[event, frame.f_lineno] = self._visits[event, frame.f_lineno] + 1
        is_due = count <= _LOOKS or count.bit_count() == 1
        if is_due and (watched := self._scopes.get((code.co_name, code.co_firstlineno))):
            if event == "call" and not code.co_flags & inspect.CO_GENERATOR:
                # What the checks pass to a function cannot be the learner's fault.
                is_own_call = frame.f_back is not None and frame.f_back.f_globals is frame.f_globals
                self._look(watched.parameters, frame, counts=is_own_call)
            self._look(watched.variables, frame)
            if event == "return" and _has_returned(frame) and result is not NotImplemented:
                self._look(watched.results, frame, result)
        return self.trace

    def _look(
        self, names: list[_Name], frame: types.FrameType, result: object = None, counts: bool = True
    ) -> None:
        for key, name, annotation in names:
            owner, _, attribute = name.partition(".")
            # The name may have no value yet, or an annotation that Python cannot test.
            with suppress(Exception):
                value = result if name == "return" else frame.f_locals[owner]
                value = vars(value)[attribute] if attribute else value
                if value is None and attribute:  # `self.mean = None` says "not yet".
                    continue
                self._seen.setdefault(key, set()).add(_type_of(value))
                if counts and annotation and not _fits(value, annotation, frame.f_globals):
                    self._untrue.add(key)


def _has_returned(frame: types.FrameType) -> bool:
    """Python also sends the event "return" for an error and for a `yield`."""
    is_generator = frame.f_code.co_flags & inspect.CO_GENERATOR
    return not is_generator and "RETURN" in dis.opname[frame.f_code.co_code[frame.f_lasti]]


def _watch(scope: _Scope, attributes: list[_Name]) -> Iterator[tuple[tuple[str, int], _Watched]]:
    """This scope and each one inside it, by the name and the first line of its code."""
    line, nodes = getattr(scope, "lineno", 0), [*_own_nodes(scope)]

    def named(name: str, annotation: ast.expr | None) -> _Name:
        return _Name(f"{line} {name}", name, ast.unparse(annotation) if annotation else "")

    declarations = [node for node in nodes if isinstance(node, ast.AnnAssign)]
    declared = [named(ast.unparse(node.target), node.annotation) for node in declarations]
    parameters, results = [], []
    if isinstance(scope, ast.FunctionDef):
        given = [*scope.args.posonlyargs, *scope.args.args, *scope.args.kwonlyargs]
        parameters = [named(each.arg, each.annotation) for each in given]
        # On the way to its end, a method may keep anything in an attribute.
        results = [named("return", scope.returns), *attributes]
    counts = Counter(each.name for each in declared + parameters)
    variables = [each for each in declared if counts[each.name] == 1]  # Others have two uses.
    if isinstance(scope, ast.Module):
        start = "<module>", 1
    else:
        start = scope.name, min([line, *(each.lineno for each in scope.decorator_list)])
    own = []
    if isinstance(scope, ast.ClassDef):  # Its variables are attributes, for its methods to watch.
        own = [each._replace(name=f"self.{each.name}") for each in variables]
    else:
        yield start, _Watched(parameters, variables, results)
    for node in nodes:
        if isinstance(node, _Scope):
            yield from _watch(node, own)


def _own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(scope):
        yield child
        if not isinstance(child, _Scope | ast.expr):
            yield from _own_nodes(child)


def _fits(value: Any, hint: Any, names: dict[str, Any]) -> bool:
    """Is the value what the annotation says? As in the library, `float` stands for any real."""
    origin, parts = typing.get_origin(hint), typing.get_args(hint)
    if isinstance(hint, str):
        return _fits(value, eval(hint, names), names)
    if hint is None:
        return value is None
    if origin in (typing.Union, types.UnionType):
        return any(_fits(value, part, names) for part in parts)
    if type(value).__module__ == "numpy" and value.shape == () and hint in (bool, int, float):
        value = value.item()
    kind: Any = numbers.Real if hint is float else origin or hint
    if not inspect.isclass(kind):  # It means nothing, as `(int, int)` does.
        return True
    if not issubclass(type(value), kind):
        return False
    if isinstance(value, dict) and len(parts) == 2:
        return all(_fits(item, tuple[parts], names) for item in value.items())  # type: ignore[valid-type]
    if origin is tuple and parts and parts[-1] is not ...:
        return len(value) == len(parts) and all(_fits(v, p, names) for v, p in zip(value, parts))
    if isinstance(value, list | set | tuple) and parts:
        return all(_fits(item, parts[0], names) for item in islice(value, _LOOKS))
    return True


def _type_of(value: object, depth: int = 3) -> str:
    """The annotation that a learner would write for this value.

    >>> _type_of([(1, "a"), (2, "b")]), _type_of([0, 0.5]), _type_of(None)
    ('list[tuple[int, str]]', 'list[float]', 'None')
    """

    def of(items: Iterable[object]) -> str:
        return _union({_type_of(item, depth - 1) for item in islice(items, _LOOKS)})

    name = type(value).__name__
    if isinstance(value, list | set | tuple | dict) and value and depth:
        if isinstance(value, dict):
            return f"{name}[{of(value)}, {of(value.values())}]"
        if isinstance(value, tuple) and len(value) <= 4:
            return f"tuple[{', '.join(of([item]) for item in value)}]"
        return f"{name}[{of(value)}{', ...' * isinstance(value, tuple)}]"
    if isinstance(value, numbers.Real) and not isinstance(value, int):
        return "float"
    names = {"NoneType": "None", "ndarray": "np.ndarray", "generator": "Iterator"}
    return "Callable" if callable(value) else names.get(name, name)


def _union(names: set[str]) -> str:
    """One annotation for all: a float covers an int, and `list[float]` an empty `list`."""
    widest = {name for name in names if not any(_covers(other, name) for other in names - {name})}
    return " | ".join(sorted(widest, key=lambda name: (name == "None", name)))


def _covers(wide: str, narrow: str) -> bool:
    is_wider = wide.count("int") < narrow.count("int")
    is_alike = wide.replace("int", "float") == narrow.replace("int", "float")
    return wide.startswith(f"{narrow}[") or (is_wider and is_alike)
