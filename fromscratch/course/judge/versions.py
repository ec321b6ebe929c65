"""What an answer uses that the course's oldest Python lacks. Any Python finds the same.

Names are looked up in typeshed, mypy's description of the standard library, which gives the version
that added each. Python has no such description of its syntax, so patterns find that.
"""

import ast
import re
import sys
from collections.abc import Iterator
from functools import cache
from importlib import resources
from typing import NamedTuple

from fromscratch._parsing import parse
from fromscratch.course.judge.rules import is_main_block

OLDEST = 11  # As requires-python says. A version is written here as the number after "3.".

_STRING = r"""(?P<quote>"{3}|'{3}|"|')(?s:\\.|(?!(?P=quote)).)*+(?P=quote)"""
_FIELD = r"""\{(?::['"](?=[<>^=])|"[^"\n]*"|'[^'\n]*'|[^{}]|\{[^{}]*\})*+\}"""
_PIECE = re.compile(
    rf"""\b(?i:rf|fr|f)(?P<edge>"{{3}}|'{{3}}|"|')"""
    rf"(?P<inside>(?:\\[^{{]|\{{\{{|{_FIELD}|(?!(?P=edge))[^{{])*+)(?P=edge)"
    rf"|{_STRING}|#.*"
    r"|^ *(?P<alias>type +)(?=\w+ *[=\[])"
    r"|\b(?:def|class) +\w+(?P<generic>\[.{,200}?\])(?=[(:])"
    r"|\bexcept +(?P<errors>[\w.]+(?: *, *[\w.]+)+)(?= *:)",
    re.MULTILINE,
)
_GUARD = re.compile(r"sys\.version_info >= \(3, (\d+)\)")


class Novelty(NamedTuple):
    """`is_graded` is False for a name in the main block, which the grader never runs."""

    since: int
    line: int
    what: str
    is_graded: bool = True

    @property
    def need(self) -> str:
        return f"{self.what} needs Python 3.{self.since} or later."

    @property
    def is_missing_here(self) -> bool:
        return self.since > sys.version_info.minor


def novelties(source: str) -> list[Novelty]:
    """The latest first. There are none if the source has a syntax error in every Python."""
    found: list[Novelty] = []

    def older(piece: re.Match[str]) -> str:
        since, what, spelling = _older_spelling(piece)
        if since > OLDEST and all(what != each.what for each in found):
            found.append(Novelty(since, source.count("\n", 0, piece.start()) + 1, what))
        return spelling

    try:
        tree = parse(_PIECE.sub(older, source))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    found += [*_new_names(tree), *_early_annotations(tree)]
    return sorted(set(found), key=lambda each: (-each.since, each))


def _older_spelling(piece: re.Match[str]) -> tuple[int, str, str]:
    """The version that a piece of syntax needs, its name, and a form that the oldest can parse."""
    text = piece[0]
    if piece["alias"]:
        return 12, "a `type` statement", text.replace(piece["alias"], "")
    if piece["generic"]:
        return 12, "a type parameter in square brackets", text.replace(piece["generic"], "")
    if errors := piece["errors"]:
        return 14, "`except` with several errors and no parentheses", f"except ({errors})"
    if edge := piece["edge"]:
        fields = "".join(re.findall(_FIELD, piece["inside"].replace("{{", "")))
        if edge in fields or "\\" in fields or ("\n" in fields and len(edge) == 1):
            what = "an f-string with its own quote mark, a backslash or a new line between { and }"
            quote, inside = "'''" if edge != "'''" else '"""', piece["inside"].replace("\\", "_")
            return 12, what, f"f{quote} {inside} {quote}"
    return OLDEST, "", text


def _new_names(tree: ast.Module) -> Iterator[Novelty]:
    modules: dict[str, str] = {}  # By the name that each has in the file.
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            modules |= {alias.asname or alias.name: alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
            modules[f"* {node.module}"] = node.module or ""
    starred = [module for name, module in modules.items() if name[0] == "*"]
    own = {getattr(node, "name", "") for node in tree.body}
    own |= {n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and type(n.ctx) is ast.Store}
    for statement in tree.body:
        for node in ast.walk(statement):
            match node:
                case ast.ImportFrom(str(module), aliases):
                    uses = [(module, alias.name) for alias in aliases]
                case ast.Attribute(ast.Name(owner), name) if owner in modules:
                    uses = [(modules[owner], name)]
                case ast.Name(name) if name not in own:
                    uses = [(module, name) for module in starred]
                case _:
                    continue
            for module, name in uses:
                if (since := _names_of(module).get(name, OLDEST)) > OLDEST:
                    is_graded = not is_main_block(statement)
                    yield Novelty(since, node.lineno, f"`{module}.{name}`", is_graded)


@cache
def _names_of(module: str) -> dict[str, int]:
    """The version that added each of a module's names. Empty outside the standard library."""
    if module.partition(".")[0] not in sys.stdlib_module_names:
        return {}
    stubs, path = resources.files("mypy") / "typeshed" / "stdlib", module.replace(".", "/")
    files = stubs / f"{path}.pyi", stubs / f"{path}/__init__.pyi"
    text = b"".join(file.read_bytes() for file in files if file.is_file())
    found = _defined(parse(text).body, OLDEST)
    return dict(sorted(found, reverse=True))  # Where a name has several forms, the oldest counts.


def _defined(block: list[ast.stmt], since: int) -> Iterator[tuple[str, int]]:
    for node in block:
        match node:
            case ast.If(test, body, orelse):
                guard = _GUARD.fullmatch(ast.unparse(test))
                yield from _defined(body, max(since, int(guard[1])) if guard else since)
                yield from _defined(orelse, since)
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.AnnAssign(ast.Name(name)):
                yield name, since


def _early_annotations(tree: ast.Module) -> Iterator[Novelty]:
    """Before 3.14, a `def` looks up its annotations at once, unless the file asks otherwise."""
    if any(isinstance(node, ast.ImportFrom) and node.module == "__future__" for node in tree.body):
        return
    classes = [node for node in reversed(tree.body) if isinstance(node, ast.ClassDef)]
    ends = {node.name: node.end_lineno or 0 for node in classes}
    for node in [*tree.body, *(member for each in classes for member in each.body)]:
        if isinstance(node, ast.FunctionDef):
            for name in (n for part in (node.args, node.returns) if part for n in ast.walk(part)):
                if isinstance(name, ast.Name) and ends.get(name.id, 0) >= name.lineno:
                    yield Novelty(14, name.lineno, f"`{name.id}` without quotes in this annotation")
