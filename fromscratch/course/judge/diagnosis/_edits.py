"""Single edits of any kind, for a formula that is one operator, name or number from right."""

import ast
import copy
import itertools
from collections.abc import Iterator

from fromscratch.course.judge.diagnosis._code import (
    SIGNS,
    Code,
    Repair,
    called,
    find,
    loaded,
    quoted,
    should_be,
    stored,
    term,
)
from fromscratch.course.judge.diagnosis._parentheses import parentheses

_CONFUSED = [
    ("min", "max"),
    ("any", "all"),
    ("sum", "len"),
    ("sum", "mean", "median"),
    ("std", "variance", "mean"),
    ("std", "var"),
    ("covariance", "correlation"),
    ("isnan", "isinf"),
    ("zeros", "ones"),
    ("append", "extend"),
    ("sin", "cos"),
    ("fit_transform", "transform", "inverse_transform"),
    ("mean_", "scale_"),
    ("cost", "gradient"),
]
_WRAPPERS = {
    "-{}": "has the wrong sign.",
    "abs({})": "can be negative, and only its size should count. `abs` is missing.",
    "{} ** 2": "has to be squared.",
    "{} ** 0.5": "needs a square root.",
    "sum({})": "holds several values, and they have to be added up.",
    "{}.T": "has to be transposed.",
    "range({})": "is a number, and a loop needs its `range`.",
    "len({})": "is the whole thing, and only its length is needed: `len`.",
    "{}.norm()": "is a Vector, and its length is needed: `norm`.",
    "list({})": "has to be made into a `list` first.",
    "sorted({})": "is not in order. It has to be sorted first.",
    "{} + 1": "is one too small.",
    "{} - 1": "is one too large.",
    "2 * {}": "lacks a factor of 2.",
    "{} / 2": "has to be halved.",
    "1 / {}": "is upside down: you need 1 divided by it.",
    "{}[::-1]": "runs in the wrong direction.",
    "_Vector.of({})": "has to be a Vector, not a list. `Vector.of(...)` makes one.",
}


def _operators(code: Code, node: ast.AST) -> Iterator[Repair]:
    match node:
        case ast.BinOp(left, op, right) | ast.AugAssign(left, op, right) if type(op) in SIGNS:
            old, equals = SIGNS[type(op)], "=" * isinstance(node, ast.AugAssign)
            for new in ("+", "-", "*", "/", *(["//"] if old == "%" else ["%"] * (old == "//"))):
                if new != old:
                    text = f"{quoted(node)} has `{old}{equals}` where it needs `{new}{equals}`."
                    edited = f"{term(left)} {new}{equals} {term(right)}"
                    yield Repair("edit:operator", text, {node: edited})
            if not equals and old == "*":
                yield should_be("operator", node, f"{term(left)} ** {term(right)}")
            if not equals and old in ("-", "/", "@", "**"):
                swapped = f"{term(right)} {old} {term(left)}"
                yield should_be("order", node, swapped, "the order is reversed: ")
        case ast.Compare(left, [op], [right]) if type(op) in SIGNS:
            for new in ("<", ">", "<=", ">=", "==", "!="):
                if new != (old := SIGNS[type(op)]):
                    text = f"{quoted(node)} compares with `{old}` where it needs `{new}`."
                    yield Repair(
                        "edit:comparison", text, {node: f"{term(left)} {new} {term(right)}"}
                    )
        case ast.BoolOp(op, values):
            old, new = ("and", "or") if isinstance(op, ast.And) else ("or", "and")
            need = "Any one of them is enough" if new == "or" else "All of them must hold"
            text = f"the conditions are joined by `{old}`. {need}, so it is `{new}`."
            yield Repair("edit:and-or", text, {node: f" {new} ".join(map(term, values))})
        case ast.If(test) | ast.While(test) | ast.IfExp(test):
            text = f"the condition {quoted(test)} is the wrong way round."
            yield Repair("edit:condition", text, {test: f"not {term(test)}"})
        case ast.Break() | ast.Continue():
            new = "continue" if isinstance(node, ast.Break) else "break"
            why = "`break` leaves the loop, and `continue` goes on to its next round: "
            yield should_be("break", node, new, why)


