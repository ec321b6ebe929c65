"""Which of mypy's complaints stand.

mypy predicts, and often guesses a beginner's variable too narrowly: after `total = 0` it is to
stay an int. A run of the checks is evidence, and outranks a prediction. So a complaint stands if

- no run could answer it: an annotation is missing, is `Any` or means nothing, or a function can
  really end without its result; or
- it is about code that never ran, and does not rest on a guess about a variable.

The one other fault is an annotation that the run showed to be untrue.
"""

import ast
import re
from collections import Counter
from collections.abc import Iterator

from fromscratch import Matrix, Vector
from fromscratch.course.runners.protocol import Evidence
from fromscratch.course.types._endings import can_end
from fromscratch.course.types.complaints import Complaint

FunctionNode = ast.FunctionDef | ast.AsyncFunctionDef

# mypy's error codes.
_UNANSWERABLE = {"no-untyped-def", "valid-type", "syntax"}
_GUESSES = {"var-annotated", "no-redef", "has-type"}
_COMMON_TYPES = (list, dict, set, str, int, float, Vector, Matrix)
_CONTAINERS = ast.List | ast.Dict | ast.Set | ast.Tuple | ast.ListComp | ast.DictComp


def stands(complaint: Complaint, tree: ast.Module, evidence: Evidence | None) -> bool:
    """There is no evidence if the values are wrong. Then only what is certain stands."""
    around = nodes_around(complaint, tree)
    if complaint.code == "return":  # Unless the annotation allows for None.
        functions = [node for node in around if isinstance(node, FunctionNode)][-1:]
        return all(can_end(f.body) and not _allows_none(f.returns) for f in functions)
    if complaint.code == "name-defined":  # Unless a function makes it, with `global`.
        made = (name for n in ast.walk(tree) if isinstance(n, ast.Global) for name in n.names)
        return not any(f'"{name}"' in complaint.message for name in made)
    if complaint.code == "explicit-any":  # It finds one inside a plain `np.ndarray`, too.
        return bool(re.search(r"(name|id|attr)='Any'|value='[\w.\[, ]*\bAny[]']", ast.dump(tree)))
    if complaint.code in _UNANSWERABLE:
        return True
    if complaint.code in _GUESSES or _rests_on_a_guess(complaint, around):
        return False
    if evidence is None:
        return complaint.code == "attr-defined"
    return _never_ran(complaint.line, complaint.column, evidence)


def wrong_results(
    complaints: list[Complaint], tree: ast.Module, evidence: Evidence
) -> Iterator[Complaint]:
    """A branch that never ran may say `result = "empty"`, or end a return with `else None`.

    mypy then points at code that did run, and is cleared. These complaints point at the branch.
    So do those about a `return` of a name that mypy guessed wrongly, and the run saw.
    """
    for function in (node for node in ast.walk(tree) if isinstance(node, FunctionNode)):
        for name in (node for node in ast.walk(function) if isinstance(node, ast.Name)):
            place = (name.lineno, name.col_offset)
            got = evidence.unfit.get("{} {}".format(*place))
            if got and _never_ran(*place, evidence) and _is_settled(name, function, evidence):
                yield Complaint(*place, f'got "{got}"', "return-value")
    for line, column, message, code in complaints:
        around = nodes_around(Complaint(line, column, message, code), tree)
        functions = [node for node in around if isinstance(node, FunctionNode)]
        if code not in ("return-value", "assignment") or not functions or not functions[-1].returns:
            continue
        promised = ast.unparse(functions[-1].returns).lower().replace("optional", "none")
        for value in _results_of(functions[-1]):
            got, place = _literal_type(value), (value.lineno, value.col_offset)
            is_wrong = got and got in message and got.lower() not in promised
            if is_wrong and _never_ran(*place, evidence):
                yield Complaint(*place, f'got "{got}"', "return-value")


def _is_settled(name: ast.Name, function: FunctionNode, evidence: Evidence) -> bool:
    """Did every assignment to the name run? If not, it may hold what nobody has seen."""
    return not any(
        isinstance(node.ctx, ast.Store) and _never_ran(node.lineno, node.col_offset, evidence)
        for node in ast.walk(function)
        if isinstance(node, ast.Name) and node.id == name.id
    )


