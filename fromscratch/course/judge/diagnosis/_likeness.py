"""Telling a repair that undoes a fault from one that only makes up for it somewhere else.

Both make the code pass. But the first builds what a right answer has, and the second does not.
"""

import ast
from collections.abc import Iterator, Mapping
from enum import IntEnum

from fromscratch.course.judge.diagnosis._code import Code, Replacement, called

Joint = tuple[str, str]


class Likeness(IntEnum):
    FOREIGN = 0  # The repair builds something that neither the solution nor the learner has.
    NEUTRAL = 1
    CLOSER = 2  # It builds something that only the solution had.


class Model:
    """The solution, to hold repairs of the learner's code against. It may be withheld."""

    def __init__(self, solution: str, code: Code) -> None:
        self._code = code
        self._right = joints(ast.parse(solution))
        self._own = joints(code.changed({}))

    def likeness(self, changes: Mapping[ast.AST, Replacement]) -> Likeness:
        try:
            new = joints(self._code.changed(changes)) - self._own
        except SyntaxError:
            return Likeness.FOREIGN
        if not new or not self._right:
            return Likeness.NEUTRAL
        return Likeness.CLOSER if new <= self._right else Likeness.FOREIGN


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