def _places(code: Code, node: ast.AST) -> Iterator[Repair]:
    why = "two things have changed places: "
    match node:
        case ast.Subscript(ast.Subscript(A, i), j) if not find(node, ast.Slice):
            yield should_be("places", node, f"{term(A)}[{term(j)}][{term(i)}]", why)
        case ast.Subscript(A, ast.Tuple([i, j])):
            yield should_be("places", node, f"{term(A)}[{ast.unparse(j)}, {ast.unparse(i)}]", why)
        case ast.Call(args=[_, _, *_]) | ast.Tuple(ctx=ast.Load()) | ast.List(elts=[_, _]):
            field = "args" if isinstance(node, ast.Call) else "elts"
            for m, n in itertools.combinations(range(min(len(getattr(node, field)), 4)), 2):
                swapped = copy.copy(node)
                items = list(getattr(node, field))
                items[m], items[n] = items[n], items[m]
                setattr(swapped, field, items)
                if not find(node, ast.Slice) or isinstance(node, ast.Call):
                    yield should_be("places", node, ast.unparse(swapped), why)
        case ast.Subscript(A, i, ast.Load()) if not isinstance(i, ast.Slice):
            why = "this takes a row where a column is needed: "
            yield should_be("row-for-column", node, f"{term(A)}.column({term(i)})", why)
        case ast.Call(ast.Attribute(A, "column"), [i]):
            why = "this takes a column where a row is needed: "
            yield should_be("column-for-row", node, f"{term(A)}[{term(i)}]", why)
        case ast.Subscript(A, ast.Slice(lower, upper, None)):
            start, stop = (term(end) if end else "" for end in (lower, upper))
            yield should_be(
                "slice", node, f"{term(A)}[{stop}:{start}]", "the wrong part is taken: "
            )
    if isinstance(node, ast.Assign | ast.AugAssign | ast.Return):
        names = [name for name in find(node, ast.Name) if name.id in code.variables(node)]
        for a, b in itertools.combinations(dict.fromkeys(name.id for name in names), 2):
            exchange = {a: b, b: a}
            changes = {name: exchange[name.id] for name in names if name.id in exchange}
            text = f"`{a}` and `{b}` have changed places in this line."
            yield Repair("edit:places", text, dict(changes.items()))


def _context(code: Code, node: ast.AST) -> str:
    """The smallest piece of code that shows which of several like names or numbers is meant."""
    holder = code.parent[node]
    if isinstance(holder, ast.Tuple | ast.Slice | ast.keyword | ast.UnaryOp):
        holder = code.parent[holder]
    return (
        f"in {quoted(holder)}, " if isinstance(holder, ast.expr | ast.Assign | ast.Return) else ""
    )


def _numbers(code: Code, node: ast.AST) -> Iterator[Repair]:
    match node:
        case ast.Constant(bool(truth)):
            yield should_be("number", node, str(not truth), _context(code, node))
        case ast.Constant(int(n) | float(n)):
            for number in dict.fromkeys([n + 1, n - 1, 0, 1, 2, 0.5, -n, n * n]):
                if number != n:
                    yield should_be("number", node, repr(number), _context(code, node))
            if isinstance(code.parent[node], ast.Assign | ast.AnnAssign | ast.Tuple):
                text = f"{n} is a poor value to start from: the values can all lie "
                yield Repair("edit:start", text + "below it.", {node: "-_math.inf"})
                yield Repair("edit:start", text + "above it.", {node: "_math.inf"})
        case ast.Name(old, ast.Load()) | ast.Attribute(_, old):
            for new in (name for group in _CONFUSED if old in group for name in group):
                if new != old:
                    call = ast.unparse(node).removesuffix(old) + new
                    text = f"you use `{old}` where `{new}` is needed."
                    yield Repair("edit:function", text, {node: call})


def _extras(code: Code, node: ast.AST) -> Iterator[Repair]:
    """Something small that does not belong."""
    match node:
        case ast.BinOp():
            yield from _operands(node, constant=True)
        case ast.UnaryOp(ast.USub() | ast.Not(), value):
            yield should_be("extra", node, term(value))
        case ast.Call(function, [value, *_]) if called(node) not in ("range", "print", "Vector"):
            yield _without(node, ast.unparse(function), term(value))
        case ast.Attribute(value, _, ast.Load()) | ast.Call(ast.Attribute(value), []):
            yield _without(node, ast.unparse(node).removeprefix(term(value)), term(value))
    if isinstance(node, ast.Call):
        for keyword in node.keywords:
            plain = ast.Call(node.func, node.args, [k for k in node.keywords if k is not keyword])
            yield _without(node, ast.unparse(keyword), ast.unparse(plain))
        if len(node.args) > 1:
            plain = ast.Call(node.func, node.args[:-1], node.keywords)
            yield _without(node, ast.unparse(node.args[-1]), ast.unparse(plain))


