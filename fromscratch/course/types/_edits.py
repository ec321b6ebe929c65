"""Writing the edit that mends a type fault, in a form that a learner can copy."""

import ast
import builtins
import copy
import difflib
import math
import re
from collections.abc import Mapping

from fromscratch import Matrix, Vector
from fromscratch.course.result import shorten
from fromscratch.course.types._rule import FunctionNode

# For each type that may be wanted: how to make it, and from which others.
_CONVERSIONS = {
    "Vector": ("Vector.of({})", "list tuple ndarray"),
    "Matrix": ("Matrix({})", "list tuple ndarray"),
    "list": ("list({})", "Vector tuple ndarray"),
    "tuple": ("tuple({})", "Vector list ndarray"),
    "int": ("int({})", "float"),
    "bool": ("bool({})", "float int"),
}
_OWNERS = {"Vector": Vector, "Matrix": Matrix, "math": math, **vars(builtins)}


def replaced(source: str, node: ast.stmt | ast.expr, new: str) -> str:
    """The whole line, or lines, with new text in place of the node."""
    lines, first, last = source.encode().split(b"\n"), node.lineno, node.end_lineno or node.lineno
    before, after = lines[first - 1][: node.col_offset], lines[last - 1][node.end_col_offset :]
    lead = "Change it to:" if first == last else f"Change lines {first} to {last} to:"
    return f"{lead}\n    {shorten((before.decode() + new + after.decode()).strip())}"


def converted(source: str, value: ast.expr, given: str, wanted: str) -> str:
    """The edit that turns the value into the wanted type. Empty if no conversion does."""
    form, origins = _CONVERSIONS.get(wanted.partition("[")[0], ("", ""))
    if given.partition("[")[0] not in origins.split():
        return ""
    return replaced(source, value, form.format(ast.unparse(value)))


def raising(source: str, statement: ast.Return | ast.Assign) -> str:
    """An error in place of a statement that stands for "no answer". It keeps the message."""
    match statement.value:
        case ast.Constant(str()) | ast.JoinedStr() as text:
            message = ast.get_source_segment(source, text)
        case _:
            message = '"there is no answer for this input"'
    return replaced(source, statement, f"raise ValueError({message})")


def ending_for(function: FunctionNode) -> str:
    last = function.body[-1]
    return (
        f"Add this after line {function.end_lineno}, with {last.col_offset} spaces in front, so "
        f"that it lines up with line {last.lineno}:\n"
        '    raise ValueError("there is no answer for this input")'
    )


def respelt(source: str, node: ast.Attribute, owner: str) -> str:
    """The nearest attribute that exists. Empty if none is near."""
    subject, kind = ast.unparse(node.value), _OWNERS.get(owner.partition("[")[0])
    known = [name for name in dir(kind) if not name.startswith("_")]
    meant = "append" if node.attr in ("push", "add") else node.attr.lower()
    if close := difflib.get_close_matches(meant, known, 1, cutoff=0.8):
        return replaced(source, node, f"{subject}.{close[0]}")
    return ""


def import_for(name: str) -> str:
    homes = {
        "fromscratch": "Vector Matrix Value",
        "typing": "Callable Iterator Sequence List Optional",
    }
    lines = [f"from {home} import {name}" for home, names in homes.items() if name in names.split()]
    return f"Add this at the top of the file:\n    {lines[0]}" if lines else ""


def _evident_types(statement: ast.AST) -> dict[str, str]:
    """What a function that never ran shows of its types: its defaults, and a lack of results."""
    if not isinstance(statement, FunctionNode):
        return {}
    defaults = zip(reversed(statement.args.args), reversed(statement.args.defaults))
    types = {
        parameter.arg: type(default.value).__name__
        for parameter, default in defaults
        if isinstance(default, ast.Constant) and default.value is not None
    }
    gives = any(isinstance(n, ast.Return | ast.Yield) and n.value for n in ast.walk(statement))
    return types if gives else types | {"return": "None"}


def retyped(
    statement: ast.AST, around: list[ast.AST], seen: Mapping[str, str], culprit: str | None
) -> str:
    """The line again, with the types that were seen in place of annotations that hold `culprit`.

    Annotations that are missing are filled in too.
    """
    scopes = [node for node in around if isinstance(node, FunctionNode | ast.ClassDef)]
    line, is_sure = scopes[-1].lineno if scopes else 0, True

    def hint(name: str, old: ast.expr | None) -> ast.expr:
        nonlocal is_sure
        new = seen.get(f"{line} {name}")
        if old and (culprit is None or culprit not in ast.unparse(old) or not (new or culprit)):
            return old
        is_sure &= new is not None
        return ast.Name(new or _evident_types(statement).get(name, "float"))

    node = copy.deepcopy(statement)
    if isinstance(node, ast.AnnAssign):
        node.annotation = hint(ast.unparse(node.target), node.annotation)
    elif isinstance(node, FunctionNode):
        for each in ast.walk(node.args):
            if isinstance(each, ast.arg) and each.arg not in ("self", "cls"):
                each.annotation = hint(each.arg, each.annotation)
        node.returns, node.decorator_list = hint("return", node.returns), []
    else:
        return ""
    text = ast.unparse(node).partition("\n")[0]
    if isinstance(node, FunctionNode):
        text = re.sub(r"(?<=[\w\]])=", " = ", text)
        if node.end_lineno == node.lineno:  # Its body is on the same line.
            text += " " + "; ".join(map(ast.unparse, node.body))
    lead = "Change it to:" if is_sure else "Write it like this, with the types that you mean:"
    imported = {node.name for node in ast.walk(around[0]) if isinstance(node, ast.alias)}
    imports = map(import_for, sorted({*re.findall(r"\w+", text)} - imported))
    return "\n".join([f"{lead}\n    {shorten(text)}", *filter(None, imports)])
