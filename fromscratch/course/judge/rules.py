"""The rules that can be read off a learner's source, without running it."""

import ast
import io
import re
import sys
import tokenize
from collections.abc import Iterator

from fromscratch._parsing import parse
from fromscratch.course.content.catalog import Catalog
from fromscratch.course.content.exercise import Exercise
from fromscratch.course.result import Cause

_WELCOME = {*sys.stdlib_module_names, "fromscratch", "matplotlib", "typing_extensions"}
_UNWELCOME = (
    "statistics",
    "_statistics",
    "importlib",
    "fromscratch.course",
    "fromscratch.chapters",
)
_IGNORE = re.compile(r"#\s*type:\s*ignore\b(?P<prose>[\s,.]*\w)?")
_SETTING = re.compile(r"#\s*mypy:\s*[\w-]+\s*([=,#].*)?$")


def forbidden_imports(exercise: Exercise, source: str) -> list[tuple[int, Cause]]:
    """Each line with one, and why it is forbidden. The source must compile."""
    found = _imports(exercise, parse(source))
    title = "the answer imports something that the exercise does not allow."
    return sorted({(line, Cause("rule:import", text, "rule", title)) for line, text in found})


def hidden_types(source: str) -> list[tuple[int, Cause]]:
    """Each line that would keep mypy from seeing a fault."""
    found = [*_hiding_from_mypy(parse(source)), *_directives(source)]
    title = "the answer hides its types from mypy."
    return sorted({(line, Cause("rule:hiding-types", text, "rule", title)) for line, text in found})


def without_comments(source: str) -> str:
    """The same code on the same lines, with nothing that mypy could take for an instruction."""
    lines = source.split("\n")
    for comment in _comments(source):
        row, column = comment.start
        lines[row - 1] = lines[row - 1][:column]
    return "\n".join(lines).replace("# mypy:", "# mypy ")  # mypy obeys these even inside strings.


def _comments(source: str) -> list[tokenize.TokenInfo]:
    tokens = tokenize.generate_tokens(io.StringIO(source).readline)
    return [token for token in tokens if token.type == tokenize.COMMENT]


def _directives(source: str) -> Iterator[tuple[int, str]]:
    for comment in _comments(source):
        follows_code = bool(comment.line[: comment.start[1]].strip())
        if (ignore := _IGNORE.match(comment.string)) and (follows_code or not ignore["prose"]):
            yield comment.start[0], "`# type: ignore` is not allowed: fix the type error it hides."
        elif _SETTING.match(comment.string):
            yield comment.start[0], "`# mypy:` settings are not allowed: remove the comment."


def _hiding_from_mypy(tree: ast.Module) -> Iterator[tuple[int, str]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Name | ast.Attribute | ast.alias):
            if _last_name(node).startswith("no_type_check"):
                yield node.lineno, "`no_type_check` is not allowed: it turns the type checker off."
        elif isinstance(node, ast.If) and _hides_a_branch(node):
            yield node.lineno, "Code that runs must not be hidden from mypy behind TYPE_CHECKING."


def _hides_a_branch(node: ast.If) -> bool:
    if not {"TYPE_CHECKING", "MYPY"} & {_last_name(part) for part in ast.walk(node.test)}:
        return False
    return bool(node.orelse) or not isinstance(node.test, ast.Name | ast.Attribute)


def _last_name(node: ast.AST) -> str:
    match node:
        case ast.Name(id=name) | ast.Attribute(attr=name) | ast.alias(name=name):
            return name
    return ""


def _imports(exercise: Exercise, tree: ast.Module) -> Iterator[tuple[int, str]]:
    graded = (statement for statement in tree.body if not is_main_block(statement))
    for node in (node for statement in graded for node in ast.walk(statement)):
        if isinstance(node, ast.Import):
            modules = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            package = "." * node.level + (node.module or "")
            modules = [f"{package}.{alias.name}" for alias in node.names]
        elif isinstance(node, ast.Name | ast.Attribute) and _last_name(node) == "__import__":
            yield node.lineno, "`__import__` is not allowed: use an import statement."
            continue
        else:
            continue
        for module in modules:
            if objection := _objection_to(module, exercise):
                yield node.lineno, objection


def is_main_block(statement: ast.stmt) -> bool:
    """Grading never runs this block, so the learner may compare with anything in it."""
    guard = "__name__ == '__main__'"
    is_guarded = isinstance(statement, ast.If) and ast.unparse(statement.test) == guard
    return is_guarded and isinstance(statement, ast.If) and not statement.orelse


def _objection_to(module: str, exercise: Exercise) -> str:
    """Why this exercise may not import the module. Empty if it may."""
    top = module.partition(".")[0]
    unwelcome = [name for name in _UNWELCOME if f"{module}.".startswith(f"{name}.")]
    if not unwelcome and (top in _WELCOME or top in exercise.needs):
        return ""
    if top in {"", "exercises", *(other.name for other in Catalog.load().exercises)}:
        return (
            "Each exercise stands alone, so importing another of your files is not allowed. "
            "Import earlier building blocks from fromscratch."
        )
    return (
        f"Importing {unwelcome[0] if unwelcome else top} is not allowed in this exercise. "
        "Build the answer from plain Python, math and fromscratch's earlier building blocks."
    )
