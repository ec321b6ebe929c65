"""Saying what is wrong with an answer's types, and the edit that mends it."""

import ast
import copy
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from fromscratch.course._type_rule import FunctionNode, nodes_around, stands, wrong_results
from fromscratch.course._types import Complaint
from fromscratch.course._verdict import Cause
from fromscratch.course.result import quote_line, shorten
from fromscratch.course.runner import Evidence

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
    'for + ("str" and': 'To put a value into a text, write f"... {value}".',
}
_CONVERSIONS = {
    "Vector": "Vector.of({})",
    **{name: name + "({})" for name in ("Matrix", "list", "tuple", "int", "bool")},
}
_FAMILIES = [{"Vector", "Matrix", "list", "tuple", "ndarray"}, {"float", "int", "bool"}]
_MOST_SHOWN = 3


class Fault(NamedTuple):
    line: int
    kind: str
    what: str
    edit: str

    @property
    def cause(self) -> Cause:
        return Cause(f"types:{self.kind}", _KINDS[self.kind])


def type_faults(
    source: str, given: set[int], complaints: list[Complaint], evidence: Evidence | None
) -> list[Fault]:
    """At most one for each line. `given` are the `def` lines whose annotations the stub fixes."""
    tree = ast.parse(source)
    standing = [complaint for complaint in complaints if stands(complaint, tree, evidence)]
    standing += wrong_results(complaints, tree, evidence) if evidence else []
    seen, untrue = (evidence.seen, evidence.untrue) if evidence else ({}, {})
    faults = [_explain(complaint, nodes_around(complaint, tree), seen) for complaint in standing]
    for fault in _untrue_annotations(tree, untrue):
        faults += _misuses(fault.line, tree, complaints, untrue) if fault.line in given else [fault]
    return sorted({fault.line: fault for fault in reversed(faults)}.values())


def describe_faults(faults: list[Fault], source: str) -> list[str]:
    paragraphs = [
        f"Type error: {shorten(fault.what)}{quote_line(source, fault.line)}\n{fault.edit}".strip()
        for fault in faults[:_MOST_SHOWN]
    ]
    more = len(faults) - _MOST_SHOWN
    return [*paragraphs, f"And {more} more."] if more > 0 else paragraphs


def _explain(complaint: Complaint, around: list[ast.AST], seen: Mapping[str, str]) -> Fault:
    line, _, message, code = complaint
    statement = [node for node in around if isinstance(node, ast.Module | ast.stmt)][-1]
    function = next((node for node in reversed(around) if isinstance(node, FunctionNode)), None)
    quoted = re.findall(r'"(.*?)"', message)
    tip = " ".join(tip for symptom, tip in _TIPS.items() if symptom in message)
    if code == "no-untyped-def" and function:
        what = f"{function.name} needs a type for each parameter, and one for its result."
        return Fault(line, "missing-annotation", what, _retyped(function, around, seen, None))
    if code == "explicit-any":
        what = "`Any` turns type checking off, so it is not allowed. Name the real type."
        return Fault(line, "bad-annotation", what, _retyped(statement, around, seen, "Any"))
    if code == "return" and function and function.returns:
        what = (
            f"{function.name} is declared to return {ast.unparse(function.returns)}, but it "
            "looks as if it can reach its end without a `return`, and so give None."
        )
        return Fault(line, "no-return", what, _ending_for(function))
    if code == "return-value" and function and function.returns:
        return _wrong_return(complaint, function, statement)
    if code in ("valid-type", "name-defined", "syntax") and _is_in_annotation(around):
        culprit = quoted[0].rpartition(".")[2] if quoted else ""
        what = f"`{culprit}` is not a type that is known here." if culprit else "this is no type."
        edit = _import_for(culprit) or _retyped(statement, around, seen, culprit)
        return Fault(line, "bad-annotation", what, edit)
    if code in ("attr-defined", "name-defined") and quoted:
        what = f"nothing called `{quoted[0]}` is defined or imported."
        if " has no attribute " in message:
            owner, attribute = quoted[:2] if message[0] == '"' else ("that module", quoted[0])
            what = f"{owner} has no attribute `{attribute}`."
        guess = re.search(r'(?:maybe|did you mean) "(\w+)"', message)
        edit = f"Did you mean `{guess[1]}`?" if guess else ""
        edit = edit or (_import_for(quoted[0]) if code == "name-defined" else "")
        return Fault(line, "no-such-name", what, f"{edit} {tip}".strip() or "Check the spelling.")
    what = f"the checks never run this line, but mypy sees a fault in it: {message}."
    what = f"mypy cannot read this line: {message}." if code == "syntax" else what
    return Fault(line, "operation", what, tip or "Mend the line, or delete it if it is not needed.")


