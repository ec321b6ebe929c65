"""Whether a function can really reach its end, and so give None.

mypy does not read conditions, so it fears a third case after `if n % 2 == 0` and
`elif n % 2 == 1`. Here the conditions are tried on numbers, in search of that case. NaN is not
among them. Whatever is not understood counts as a way to the end.
"""

import ast
import itertools
import operator
import sys
from collections.abc import Callable, Iterator

_COMPARISONS: dict[type[ast.cmpop], Callable[[float, float], bool]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.GtE: operator.ge,
    ast.Gt: operator.gt,
}
_MOST_TRIALS = 5000


def can_end(block: list[ast.stmt]) -> bool:
    """Can these statements finish without a `return` or a `raise`?"""
    match block[-1:]:
        case [ast.Return() | ast.Raise()]:
            return False
        case [ast.With(body=body)]:
            return can_end(body)
        case [ast.Try(body=body, handlers=handlers, orelse=orelse)]:
            return can_end(body + orelse) or any(can_end(each.body) for each in handlers)
        case [ast.For() | ast.While() as loop]:
            breaks = any(isinstance(node, ast.Break) for node in ast.walk(loop))
            return breaks or (not _is_endless(loop) and can_end(loop.orelse))
        case [ast.If()]:
            return _can_all_fail(list(_exits(block)))
        case [ast.Match(subject, cases)] if not any(can_end(each.body) for each in cases):
            return _can_all_fail([_test_of(each, subject) for each in cases])
    return True


def _is_endless(loop: ast.For | ast.While) -> bool:
    match loop:
        case ast.While(ast.Constant(value)):
            return bool(value)
        case ast.For(iter=ast.Call(function)):
            return ast.unparse(function) in ("itertools.count", "count")
    return False


def _exits(block: list[ast.stmt]) -> Iterator[ast.expr]:
    """The conditions under which the last `if` statements leave. Nothing runs between them."""
    for statement in reversed(block):
        tests, rest = [], [statement]
        while len(rest) == 1 and isinstance(rest[0], ast.If):
            if can_end(rest[0].body):
                return
            tests.append(rest[0].test)
            rest = rest[0].orelse
        if rest and can_end(rest):
            return
        yield from [ast.Constant(True)] if rest else tests


def _test_of(case: ast.match_case, subject: ast.expr) -> ast.expr:
    if isinstance(case.pattern, ast.MatchValue) and not case.guard:
        return ast.Compare(subject, [ast.Eq()], [case.pattern.value])
    return ast.Constant(ast.unparse(case.pattern) == "_" and not case.guard)


def _can_all_fail(tests: list[ast.expr]) -> bool:
    """Each unknown, such as `x[0]`, is tried at, beside and between the numbers in the tests."""
    marks: set[float] = {0}
    for node in (node for test in tests for node in ast.walk(test)):
        if isinstance(node, ast.NamedExpr):
            return True
        if isinstance(node, ast.Constant) and isinstance(node.value, int | float):
            if node.value > sys.maxsize:  # Its neighbours would round to it.
                return True
            marks |= {node.value, -node.value}
    marks |= {mark + step for mark in marks for step in (-1, 1)}
    marks |= {(low + high) / 2 for low, high in itertools.pairwise(sorted(marks))}
    unknowns: dict[str, float] = {}
    for test in tests:
        _value(test, unknowns)
    choices = [
        {abs(int(mark)) for mark in marks} if name.startswith("len(") else marks
        for name in unknowns
    ]
    for trial, values in enumerate(itertools.product(*choices)):
        guess = dict(zip(unknowns, values))
        if trial > _MOST_TRIALS or not any(_value(test, guess) for test in tests):
            return True
    return False


def _value(node: ast.expr, unknowns: dict[str, float]) -> float:
    """The expression's value, given those of its unknowns. A new unknown is added, as 0."""
    match node:
        case ast.Constant(int() | float() as number):
            return number
        case ast.UnaryOp(ast.Not(), operand):
            return not _value(operand, unknowns)
        case ast.UnaryOp(ast.USub(), operand):
            return -_value(operand, unknowns)
        case ast.BoolOp(join, parts):
            truths = [_value(part, unknowns) for part in parts]
            return all(truths) if isinstance(join, ast.And) else any(truths)
        case ast.BinOp(left, ast.Mod(), ast.Constant(2)):
            return _value(left, unknowns) // 1 % 2
        case ast.Compare(left, [ast.Eq() | ast.Is()], [ast.Constant(bool() as truth)]):
            return bool(_value(left, unknowns)) == truth
        case ast.Compare(left, [ast.IsNot() | ast.NotIn() as sign], right):
            opposite = ast.Is() if isinstance(sign, ast.IsNot) else ast.In()
            return not _value(ast.Compare(left, [opposite], right), unknowns)
        case ast.Compare(left, signs, others) if all(type(s) in _COMPARISONS for s in signs):
            sides = [_value(side, unknowns) for side in (left, *others)]
            return all(_COMPARISONS[type(s)](a, b) for s, a, b in zip(signs, sides, sides[1:]))
    return unknowns.setdefault(ast.unparse(node), 0)