def _without(node: ast.AST, extra: str, rest: str) -> Repair:
    text = f"in {quoted(node)}, the {quoted(extra)} does not belong."
    return Repair("edit:extra", text, {node: rest})


def _operands(node: ast.BinOp, constant: bool) -> Iterator[Repair]:
    sign, left, right = SIGNS.get(type(node.op), "^"), term(node.left), term(node.right)
    if isinstance(node.right, ast.Constant) == constant:
        yield _without(node, f"{sign} {right}", left)
    if isinstance(node.left, ast.Constant) == constant:
        yield _without(node, f"{left} {sign}", right)


def _surplus(code: Code, node: ast.AST) -> Iterator[Repair]:
    """A whole term or line that does not belong, or not there."""
    match node:
        case ast.BinOp():
            yield from _operands(node, constant=False)
        case ast.Subscript(value, place, ast.Load()):
            text = f"{quoted(node)} is only a part, and all of {quoted(value)} is needed."
            yield Repair("edit:part", text, {node: term(value)})
            for i in getattr(place, "elts", [place]):
                text = f"{quoted(node)} is an entry, and its position, {quoted(i)}, is needed."
                yield Repair("edit:entry-for-position", text, {node: term(i)})
        case ast.Assign() | ast.AugAssign() | ast.If() | ast.Break() | ast.Expr(ast.Call()):
            text = f"{quoted(node)} spoils the result: the code is right without it."
            yield Repair("edit:extra-line", text, {node: []})
    if isinstance(node, ast.stmt) and stored(node):
        after = code.neighbour(node, 1)
        if after is not None and not isinstance(after, ast.Return):
            text = f"{quoted(node)} comes too early: it belongs after {quoted(after)}."
            yield Repair("edit:line-order", text, {node: [], after: [after, ast.unparse(node)]})


def _names(code: Code, node: ast.AST) -> Iterator[Repair]:
    is_variable = isinstance(node, ast.Name) and code.is_value(node)
    is_number = isinstance(node, ast.Constant) and isinstance(node.value, int | float)
    for other in code.variables(node) + code.sizes(node) if is_variable or is_number else ():
        if other != ast.unparse(node):
            yield should_be("name", node, other, _context(code, node))


def _unread(code: Code, node: ast.AST) -> Iterator[Repair]:
    function = code.around(node, ast.FunctionDef)
    match node:
        case ast.Assign([ast.Name(name) as target]) if function and name not in loaded(function):
            for other in code.variables(node):
                text = f"nothing ever reads `{name}`. The value belongs in `{other}`."
                yield Repair("edit:unread-name", text, {target: other})


def _missing_operations(code: Code, node: ast.AST) -> Iterator[Repair]:
    if code.is_value(node):
        it = _context(code, node) * isinstance(node, ast.Name) + quoted(node)
        for form, words in _WRAPPERS.items():
            yield Repair("edit:missing-operation", f"{it} {words}", {node: form.format(term(node))})
        for function in code.parameters(node, "Callable"):
            yield should_be("no-call", node, f"{function}({term(node)})", _context(code, node))
        for values in code.variables(node) if isinstance(node, ast.Name) else ():
            why = f"{it} is a position, and the entry there is needed: "
            yield should_be("position-for-entry", node, f"{values}[{term(node)}]", why)


def _missing_terms(code: Code, node: ast.AST) -> Iterator[Repair]:
    if code.is_value(node):
        it = _context(code, node) * isinstance(node, ast.Name) + quoted(node)
        needs = {"/": "to be divided by", "*": "to be multiplied by"}
        needs |= {"-": "to be reduced by", "+": "to be increased by"}
        for sign, verb in needs.items():
            for other in code.sizes(node) * (sign in "/*") + code.variables(node):
                text = f"{it} has {verb} `{other}`."
                yield Repair("edit:missing-term", text, {node: f"{term(node)} {sign} {other}"})


def _signs_and_transposes(code: Code, node: ast.AST) -> Iterator[Repair]:
    """Edits that neither add work nor take any away."""
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub):
        yield next(_operators(code, node))
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.MatMult):
        text = f"in {quoted(node)}, {quoted(node.left)} has to be transposed."
        yield Repair("edit:missing-operation", text, {node.left: f"{term(node.left)}.T"})


CORRECTIONS = [_signs_and_transposes]
# These have few choices at each place, so two of them seldom make code pass by accident.
PLAIN_RULES = [parentheses, _extras, _operators, _places, _numbers]
RULES = [*PLAIN_RULES, _names, _unread, _missing_operations, _surplus, _missing_terms]
