"""Saying what is wrong with an answer's types, and the edit that mends it."""

import ast
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from fromscratch.course.result import Cause, quote_line, shorten
from fromscratch.course.runners.protocol import Evidence
from fromscratch.course.types import _edits as edits
from fromscratch.course.types._rule import FunctionNode, nodes_around, stands, wrong_results
from fromscratch.course.types.complaints import Complaint

_KINDS = {
    "missing-annotation": "a function lacks some of its type annotations.",
    "bad-annotation": "an annotation is `Any`, or is not a type.",
    "untrue-annotation": "an annotation does not match the value.",
    "no-return": "a function can reach its end without a `return`.",
    "wrong-return": "a branch returns nothing, or a value of the wrong type.",
    "no-such-name": "the code uses a name or an attribute that does not exist.",
    "operation": "an operation is used on a type that it does not work for.",
}
_TIPS = {
    'to "Vector" has incompatible type': "To make a Vector from a list, write Vector.of(values).",
    '"Matrix" has no attribute': "A row is A[i], a column A.column(j), and the size A.shape.",
    '"Vector" has no attribute': "The number of entries is len(v), and the length v.norm().",
}
_MOST_SHOWN = 3


class Fault(NamedTuple):
    line: int
    kind: str
    what: str
    edit: str

    @property
    def cause(self) -> Cause:
        return Cause.plain(f"types:{self.kind}", "types", _KINDS[self.kind])


def type_faults(
    source: str, given: set[int], complaints: list[Complaint], evidence: Evidence | None
) -> list[Fault]:
    """At most one for each line. `given` are the lines whose annotations the stub fixes."""
    tree = ast.parse(source)
    standing = [complaint for complaint in complaints if stands(complaint, tree, evidence)]
    standing += wrong_results(complaints, tree, evidence) if evidence else []
    seen, untrue = (evidence.seen, evidence.untrue) if evidence else ({}, {})
    faults = [_explain(complaint, source, tree, seen) for complaint in standing]
    for statement, scope, name, actual in _untrue_annotations(tree, untrue):
        if statement.lineno not in given:
            subject = "the result" if name == "return" else f"`{name}`"
            what = f"the annotation of {subject} is not true: when your code ran, it was {actual}."
            edit = edits.retyped(statement, [tree, scope], untrue, "")
            faults.append(Fault(statement.lineno, "untrue-annotation", what, edit))
        elif isinstance(statement, ast.AnnAssign):  # It has to stay, so the value must change.
            faults += _wrong_attribute(source, scope, statement, actual)
        elif name == "return":
            returns = (each for each in complaints if each.code == "return-value")
            inside = (each for each in returns if scope in nodes_around(each, tree))
            faults += [_explain(complaint, source, tree, {}) for complaint in inside]
    return sorted({fault.line: fault for fault in reversed(faults)}.values())


def describe_faults(faults: list[Fault], source: str) -> list[str]:
    paragraphs = [
        f"Type error: {shorten(fault.what)}{quote_line(source, fault.line)}\n{fault.edit}".strip()
        for fault in faults[:_MOST_SHOWN]
    ]
    more = len(faults) - _MOST_SHOWN
    return [*paragraphs, f"And {more} more."] if more > 0 else paragraphs


def _explain(complaint: Complaint, source: str, tree: ast.Module, seen: Mapping[str, str]) -> Fault:
    line, _, message, code = complaint
    around = nodes_around(complaint, tree)
    statement = [node for node in around if isinstance(node, ast.Module | ast.stmt)][-1]
    function = next((node for node in reversed(around) if isinstance(node, FunctionNode)), None)
    quoted = re.findall(r'"(.*?)"', message)
    tip = " ".join(tip for symptom, tip in _TIPS.items() if symptom in message)
    if code == "no-untyped-def" and function:
        what = f"{function.name} needs a type for each parameter, and one for its result."
        return Fault(line, "missing-annotation", what, edits.retyped(function, around, seen, None))
    if code == "explicit-any":
        what = "`Any` turns type checking off, so it is not allowed. Name the real type."
        return Fault(line, "bad-annotation", what, edits.retyped(statement, around, seen, "Any"))
    if code == "return" and function and function.returns:
        last = function.body[-1]
        what = (
            f"{function.name} is declared to return {ast.unparse(function.returns)}, but if it "
            "gets past this without a `return`, it gives None."
        )
        return Fault(last.lineno, "no-return", what, edits.ending_for(function))
    if code == "return-value" and function and function.returns:
        return _wrong_return(complaint, source, function, statement)
    if code in ("valid-type", "name-defined", "syntax") and _is_in_annotation(around):
        culprit = quoted[0].rpartition(".")[2] if quoted else ""
        what = f"`{culprit}` is not a type that is known here." if culprit else "this is no type."
        edit = edits.import_for(culprit) or edits.retyped(statement, around, seen, culprit)
        return Fault(line, "bad-annotation", what, edit)
    if code in ("attr-defined", "name-defined") and quoted:
        return _no_such_name(complaint, source, around, tip)
    if 'for + ("str" and' in message:
        for node in reversed(around):
            if isinstance(node, ast.BinOp) and node.right in around:
                what = f"`+` cannot join a text and a value of type {quoted[1]}."
                edit = edits.replaced(source, node.right, f"str({ast.unparse(node.right)})")
                return Fault(line, "operation", what, edit)
    what = f"the checks never run this line, but mypy sees a fault in it: {message}."
    what = f"mypy cannot read this line: {message}." if code == "syntax" else what
    return Fault(line, "operation", what, tip or "Mend the line, or delete it if it is not needed.")