def _wrong_return(complaint: Complaint, function: FunctionNode, statement: ast.AST) -> Fault:
    promised = ast.unparse(function.returns or ast.Constant(None))
    got = re.search(r'got "(.*?)"', complaint.message)
    given = re.sub(r"\[(Never|Any)\]", "", got[1]) if got else "None"
    what = f"{function.name} is declared to return {promised}, but here it returns "
    what += "nothing (None)." if given == "None" else f"{given}."
    edit = (
        f"Return a value of type {promised}. If there is no answer, raise an error instead:\n"
        '    raise ValueError("say what is wrong with the input")'
    )
    source, target = given.partition("[")[0], promised.partition("[")[0]
    conversion = _CONVERSIONS.get(target) if any({source, target} <= f for f in _FAMILIES) else ""
    value = statement.value if isinstance(statement, ast.Return) else None
    if conversion and value and not isinstance(value, ast.IfExp):
        edit = f"Change it to:\n    return {conversion.format(ast.unparse(value))}"
    if promised == "None":
        what = f"{function.name} is annotated `-> None`, but here it returns a value."
        edit = "Write a bare `return`, or put the value's type after the `->`."
    return Fault(complaint.line, "wrong-return", what, edit)


def _ending_for(function: FunctionNode) -> str:
    last = function.body[-1]
    while isinstance(last, ast.If) and len(last.orelse) == 1 and isinstance(last.orelse[0], ast.If):
        last = last.orelse[0]
    edit = (
        f"After line {function.end_lineno}, indented like the function's first line, add a last "
        '`return`, or:\n    raise ValueError("say why there is no answer")'
    )
    if isinstance(last, ast.If) and not last.orelse and last is not function.body[-1]:
        return f"Change line {last.lineno} to `else:`, unless there is another case.\nOr: {edit}"
    return edit


def _is_in_annotation(around: list[ast.AST]) -> bool:
    hints = (
        getattr(n, part, None) for n in ast.walk(around[0]) for part in ("annotation", "returns")
    )
    return isinstance(around[-1], FunctionNode | ast.AnnAssign) or bool({*hints} & {*around})


def _import_for(name: str) -> str:
    homes = {"fromscratch": "Vector Matrix", "typing": "Callable Iterator Sequence List Optional"}
    lines = [f"from {home} import {name}" for home, names in homes.items() if name in names.split()]
    return f"Add this at the top of the file:\n    {lines[0]}" if lines else ""


def _untrue_annotations(tree: ast.Module, untrue: Mapping[str, str]) -> Iterator[Fault]:
    scopes = {n.lineno: n for n in ast.walk(tree) if isinstance(n, FunctionNode | ast.ClassDef)}
    for key, actual in untrue.items():
        number, _, name = key.partition(" ")
        scope = scopes.get(int(number), tree)
        statement: ast.AST = next(
            (n for n in ast.walk(scope) if isinstance(n, ast.AnnAssign) and _name(n) == name), scope
        )
        subject = "the result" if name == "return" else f"`{name}`"
        what = f"the annotation of {subject} is not true: when your code ran, it was {actual}."
        edit = _retyped(statement, [scope], untrue, "")
        yield Fault(getattr(statement, "lineno", 1), "untrue-annotation", what, edit)


def _misuses(
    line: int, tree: ast.Module, complaints: list[Complaint], untrue: Mapping[str, str]
) -> Iterator[Fault]:
    """An annotation of the stub's is untrue. It has to stay, so the value must change."""
    [function] = (n for n in ast.walk(tree) if isinstance(n, FunctionNode) and n.lineno == line)
    names = {key.partition(" ")[2] for key in untrue if key.startswith(f"{line} ")}
    for complaint in complaints:
        around = nodes_around(complaint, tree)
        call = re.search(r'to "(\w+)".* type "(.*?)"; expected "(.*?)"', complaint.message)
        if complaint.code == "return-value" and "return" in names and function in around:
            yield _explain(complaint, around, {})
        elif call and names - {"return"} and function.name in (call[1], "__init__"):
            what = f"{call[1]} is declared to take {call[3]}, but here it is given {call[2]}."
            form = _CONVERSIONS.get(call[3].partition("[")[0], "{}").format("...")
            yield Fault(complaint.line, "operation", what, f"Convert the argument: {form}")


def _name(node: ast.AnnAssign) -> str:
    return ast.unparse(node.target)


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


def _retyped(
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
        node.annotation = hint(_name(node), node.annotation)
    elif isinstance(node, FunctionNode):
        for each in ast.walk(node.args):
            if isinstance(each, ast.arg) and each.arg not in ("self", "cls"):
                each.annotation = hint(each.arg, each.annotation)
        node.returns, node.decorator_list = hint("return", node.returns), []
    else:
        return ""
    text = ast.unparse(node).partition("\n")[0]
    text = re.sub(r"(?<=[\w\]])=", " = ", text) if isinstance(node, FunctionNode) else text
    lead = "Change it to:" if is_sure else "Write it like this, with the types that you mean:"
    imports = [name for name in ("Callable", "Iterator") if name in text]
    return "\n".join([f"{lead}\n    {shorten(text)}", *map(_import_for, imports)])
