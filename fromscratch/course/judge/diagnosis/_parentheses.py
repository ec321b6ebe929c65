"""Edits that change the order in which the operations of a formula happen."""

import ast
import itertools
from collections.abc import Iterator

from fromscratch.course.judge.diagnosis._code import SIGNS, Code, Repair, should_be, term


def parentheses(code: Code, node: ast.AST) -> Iterator[Repair]:
    why = "the operations happen in the wrong order. Mind the parentheses: "
    if isinstance(node, ast.BinOp) and type(node.op) in SIGNS:
        left, sign, right = node.left, SIGNS[type(node.op)], node.right
        if isinstance(left, ast.BinOp) and type(left.op) in SIGNS:
            inner = f"{term(left.right)} {sign} {term(right)}"
            new = f"{term(left.left)} {SIGNS[type(left.op)]} ({inner})"
            yield should_be("parentheses", node, new, why)
        if isinstance(right, ast.BinOp) and type(right.op) in SIGNS:
            inner = f"{term(left)} {sign} {term(right.left)}"
            new = f"({inner}) {SIGNS[type(right.op)]} {term(right.right)}"
            yield should_be("parentheses", node, new, why)
        if isinstance(left, ast.UnaryOp) and isinstance(left.op, ast.USub):
            yield should_be(
                "parentheses", node, f"-({term(left.operand)} {sign} {term(right)})", why
            )
        if isinstance(left, ast.Call) and len(left.args) == 1:  # sqrt(a) / n, for sqrt(a / n)
            inner = f"{term(left.args[0])} {sign} {term(right)}"
            if isinstance(each := left.args[0], ast.GeneratorExp):
                loops = "".join(map(ast.unparse, each.generators))
                inner = f"{term(each.elt)} {sign} {term(right)}{loops}"
            yield should_be("parentheses", node, f"{term(left.func)}({inner})", why)
        if not isinstance(code.parent[node], ast.BinOp) or _is_bracketed(node, code.parent[node]):
            for new in _bracketings(_chain(node)):
                yield should_be("parentheses", node, new, why)
    match node:
        case ast.Call(function, [ast.BinOp(left, op, right)], []) if type(op) in SIGNS:
            new = f"{term(function)}({term(left)}) {SIGNS[type(op)]} {term(right)}"
            yield should_be("parentheses", node, new, why)
        case ast.Call(ast.Name(outer), [ast.Call(ast.Name(inner), [value], [])], []):
            yield should_be("parentheses", node, f"{inner}({outer}({term(value)}))", why)
        case ast.BinOp(ast.BinOp(a, ast.Pow(), n), ast.Sub(), ast.BinOp(b, ast.Pow(), _)):
            new = f"({term(a)} - {term(b)}) ** {term(n)}"
            yield should_be("parentheses", node, new, "subtract first, and square afterwards: ")
        case ast.BinOp(ast.Call(function, [a]), ast.Sub(), ast.Call(_, [b])):
            yield should_be("parentheses", node, f"{term(function)}({term(a)} - {term(b)})", why)


def _is_bracketed(part: ast.AST, whole: ast.AST) -> bool:
    return f"({ast.unparse(part)})" in ast.unparse(whole)


def _chain(node: ast.expr) -> list[str]:
    """The operands and the operators between them, as far as no parentheses divide them."""
    if not (isinstance(node, ast.BinOp) and type(node.op) in SIGNS):
        return [term(node)]
    left, right = (
        [term(side)] if _is_bracketed(side, node) else _chain(side)
        for side in (node.left, node.right)
    )
    return [*left, SIGNS[type(node.op)], *right]


def _bracketings(chain: list[str]) -> Iterator[str]:
    """The chain with one more pair of parentheses, or two side by side.

    >>> list(_bracketings("a - b / c - d".split()))[-1]
    '(a - b) / (c - d)'
    """
    spans = list(itertools.combinations(range(0, len(chain), 2), 2)) if 3 < len(chain) < 14 else []
    twos = [(a, b) for a, b in itertools.combinations(spans, 2) if a[1] + 2 == b[0]]
    for chosen in [*((span,) for span in spans), *twos]:
        words = list(chain)
        for start, end in chosen:
            words[start], words[end] = f"({words[start]}", f"{words[end]})"
        yield " ".join(words)
