"""Watching an answer run, to learn which of its pieces ran and what types its names really had.

mypy can only predict those. The answer is run again with probes written into it.
"""

import ast
import builtins
import numbers
import sys
import types
import typing
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from fromscratch.course.runners.protocol import Evidence
from fromscratch.course.types._rule import FunctionNode

_NAME = "__witness__"
_LOOKS = 30  # A probe in a loop looks this often, and then ever more rarely.


def observe(source: str, run: Callable[[str], object]) -> Evidence:
    """`run` is handed the source with its probes, and should run the checks on it."""
    probes = _Probes()
    watched = ast.unparse(probes.visit(ast.parse(source)))
    witness = _Witness(probes.watched)
    setattr(builtins, _NAME, witness)
    try:
        run(watched)
    finally:
        delattr(builtins, _NAME)
    return Evidence(
        [span for probe, span in probes.spans.items() if probe not in witness.visits],
        {key: _union(names) for key, names in witness.seen.items()},
        {key: _union(witness.seen[key]) for key in witness.untrue - probes.offers},
        {key: _union(witness.seen[key]) for key in probes.offers & witness.untrue - witness.true},
    )


class _Watched(typing.NamedTuple):
    """An expression to look at, with its key in the evidence and its annotation, if it has one."""

    key: str
    expression: str
    annotation: str


class _Probes(ast.NodeTransformer):
    """Puts a probe before each statement and each expression that may be skipped."""

    def __init__(self) -> None:
        self.watched: list[list[_Watched]] = []
        self.spans: dict[int, list[int]] = {}
        self.offers: set[str] = set()
        self._variables: list[_Watched] = []
        self._attributes: list[_Watched] = []
        self._result: list[_Watched] = []

    def visit_Module(self, node: ast.Module) -> ast.AST:
        self._variables = list(_declared(node, 0))
        return self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        outer = self._variables, self._attributes
        self._variables = list(_declared(node, node.lineno))
        self._attributes = [
            _Watched(key, f"self.{name}", annotation) for key, name, annotation in self._variables
        ]
        self.generic_visit(node)
        self._variables, self._attributes = outer
        return node

    def visit_FunctionDef(self, node: FunctionNode) -> ast.AST:
        outer, line = (self._variables, self._result), node.lineno
        yields = any(isinstance(part, ast.Yield | ast.YieldFrom) for part in _own_nodes(node))
        self._variables = list(_declared(node, line))
        self._result = [] if yields else [_Watched(f"{line} return", "", _text(node.returns))]
        self._result += self._attributes  # On the way there, a method may keep anything in them.
        self.generic_visit(node)
        parameters = [*node.args.posonlyargs, *node.args.args, *node.args.kwonlyargs]
        given = [_Watched(f"{line} {p.arg}", p.arg, _text(p.annotation)) for p in parameters]
        node.body.insert(0, ast.Expr(self._probe("enter", given)))
        node.body.append(ast.Expr(self._probe("give", self._result, ast.Constant(None))))
        self._variables, self._result = outer
        return node

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST:
        return self.visit_FunctionDef(node)

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        node.value = self._probe("give", self._result, node.value or ast.Constant(None))
        return node

    def visit_If(self, node: ast.If) -> ast.AST:
        """Look at what an early `return name` would give, whether or not it is taken."""
        offers = []
        match node.body, self._result:
            case [*_, ast.Return(ast.Name(name) as value)], [_Watched(_, "", annotation), *_]:
                offers = [_Watched(f"{value.lineno} {value.col_offset}", name, annotation)]
        self.offers |= {offer.key for offer in offers}
        self.generic_visit(node)
        node.test = ast.BoolOp(ast.Or(), [self._probe("look", offers), node.test])
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node)
        node.body = self._arm(node.body)
        return node

    def visit_ListComp(self, node: ast.ListComp | ast.GeneratorExp) -> ast.AST:
        self.generic_visit(node)
        node.elt = self._arm(node.elt)
        return node

    def visit_GeneratorExp(self, node: ast.GeneratorExp) -> ast.AST:
        return self.visit_ListComp(node)

    def visit_IfExp(self, node: ast.IfExp) -> ast.AST:
        self.generic_visit(node)
        node.body, node.orelse = self._arm(node.body), self._arm(node.orelse)
        return node

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.AST:
        self.generic_visit(node)
        node.values[1:] = map(self._arm, node.values[1:])
        return node

    def visit_Assert(self, node: ast.Assert) -> ast.AST:
        self.generic_visit(node)
        node.msg = node.msg and self._arm(node.msg)
        return node

    def visit(self, node: ast.AST) -> Any:
        is_future = isinstance(node, ast.ImportFrom) and node.module == "__future__"
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if not isinstance(node, ast.stmt) or is_future or is_docstring:
            return super().visit(node)
        before, after = self._reach(node), self._probe("look", self._variables)
        return [ast.Expr(before), super().visit(node), ast.Expr(after)][: 2 + bool(self._variables)]

    def _arm(self, node: ast.expr) -> ast.expr:
        return ast.BoolOp(ast.Or(), [self._reach(node), node])

    def _reach(self, node: ast.stmt | ast.expr) -> ast.expr:
        span = [node.lineno, node.col_offset, node.end_lineno or 0, node.end_col_offset or 0]
        self.spans[len(self.watched)] = span
        return self._probe("look", [])

    def _probe(self, method: str, watched: list[_Watched], *values: ast.expr) -> ast.expr:
        self.watched.append(watched)
        number = ast.Constant(len(self.watched) - 1)
        return ast.Call(ast.Attribute(ast.Name(_NAME), method), [number, *values], [])


