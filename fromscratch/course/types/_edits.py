"""Writing the edit that mends a type fault, in a form that a learner can copy."""

import ast
import copy
import difflib
import re
from collections.abc import Collection, Mapping

from fromscratch.course.result import shorten
from fromscratch.course.types._rule import OWNERS

# For each type that may be wanted: how to make it, and from which others.
_CONVERSIONS = {
    "Vector": ("Vector.of({})", "list tuple ndarray"),
    "Matrix": ("Matrix({})", "list tuple ndarray"),
    "list": ("list({})", "Vector tuple ndarray"),
    "tuple": ("tuple({})", "Vector list ndarray"),
    "int": ("int({})", "float"),
    "bool": ("bool({})", "float int"),
}


def replaced(source: str, node: ast.stmt | ast.expr, new: str) -> str:
    """The whole line, or lines, with new text in place of the node."""
    lines, first, last = source.encode().split(b"\n"), node.lineno, node.end_lineno or node.lineno
    before, after = lines[first - 1][: node.col_offset], lines[last - 1][node.end_col_offset :]
    lead = "Change it to:" if first == last else f"Change lines {first} to {last} to:"
    return f"{lead}\n    {shorten((before.decode() + new + after.decode()).strip())}"


def converted(source: str, value: ast.expr | None, given: str, wanted: str) -> str:
    """The edit that turns the value into the wanted type. Empty if no conversion does."""
    form, origins = _CONVERSIONS.get(wanted.partition("[")[0], ("", ""))
    if value is None or given.partition("[")[0] not in origins.split():
        return ""
    return replaced(source, value, form.format(ast.unparse(value)))


def raising(source: str, statement: ast.Return) -> str:
    """An error in place of a statement that stands for "no answer". It keeps the message."""
    match statement.value:
        case ast.Constant(str()) | ast.JoinedStr() as text:
            message = ast.get_source_segment(source, text)
        case _:
            message = '"there is no answer for this input"'
    return replaced(source, statement, f"raise ValueError({message})")


def respelt(source: str, node: ast.Attribute, around: list[ast.AST], owner: str) -> str:
    """`len`, or the nearest attribute that exists. Empty if none is near."""
    subject = ast.unparse(node.value)
    if node.attr in ("length", "size", "len") and owner not in ("Matrix", "math"):
        calls = [each for each in around if isinstance(each, ast.Call) and each.func is node]
        edit = replaced(source, [*calls, node][0], f"len({subject})")
        return f"To count the entries, use len. {edit}"
    known = [name for name in dir(OWNERS[owner]) if not name.startswith("_")]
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


def retyped(around: list[ast.AST], seen: Mapping[str, str], untrue: Collection[str] = ()) -> str:
    """The line again, with the types that were seen where its own are missing, untrue or `Any`.

    Empty if one of those types was never seen.
    """
    scopes = [node for node in around if isinstance(node, ast.FunctionDef | ast.ClassDef)]

    def hint(name: str, old: ast.expr | None) -> ast.expr:
        key = f"{scopes[-1].lineno if scopes else 0} {name}"
        is_sound = old and key not in untrue and "Any" not in ast.unparse(old)
        return old if old and is_sound else ast.Name(seen[key])

    node = copy.deepcopy([node for node in around if isinstance(node, ast.Module | ast.stmt)][-1])
    try:
        if isinstance(node, ast.AnnAssign):
            node.annotation = hint(ast.unparse(node.target), node.annotation)
            text = ast.unparse(node)
        elif isinstance(node, ast.FunctionDef):
            for each in ast.walk(node.args):
                if isinstance(each, ast.arg) and each.arg not in ("self", "cls"):
                    each.annotation = hint(each.arg, each.annotation)
            parameters = re.sub(r"(?<=[\w\]])=", " = ", ast.unparse(node.args))
            result = ast.unparse(hint("return", node.returns))
            text = f"def {node.name}({parameters}) -> {result}:"
            if node.end_lineno == node.lineno:  # Its body is on the same line.
                text += " " + "; ".join(map(ast.unparse, node.body))
        else:
            return ""
    except KeyError:
        return ""
    imported = {node.name for node in ast.walk(around[0]) if isinstance(node, ast.alias)}
    imports = map(import_for, sorted({*re.findall(r"\w+", text)} - imported))
    return "\n".join([f"Change it to:\n    {shorten(text)}", *filter(None, imports)])
