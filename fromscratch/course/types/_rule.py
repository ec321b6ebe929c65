"""Which of mypy's complaints are certain.

mypy predicts, and often guesses a beginner's variable too narrowly: after `total = 0` it is to
stay an int. So a complaint is certain only if it rests on no such guess, and is about a name that
does not exist, an attribute that does not exist, or a result of the wrong type.
"""

import ast
import math
import re
from collections import Counter

from fromscratch import Matrix, Vector
from fromscratch.course.types.complaints import Complaint

# What a beginner's values are. Numbers are left out, since a `float` may be any real number.
OWNERS = {each.__name__: each for each in (Vector, Matrix, list, tuple, dict, set, str, math)}
_KINDS = {name: name for name in [*OWNERS, "None"]} | dict.fromkeys(["int", "float", "bool"], "int")
_LITERALS = {ast.JoinedStr: "str", ast.List: "list", ast.ListComp: "list", ast.Tuple: "tuple"}
_ANY = re.compile(r"(name|id|attr)='Any'|value='[\w.\[, ]*\bAny[]']")


def is_certain(complaint: Complaint, tree: ast.Module) -> bool:
    around = nodes_around(complaint, tree)
    match complaint.code:
        case "blocking":  # mypy gave up on the file, which is as good as silencing it.
            return True
        case "explicit-any":  # It finds one inside a plain `np.ndarray`, too.
            return bool(_ANY.search(ast.dump(tree)))
        case "name-defined":  # Unless a function makes it, with `global`.
            made = (name for n in ast.walk(tree) if isinstance(n, ast.Global) for name in n.names)
            return not any(f'"{name}"' in complaint.message for name in made)
        case "attr-defined":
            owner, use = missing_attribute(complaint, around)
            if use is None or owner not in OWNERS or hasattr(OWNERS[owner], use.attr):
                return False
            return not is_guessed(use.value, tree) and ast.Try not in map(type, around)
        case "return-value":
            return bool(wrong_result(complaint, around))
    return False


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


def missing_attribute(
    complaint: Complaint, around: list[ast.AST]
) -> tuple[str, ast.Attribute | None]:
    """The name of the type or module that lacks an attribute, and the expression that wants it."""
    found = re.match(r'(?:"(\w+)[^"]*"|Module) has no attribute "(\w+)"', complaint.message)
    for node in reversed(around):
        if found and isinstance(node, ast.Attribute) and node.attr == found[2]:
            return found[1] or ast.unparse(node.value), node
    return "", None


def return_at(around: list[ast.AST]) -> ast.Return | None:
    """The `return` that a complaint about a result means. A lambda's result has none."""
    owners = [node for node in around if isinstance(node, ast.Return | ast.Lambda)]
    return owners[-1] if owners and isinstance(owners[-1], ast.Return) else None


def wrong_result(complaint: Complaint, around: list[ast.AST]) -> str:
    """The type that a `return` certainly gives, if it is nothing like the promised one."""
    statement = return_at(around)
    if statement and not statement.value:
        return "None"
    found = re.search(r'got "(.*?)", expected "(.*?)"', complaint.message)
    if not (found and statement and (value := statement.value)):
        return ""
    got, promised = (re.sub(r"\[.*\]", "", each) for each in found.groups())
    if isinstance(value, ast.IfExp):
        given = [_literal_type(value.body), _literal_type(value.orelse)]
    else:
        given = [] if is_guessed(value, around[0]) else [got]
    kinds = {_KINDS.get(name) for name in promised.split(" | ")}
    if None in kinds:  # Many kinds of value fit a type such as Sequence or Number.
        given = [name for name in given if name == "None"]
    return next((name for name in given if name in _KINDS and _KINDS[name] not in kinds), "")


def _literal_type(node: ast.expr) -> str:
    if isinstance(node, ast.Constant):
        return "None" if node.value is None else type(node.value).__name__
    return _LITERALS.get(type(node), "")


def is_guessed(value: ast.expr, tree: ast.AST) -> bool:
    """Whether the value uses a variable that mypy may have guessed wrongly.

    That is any which the file assigns to, and any parameter without an annotation. But a variable
    that is assigned only once is as sure as what it was given.
    """
    nodes = [*ast.walk(tree)]
    stores = Counter(n.id for n in nodes if isinstance(n, ast.Name) and type(n.ctx) is ast.Store)
    for node in nodes:
        if isinstance(node, ast.arg) and (node.arg in stores or not node.annotation):
            stores[node.arg] += 1
    for node in nodes:
        match node, value:
            case ast.Assign([ast.Name(name)], first), ast.Name(used) if name == used:
                value = first if stores[name] == 1 else value
    names = (node.id for node in ast.walk(value) if isinstance(node, ast.Name))
    return not _literal_type(value) and any(name in stores for name in names)