def _own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(scope):
        yield child
        if not isinstance(child, FunctionNode | ast.ClassDef):
            yield from _own_nodes(child)


def _declared(scope: ast.AST, line: int) -> Iterator[_Watched]:
    """The annotated variables. One that is annotated twice is simply used for two things."""
    found = [node for node in _own_nodes(scope) if isinstance(node, ast.AnnAssign)]
    counts = Counter(_text(node.target) for node in found)
    parameters = {node.arg for node in _own_nodes(scope) if isinstance(node, ast.arg)}
    for node in found:
        name = _text(node.target)
        if counts[name] == 1 and name not in parameters:
            yield _Watched(f"{line} {name}", name, _text(node.annotation))


def _text(node: ast.expr | None) -> str:
    return ast.unparse(node) if node else ""


class _Witness:
    """What the probes call."""

    def __init__(self, watched: list[list[_Watched]]) -> None:
        self._watched = watched
        self.visits: Counter[int] = Counter()
        self.seen: dict[str, set[str]] = {}
        self.untrue: set[str] = set()
        self.true: set[str] = set()

    def enter(self, probe: int) -> None:
        """What the checks pass to a function cannot be the learner's fault."""
        frame = sys._getframe(1)
        is_own_call = frame.f_back is not None and frame.f_back.f_globals is frame.f_globals
        self._look(probe, frame, is_own_call)

    def look(self, probe: int) -> None:
        self._look(probe, sys._getframe(1), True)

    def give(self, probe: int, value: object) -> object:
        if value is not NotImplemented:
            self._look(probe, sys._getframe(1), True, value)
        return value

    def _due(self, probe: int) -> list[_Watched]:
        count = self.visits[probe] = self.visits[probe] + 1
        return self._watched[probe] if count <= _LOOKS or count.bit_count() == 1 else []

    def _look(
        self, probe: int, frame: types.FrameType, counts: bool, result: object = None
    ) -> None:
        for watched in self._due(probe):
            owner, _, attribute = watched.expression.partition(".")
            with suppress(KeyError, TypeError):  # It has no value yet.
                value = frame.f_locals[owner] if owner else result
                value = vars(value)[attribute] if attribute else value
                if value is not None or not attribute:  # `self.mean = None` says "not yet".
                    self._note(watched, value, frame, counts)

    def _note(self, watched: _Watched, value: object, frame: types.FrameType, counts: bool) -> None:
        self.seen.setdefault(watched.key, set()).add(_type_of(value))
        with suppress(Exception):  # An annotation that Python cannot test is left to mypy.
            fits = not counts or _fits(value, watched.annotation or "object", frame.f_globals)
            (self.true if fits else self.untrue).add(watched.key)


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
    if not isinstance(value, kind):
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
