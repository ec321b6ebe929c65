"""Which of mypy's complaints stand.

mypy predicts, and often guesses a beginner's variable too narrowly: after `total = 0` it is to
stay an int. A run of the checks is evidence, and outranks a prediction. So a complaint stands if

- no run could answer it: an annotation is missing, is `Any` or means nothing, or a function can
  end without its result; or
- it is about code that never ran, and does not rest on a guess about a variable.

The one other fault is an annotation that the run showed to be untrue.
"""

import ast
import re
from collections import Counter

from fromscratch.course._types import Complaint
from fromscratch.course.runner import Evidence

FunctionNode = ast.FunctionDef | ast.AsyncFunctionDef

# mypy's error codes.
_UNANSWERABLE = {"no-untyped-def", "explicit-any", "valid-type", "name-defined", "return", "syntax"}
_GUESSES = {"var-annotated", "no-redef", "has-type"}
_CONTAINERS = ast.List | ast.Dict | ast.Set | ast.Tuple | ast.ListComp | ast.DictComp


def stands(complaint: Complaint, tree: ast.Module, evidence: Evidence | None) -> bool:
    """There is no evidence if the values are wrong. Then only what is certain stands."""
    around = nodes_around(complaint, tree)
    if complaint.code == "return":  # Unless the annotation allows for None.
        results = [node.returns for node in around if isinstance(node, FunctionNode)][-1:]
        return not any(result and _allows_none(result) for result in results)
    if complaint.code in _UNANSWERABLE:
        return True
    if complaint.code in _GUESSES or _rests_on_a_guess(complaint, around):
        return False
    if evidence is None:
        return complaint.code == "attr-defined"
    place = [complaint.line, complaint.column]
    return any(span[:2] <= place < span[2:] for span in evidence.unreached)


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


def _allows_none(annotation: ast.expr) -> bool:
    return bool(re.search(r"^(\w+\.)?Optional\[|^None \||\| None$", ast.unparse(annotation)))


def _rests_on_a_guess(complaint: Complaint, around: list[ast.AST]) -> bool:
    """mypy guesses one type for a name that is given several values, and for a list's items."""
    scope = [node for node in around if isinstance(node, ast.Module | FunctionNode)][-1]
    statement = [node for node in around if isinstance(node, ast.Module | ast.stmt)][-1]
    used = {
        ast.unparse(node)
        for part in ast.iter_child_nodes(statement)
        if not isinstance(part, ast.stmt)
        for node in ast.walk(part)
        if isinstance(node, ast.Name | ast.Attribute)
    }
    nodes = [*ast.walk(scope)]
    used -= {ast.unparse(node.target) for node in nodes if isinstance(node, ast.AnnAssign)}
    if complaint.code == "assignment" and isinstance(statement, ast.AugAssign):
        return ast.unparse(statement.target).partition("[")[0] in used
    if used & _reused_names(scope, around[0]):
        return True
    outer_types = set(re.findall(r'"(\w+)', complaint.message))
    is_about_items = complaint.code not in ("attr-defined", "return-value") or len(outer_types) == 1
    return is_about_items and bool(used & _containers(nodes))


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
