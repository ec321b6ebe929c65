"""Holding the learner to the stub's signatures, however the types are spelled."""

import ast
import inspect
import types
import typing
from collections.abc import Iterator, Mapping
from typing import Any

from fromscratch._parsing import parse
from fromscratch.course.judge.running import MODULE

Namespace = Mapping[str, Any]


def required(stub: str) -> dict[str, str]:
    """The functions and methods that the stub defines, each with its `def` line.

    >>> required("class A:\\n  def f(self, n: int = 0) -> None: ...")
    {'A.f': 'def f(self, n: int = 0) -> None:'}
    """
    return dict(_definitions(parse(stub).body, prefix=""))


def _definitions(body: list[ast.stmt], prefix: str) -> Iterator[tuple[str, str]]:
    for node in body:
        if isinstance(node, ast.ClassDef):
            yield from _definitions(node.body, prefix=f"{node.name}.")
        elif isinstance(node, ast.FunctionDef) and not _is_private(node.name):
            parameters = ast.unparse(node.args).replace("=", " = ")
            result = ast.unparse(node.returns) if node.returns else "None"
            yield (
                prefix + node.name,
                f"def {node.name}({parameters}) -> {result}:".replace("'", '"'),
            )


def _is_private(name: str) -> bool:
    return name.startswith("_") and not name.endswith("__")


def look_up(namespace: Namespace, name: str) -> Any:
    """The function behind a name such as `mean` or `MyVector.norm`, or None."""
    owner, _, method = name.partition(".")
    found = namespace.get(owner)
    if method:
        classes = found.__mro__[:-1] if isinstance(found, type) else ()
        found = next((vars(cls)[method] for cls in classes if method in vars(cls)), None)
    found = found.fget if isinstance(found, property) else getattr(found, "__func__", found)
    return found if callable(found) else None


def keeps_signature(name: str, learner: Namespace, solution: Namespace) -> bool:
    """Parameters may be renamed and optional ones added; types and defaults may not change."""
    wanted, wanted_result = _signature(look_up(solution, name), solution)
    try:
        given, given_result = _signature(look_up(learner, name), {**solution, **learner})
    except Exception:  # The learner's annotations are arbitrary expressions.
        return False
    owner, is_method, _ = name.partition(".")
    first = 1 if is_method and wanted and wanted[0][0] is None else 0  # self needs no type
    return (
        len(given) >= len(wanted)
        and _spell(given_result, owner) == _spell(wanted_result, owner)
        and all(default is not inspect.Parameter.empty for _, default in given[len(wanted) :])
        and all(
            _spell(given_type, owner) == _spell(wanted_type, owner)
            and wanted_default in (inspect.Parameter.empty, given_default)
            for (given_type, given_default), (wanted_type, wanted_default) in zip(
                given[first:], wanted[first:]
            )
        )
    )


def _signature(function: Any, namespace: Namespace) -> tuple[list[tuple[object, object]], object]:
    hints = typing.get_type_hints(function, dict(namespace))
    parameters = inspect.signature(function).parameters.values()
    return [(hints.get(each.name), each.default) for each in parameters], hints.get("return")


def _spell(hint: Any, owner: str) -> object:
    """A form in which List[float] and list[float], or Optional[X] and X | None, are equal."""
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin in (typing.Union, types.UnionType):
        members = {_spell(argument, owner) for argument in arguments}
        if "builtins.float" in members:  # A float already stands for any of the library's numbers.
            members -= {"builtins.int", "fractions.Fraction"}
        return members.pop() if len(members) == 1 else frozenset(members)
    if hasattr(hint, "__value__") and origin is None:  # type Row = list[float]
        return _spell(hint.__value__, owner)
    if origin is not None:
        return _spell(origin, owner), *(_spell(argument, owner) for argument in arguments)
    if isinstance(hint, list):
        return tuple(_spell(item, owner) for item in hint)
    if hint is typing.Self:
        return f"{MODULE}.{owner}"
    return f"{hint.__module__}.{hint.__qualname__}" if isinstance(hint, type) else repr(hint)
