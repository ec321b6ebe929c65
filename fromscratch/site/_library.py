"""The library's source files, and where each name in a piece of code is defined."""

import ast
import importlib
import inspect
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import fromscratch

PACKAGE = Path(fromscratch.__file__).resolve().parent
_ROOMS = ("", "linalg", "descent", "models", "data", "_floats", "worked", "display")
_FIRST = ("vector", "matrix", "stats", "scaling")

Links = dict[str, tuple[str, str]]


def modules() -> list[dict[str, Any]]:
    """Each file that a learner may want to read, the textbook first."""
    described = []
    for path in _shown_files():
        source = path.read_text(encoding="utf-8")
        tree = ast.parse(source)
        described.append(
            {
                "path": _address(path),
                "summary": (ast.get_docstring(tree) or "").partition("\n")[0],
                "source": source,
                "definitions": dict(_definitions(tree.body)),
                "links": links_in(source) | _own_links(tree, path),
            }
        )
    return described


def public_names() -> Links:
    return _located((name, getattr(fromscratch, name)) for name in fromscratch.__all__)


def links_in(source: str) -> Links:
    """The names that the source imports from the library, unless it also uses them for its own."""
    nodes = list(ast.walk(ast.parse(source)))
    imported = {
        alias.asname or alias.name: getattr(importlib.import_module(node.module), alias.name, None)
        for node in nodes
        if isinstance(node, ast.ImportFrom) and node.module
        if node.module.partition(".")[0] == "fromscratch"
        for alias in node.names
    }
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    return _located(
        (name, imported[name]) for name in sorted(imported.keys() - own - _bound(nodes))
    )


def _own_links(tree: ast.Module, path: Path) -> Links:
    names = {name for name, _ in _definitions(tree.body) if "." not in name}
    return {name: (_address(path), name) for name in sorted(names - _bound(ast.walk(tree)))}


def _bound(nodes: Iterable[ast.AST]) -> set[str]:
    """The names of variables and parameters."""
    return {
        node.arg if isinstance(node, ast.arg) else node.id
        for node in nodes
        if isinstance(node, ast.arg) or (isinstance(node, ast.Name) and type(node.ctx) is ast.Store)
    }


def _located(values: Iterable[tuple[str, object]]) -> Links:
    shown, links = set(_shown_files()), {}
    for name, value in values:
        if inspect.isclass(value) or inspect.isfunction(value):
            file = Path(getattr(sys.modules[value.__module__], "__file__", None) or "").resolve()
            if file in shown:
                links[name] = (_address(file), value.__qualname__)
    return links


@cache
def _shown_files() -> list[Path]:
    def order(path: Path) -> tuple[int, bool, str]:
        place = _FIRST.index(path.stem) if path.stem in _FIRST else len(_FIRST)
        return place, path.stem.startswith("_"), path.stem

    files = [path for room in _ROOMS for path in sorted((PACKAGE / room).glob("*.py"), key=order)]
    return [path for path in files if path.stem != "__main__"]


def _address(path: Path) -> str:
    return path.relative_to(PACKAGE.parent).as_posix()


def _definitions(body: list[ast.stmt], prefix: str = "") -> Iterator[tuple[str, int]]:
    """Of a function with overloads, the one with the body comes last."""
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield prefix + node.name, node.lineno
        if isinstance(node, ast.If):
            yield from _definitions(node.body + node.orelse, prefix)
        if isinstance(node, ast.ClassDef):
            yield from _definitions(node.body, f"{node.name}.")