def _results_of(function: FunctionNode) -> Iterator[ast.expr]:
    nodes = [*ast.walk(function)]
    results = [node.value for node in nodes if isinstance(node, ast.Return) and node.value]
    for node in nodes:
        if isinstance(node, ast.IfExp) and node in results:
            yield from (node.body, node.orelse)
        for last in node.body[-1:] + node.orelse[-1:] if isinstance(node, ast.If) else ():
            match last:
                case ast.Assign([ast.Name(name)], value) if name in map(ast.unparse, results):
                    yield value


def _literal_type(node: ast.expr) -> str:
    match node:
        case ast.Constant(None):
            return "None"
        case ast.Constant(str()) | ast.JoinedStr():
            return "str"
        case ast.List():
            return "list"
    return ""


def _never_ran(line: int, column: int, evidence: Evidence) -> bool:
    return any(span[:2] <= [line, column] < span[2:] for span in evidence.unreached)


def nodes_around(complaint: Complaint, tree: ast.Module) -> list[ast.AST]:
    """The module, and the statements and expressions that hold the place, from the outside in."""
    place = (complaint.line, complaint.column)
    inner = (
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.stmt | ast.expr)
        and (node.lineno, node.col_offset) <= place < (node.end_lineno, node.end_col_offset)
    )
    return [tree, *inner]


def _allows_none(annotation: ast.expr | None) -> bool:
    text = ast.unparse(annotation) if annotation else ""
    return bool(re.search(r"^(\w+\.)?Optional\[|^None \||\| None$", text))


def _rests_on_a_guess(complaint: Complaint, around: list[ast.AST]) -> bool:
    """mypy guesses one type for a name that is given several values, and for a list's items."""
    scope = [node for node in around if isinstance(node, ast.Module | FunctionNode)][-1]
    statement = [node for node in around if isinstance(node, ast.Module | ast.stmt)][-1]
    nodes = [*ast.walk(scope)]
    declared = {ast.unparse(node.target) for node in nodes if isinstance(node, ast.AnnAssign)}
    reused, filled = _reused_names(scope, around[0]) - declared, _containers(nodes) - declared
    types = re.findall(r'"(\w+)', complaint.message)
    match complaint.code, statement:
        case "assignment", ast.AugAssign(target):
            return ast.unparse(target).partition("[")[0] not in declared
        case "attr-defined", _:  # The name may hold another type, but one with that attribute.
            is_known = any(hasattr(kind, name) for kind in _COMMON_TYPES for name in types[1:2])
            guessed = reused | filled if types[:1] == ["object"] else reused
            return is_known and bool(_names_in(around[-1]) & guessed)
        case "return-value", ast.Return(ast.expr() as value):
            while isinstance(value, ast.IfExp) and {value.body, value.orelse} & {*around}:
                value = value.body if value.body in around else value.orelse
            guessed = reused | filled if len({*types} - {"object"}) <= 1 else reused
            return not isinstance(value, ast.JoinedStr) and bool(_names_in(value) & guessed)
    parts = (part for part in ast.iter_child_nodes(statement) if not isinstance(part, ast.stmt))
    return any(_names_in(part) & (reused | filled) for part in parts)


def _names_in(node: ast.AST) -> set[str]:
    return {ast.unparse(n) for n in ast.walk(node) if isinstance(n, ast.Name | ast.Attribute)}


def _reused_names(scope: ast.AST, module: ast.AST) -> set[str]:
    names = [node for node in ast.walk(scope) if isinstance(node, ast.Name)]
    attributes = [node for node in ast.walk(module) if isinstance(node, ast.Attribute)]
    updated = {node.target for node in ast.walk(module) if isinstance(node, ast.AugAssign)}
    targets: list[ast.Name | ast.Attribute] = [*names, *attributes]
    counts = Counter(
        ast.unparse(node)
        for node in targets
        if isinstance(node.ctx, ast.Store) and node not in updated
    )
    counts.update(node.arg for node in ast.walk(scope) if isinstance(node, ast.arg))
    return {name for name, count in counts.items() if count > 1}


def _containers(nodes: list[ast.AST]) -> set[str]:
    return {
        ast.unparse(target)
        for node in nodes
        if isinstance(node, ast.Assign)
        and any(isinstance(part, _CONTAINERS) for part in ast.walk(node.value))
        for target in node.targets
    }
