"""Saying what is wrong with an answer's types, or only doubtful, and the edit that mends it."""

import ast
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from fromscratch._parsing import parse
from fromscratch.course.result import Cause, shorten
from fromscratch.course.types import _edits as edits
from fromscratch.course.types import _rule as rule
from fromscratch.course.types.complaints import Complaint
from fromscratch.course.types.witness import Evidence

_FAULTS = {
    "bad-annotation": "an annotation is `Any`, or mypy cannot read the file.",
    "untrue-annotation": "an annotation does not match the value.",
    "wrong-return": "a function returns nothing, or a value of the wrong type.",
    "no-such-name": "the code uses a name or an attribute that does not exist.",
}
_HOW_TO = {
    "Matrix": "A row is A[i], a column A.column(j), and the size A.shape.",
    "Vector": "The number of entries is len(v), and the length v.norm().",
}
_Function = ast.FunctionDef | ast.AsyncFunctionDef
_DOUBTS = {"operator", "call-arg", "attr-defined", "return-value"}  # mypy's error codes.


class Remark(NamedTuple):
    """A fault, which costs marks, or a tip, which does not."""

    line: int
    kind: str
    what: str
    edit: str = ""

    @property
    def cause(self) -> Cause:
        return Cause.plain(f"types:{self.kind}", "types", _FAULTS[self.kind])


def type_remarks(
    source: str, stub: str, complaints: list[Complaint], evidence: Evidence | None
) -> list[Remark]:
    """The certain complaints and the untrue annotations, or else tips. One at most for a line.

    There is no evidence if the values are wrong, and then there are no tips either.
    """
    tree, seen = parse(source), evidence.seen if evidence else {}
    remarks = [
        _fault(each, source, tree, seen) for each in complaints if rule.is_certain(each, tree)
    ]
    if evidence:
        remarks += _untrue_annotations(source, tree, _given(stub, tree), complaints, evidence)
        remarks = remarks or [tip for each in complaints if (tip := _tip(each, tree, evidence))]
    return sorted({remark.line: remark for remark in reversed(remarks)}.values())


def _tip(complaint: Complaint, tree: ast.Module, evidence: Evidence) -> Remark | None:
    line, _, message, code = complaint
    around = rule.nodes_around(complaint, tree)
    function = _function(around)
    if code == "no-untyped-def" and function:
        what = f"give {function.name} a type for each parameter and for its result. "
        what += "Then mypy can check how it is used."
        return Remark(line, "tip", what, edits.retyped(around, evidence.seen))
    if code == "return" and function:
        what = f"mypy cannot tell that {function.name} always reaches a `return`. "
        what += "A function that does not reach one gives None."
        edit = "End it with a `return` or a `raise`. A last `elif` can often be an `else`."
        return Remark(function.lineno, "tip", what, edit)
    if code in ("valid-type", "syntax"):
        what = "mypy cannot read an annotation here as a type, such as `float` or `list[float]`."
        return Remark(line, "tip", what)
    values = [node for node in around if isinstance(node, ast.expr)]
    is_guessed = any(rule.is_guessed(value, tree) for value in values)
    if code in _DOUBTS and function and line not in evidence.lines and not is_guessed:
        what = f"the checks never run this line, and mypy doubts it: {shorten(message)}"
        return Remark(line, "tip", what)
    return None


def _function(around: list[ast.AST]) -> _Function | None:
    return next((node for node in reversed(around) if isinstance(node, _Function)), None)


