"""Telling a repair that undoes a fault from one that only makes up for it somewhere else.

Both make the code pass. But the first builds what a right answer has, and the second does not.
"""

import ast
from collections.abc import Iterator

from fromscratch.course.diagnosis._code import called

Joint = tuple[str, str]


def joints(tree: ast.AST) -> set[Joint]:
    """Which kind of thing stands directly inside which, whatever the variables are called.

    >>> sorted(joints(ast.parse("rise / (2 * h)", mode="eval").body))
    [('Div', 'Mult'), ('Mult', '2')]
    """
    return set(_joints(tree))


def _joints(tree: ast.AST) -> Iterator[Joint]:
    for node in ast.walk(tree):
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.expr | ast.stmt) and not isinstance(child, ast.Name):
                yield _kind(node), _kind(child)


def _kind(node: ast.AST) -> str:
    match node:
        case ast.BinOp(op=op) | ast.UnaryOp(op=op):
            return type(op).__name__
        case ast.Constant(value):
            return repr(value)
        case ast.Call():
            return called(node)
    return type(node).__name__