def _no_such_name(complaint: Complaint, source: str, around: list[ast.AST], tip: str) -> Fault:
    line, _, message, code = complaint
    quoted = re.findall(r'"(.*?)"', message)
    what = f"nothing called `{quoted[0]}` is defined or imported."
    edit = edits.import_for(quoted[0]) if code == "name-defined" else ""
    if " has no attribute " in message:
        owner, name = quoted[:2] if message[0] == '"' else ("", quoted[0])
        uses = [node for node in around if isinstance(node, ast.Attribute) and node.attr == name]
        owner = owner or (ast.unparse(uses[-1].value) if uses else "that module")
        what = f"{owner} has no attribute `{name}`."
        edit = edits.respelt(source, uses[-1], owner) if uses else ""
        if uses and name in ("length", "size", "len") and owner not in ("Matrix", "int", "float"):
            calls = [n for n in around if isinstance(n, ast.Call) and n.func is uses[-1]]
            count = edits.replaced(
                source, [*calls, *uses][0], f"len({ast.unparse(uses[-1].value)})"
            )
            edit, tip = f"{tip} {count}".strip(), ""
    if not edit and (guess := re.search(r'(?:maybe|did you mean) "(\w+)"', message)):
        edit = f"Did you mean `{guess[1]}`?"
    return Fault(line, "no-such-name", what, edit or tip or "Check the spelling.")


def _wrong_return(
    complaint: Complaint, source: str, function: FunctionNode, statement: ast.AST
) -> Fault:
    promised = ast.unparse(function.returns or ast.Constant(None))
    got = re.search(r'got "(.*?)"', complaint.message)
    given = re.sub(r"\[(Never|Any)\]", "", got[1]) if got else "None"
    what = f"{function.name} is declared to return {promised}, but here it returns "
    what += "nothing (None)." if given == "None" else f"{given}."
    edit = f"Return a value of type {promised}, or raise an error if there is no answer."
    if promised == "None":
        what = f"{function.name} is annotated `-> None`, but here it returns a value."
        edit = "Write a bare `return`, or put the value's type after the `->`."
    elif isinstance(statement, ast.Return | ast.Assign):
        value = statement.value
        if isinstance(value, ast.IfExp):
            edit += " An error needs an `if` of its own, on the lines above."
        elif value and (conversion := edits.converted(source, value, given, promised)):
            edit = conversion
        else:
            edit = f"If there is no answer here, raise an error. {edits.raising(source, statement)}"
    return Fault(complaint.line, "wrong-return", what, edit)


def _wrong_attribute(
    source: str, scope: ast.AST, declaration: ast.AnnAssign, actual: str
) -> list[Fault]:
    name, promised = f"self.{ast.unparse(declaration.target)}", ast.unparse(declaration.annotation)
    what = f"`{name}` is declared to be {promised}, but your code leaves {actual} in it."
    stores = [
        node
        for node in ast.walk(scope)
        if isinstance(node, ast.Assign) and name in map(ast.unparse, node.targets)
    ]
    last = max(stores, key=lambda node: node.lineno, default=None)
    is_filled_later = last is None or ast.unparse(last.value) == "[]"
    edit = (
        "" if not last or is_filled_later else edits.converted(source, last.value, actual, promised)
    )
    edit = edit or f"Turn it into {promised} before the method ends."
    return [Fault((last or declaration).lineno, "untrue-annotation", what, edit)]


def _is_in_annotation(around: list[ast.AST]) -> bool:
    hints = (
        getattr(n, part, None) for n in ast.walk(around[0]) for part in ("annotation", "returns")
    )
    return isinstance(around[-1], FunctionNode | ast.AnnAssign) or bool({*hints} & {*around})


def _untrue_annotations(
    tree: ast.Module, untrue: Mapping[str, str]
) -> Iterator[tuple[ast.stmt, ast.AST, str, str]]:
    """The statement that holds each, its scope, the name that it is for, and the real type."""
    scopes = {n.lineno: n for n in ast.walk(tree) if isinstance(n, FunctionNode | ast.ClassDef)}
    for key, actual in untrue.items():
        number, _, name = key.partition(" ")
        scope = scopes.get(int(number), tree)
        declarations = (node for node in ast.walk(scope) if isinstance(node, ast.AnnAssign))
        statement = next((node for node in declarations if ast.unparse(node.target) == name), scope)
        if isinstance(statement, ast.stmt):
            yield statement, scope, name, actual