def _fault(complaint: Complaint, source: str, tree: ast.Module, seen: Mapping[str, str]) -> Remark:
    line, _, message, code = complaint
    around = rule.nodes_around(complaint, tree)
    owner, use = rule.missing_attribute(complaint, around)
    if code == "explicit-any":
        what = "`Any` turns type checking off, so it is not allowed. Name the real type."
        return Remark(line, "bad-annotation", what, edits.retyped(around, seen))
    if code == "return-value":
        return _wrong_return(line, source, around, rule.wrong_result(complaint, around))
    if code == "name-defined":
        name = message.split('"')[1]
        guess = re.search(r'did you mean "(\w+)"', message)
        edit = edits.import_for(name) or (f"Did you mean `{guess[1]}`?" if guess else "")
        what = f"nothing called `{name}` is defined or imported."
        return Remark(line, "no-such-name", what, edit)
    if use:
        edit = edits.respelt(source, use, around, owner) or _HOW_TO.get(owner, "")
        return Remark(line, "no-such-name", f"{owner} has no attribute `{use.attr}`.", edit)
    return Remark(line, "bad-annotation", f"mypy cannot read this line: {shorten(message)}.")


def _wrong_return(line: int, source: str, around: list[ast.AST], given: str) -> Remark:
    function, statement = _function(around), rule.return_at(around)
    assert function is not None
    promised = ast.unparse(function.returns or ast.Constant(None))
    what = f"{function.name} is declared to return {promised}, but it can return "
    what += "nothing (None)." if given == "None" else f"{given}."
    edit = "Where there is no answer, raise an error, in an `if` of its own."
    if statement and not isinstance(statement.value, ast.IfExp):
        if conversion := edits.converted(source, statement.value, given, promised):
            edit = conversion
        elif statement not in function.body:  # It is a branch for a special case.
            edit = f"If there is no answer here, raise an error. {edits.raising(source, statement)}"
        elif "None" not in given:
            edit = ""
    return Remark(line, "wrong-return", what, edit)


def _untrue_annotations(
    source: str, tree: ast.Module, given: set[int], complaints: list[Complaint], evidence: Evidence
) -> Iterator[Remark]:
    """The learner's own annotation should change. The stub's must stay, so its value should."""
    scopes = {n.lineno: n for n in ast.walk(tree) if isinstance(n, ast.FunctionDef | ast.ClassDef)}
    for key in evidence.untrue:
        (number, _, name), actual = key.partition(" "), evidence.seen[key]
        scope = scopes.get(int(number), tree)
        declarations = (node for node in ast.walk(scope) if isinstance(node, ast.AnnAssign))
        statement = next((node for node in declarations if ast.unparse(node.target) == name), scope)
        assert isinstance(statement, ast.stmt)
        if statement.lineno not in given:
            subject = "the result" if name == "return" else f"`{name}`"
            what = f"the annotation of {subject} is not true: when your code ran, it was {actual}."
            edit = edits.retyped([tree, scope, statement], evidence.seen, evidence.untrue)
            yield Remark(statement.lineno, "untrue-annotation", what, edit)
        elif isinstance(statement, ast.AnnAssign):
            promised = ast.unparse(statement.annotation)
            what = f"`self.{name}` is declared to be {promised}, but it ends as {actual}."
            edit = f"Turn it into {promised} before the method ends."
            yield Remark(statement.lineno, "untrue-annotation", what, edit)
        elif name == "return":
            for each in complaints:
                around = rule.nodes_around(each, tree)
                has_run = each.code == "return-value" and each.line in evidence.lines
                has_ended = each.code == "return" and "None" in actual
                if _function(around) is scope and (has_run or has_ended):
                    yield _wrong_return(each.line, source, around, actual)


def _given(stub: str, tree: ast.Module) -> set[int]:
    """The lines that declare one of the stub's functions or attributes."""
    ours = {name for name, _ in _declarations(parse(stub))}
    return {line for name, line in _declarations(tree) if name in ours}


def _declarations(tree: ast.Module) -> Iterator[tuple[str, int]]:
    for statement in tree.body:
        for node in statement.body if isinstance(statement, ast.ClassDef) else [statement]:
            if isinstance(node, ast.FunctionDef):
                yield node.name, node.lineno
            elif isinstance(node, ast.AnnAssign) and node is not statement:
                yield ast.unparse(node), node.lineno
