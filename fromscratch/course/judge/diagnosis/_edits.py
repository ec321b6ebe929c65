"""Single edits of any kind, for a formula that is one operator, name or number from right.

The words give the change only together with a reason. Otherwise they give the place alone.
"""

import ast
import itertools
from collections.abc import Iterator

from fromscratch.course.judge.diagnosis._code import (
    SIGNS,
    Code,
    Repair,
    find,
    loaded,
    quoted,
    stored,
    term,
)

_BY_HAND = "Work it out by hand for an input that fails."
_CONFUSED = [("min", "max"), ("any", "all"), ("std", "variance"), ("cost", "gradient")]
_WRAPPERS = {
    "abs({})": "can be negative, and only its size should count. `abs` is missing.",
    "{} ** 2": "has to be squared.",
    "{} ** 0.5": "needs a square root.",
    "sum({})": "holds several values, and they have to be added up.",
    "{}.T": "has to be transposed.",
    "range({})": "is a number, and a loop needs its `range`.",
    "len({})": "is the whole thing, and only its length is needed: `len`.",
    "sorted({})": "is not in order. It has to be sorted first.",
}
# These can make up for many faults, so they tell no more than the place.
_NUDGES = ["-{}", "{} + 1", "{} - 1", "2 * {}", "{} / 2"]


def small_change(place: ast.AST) -> str:
    what = quoted(place) if isinstance(place, ast.expr) else "this line"
    return f"one small change to {what} makes your code pass. {_BY_HAND}"


def _parentheses(code: Code, node: ast.AST) -> Iterator[Repair]:
    """A formula with one more pair of parentheses, or with two pairs side by side."""
    holder = code.parent[node]
    if isinstance(holder, ast.BinOp) and not _is_bracketed(node, holder):
        return
    chain = _chain(node)
    spans = list(itertools.combinations(range(0, len(chain), 2), 2)) if len(chain) < 14 else []
    twos = [(a, b) for a, b in itertools.combinations(spans, 2) if a[1] + 2 == b[0]]
    for chosen in [*((span,) for span in spans), *twos] if len(spans) > 1 else []:
        words = list(chain)
        for start, end in chosen:
            words[start], words[end] = f"({words[start]}", f"{words[end]})"
        new = ast.parse(" ".join(words), mode="eval").body
        text = f"the operations in {quoted(node)} happen in the wrong order. It needs parentheses: "
        yield Repair("edit:parentheses", f"{text}{quoted(new)}.", {node: ast.unparse(new)})


def _is_bracketed(part: ast.AST, whole: ast.AST) -> bool:
    return f"({ast.unparse(part)})" in ast.unparse(whole)


def _chain(node: ast.AST) -> list[str]:
    """The operands and the operators between them, as far as no parentheses divide them."""
    if not (isinstance(node, ast.BinOp) and type(node.op) in SIGNS):
        return [term(node)]
    left, right = (
        [term(side)] if _is_bracketed(side, node) else _chain(side)
        for side in (node.left, node.right)
    )
    return [*left, SIGNS[type(node.op)], *right]


def _operators(code: Code, node: ast.AST) -> Iterator[Repair]:
    match node:
        case ast.BinOp(left, op, right) | ast.AugAssign(left, op, right) if type(op) in SIGNS:
            old, equals = SIGNS[type(op)], "=" * isinstance(node, ast.AugAssign)
            text = f"`{old}{equals}` is the wrong operator in {quoted(node)}. {_BY_HAND}"
            for new in sorted({"+", "-", "*", "/"} - {old}):
                edited = f"{term(left)} {new}{equals} {term(right)}"
                yield Repair("edit:operator", text, {node: edited})
            if not equals and old in ("-", "/", "@", "**"):
                text = f"the two sides of `{old}` are the wrong way round in {quoted(node)}."
                yield Repair("edit:order", text, {node: f"{term(right)} {old} {term(left)}"})
        case ast.Compare(left, [op], [right]) if type(op) in SIGNS:
            old = SIGNS[type(op)]
            text = f"`{old}` is the wrong comparison in {quoted(node)}. {_BY_HAND}"
            for new in sorted({"<", ">", "<=", ">=", "==", "!="} - {old}):
                yield Repair("edit:comparison", text, {node: f"{term(left)} {new} {term(right)}"})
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
            text = "`break` leaves the loop, and `continue` goes on to its next round. "
            yield Repair("edit:break", f"{text}Here you need `{new}`.", {node: new})


def _places(code: Code, node: ast.AST) -> Iterator[Repair]:
    match node:
        case ast.Subscript(ast.Subscript(_, i), j) | ast.Subscript(_, ast.Tuple([i, j])):
            text = f"the row and the column have changed places in {quoted(node)}."
            if not find(node, ast.Slice):
                yield Repair("edit:places", text, {i: term(j), j: term(i)})
        case ast.Call(args=items) | ast.Return(ast.Tuple(items)) | ast.Assign(_, ast.Tuple(items)):
            for a, b in itertools.combinations(items[:4], 2):
                text = f"{quoted(a)} and {quoted(b)} have changed places."
                yield Repair("edit:places", text, {a: term(b), b: term(a)})
        case ast.Subscript(A, i, ast.Load()) if not isinstance(i, ast.Slice):
            column = f"{term(A)}.column({term(i)})"
            text = f"{quoted(node)} is a row, and a column is needed: {quoted(column)}."
            yield Repair("edit:row-for-column", text, {node: column})


def _where(code: Code, node: ast.AST) -> str:
    """The smallest piece of code that shows which of several like names or numbers is meant."""
    holder = code.parent[node]
    while isinstance(holder, ast.Tuple | ast.Slice | ast.keyword | ast.UnaryOp | ast.Attribute):
        holder = code.parent[holder]
    return f" in {quoted(holder)}" * isinstance(
        holder, ast.expr | ast.Assign | ast.AugAssign | ast.Return
    )


def _numbers(code: Code, node: ast.AST) -> Iterator[Repair]:
    match node:
        case ast.Constant(int(n) | float(n)):
            text = f"`{n}` is the wrong value{_where(code, node)}. {_BY_HAND}"
            others = [not n] if isinstance(n, bool) else [n + 1, n - 1, 0, 1, 2, 0.5, -n, n * n]
            holder = code.parent[node]
            holder = code.parent[holder] if isinstance(holder, ast.Tuple) else holder
            if isinstance(holder, ast.Assign | ast.AnnAssign):
                text = f"`{n}` is the wrong value{_where(code, node)}. What must it be at first?"
                start = f"{n} is a poor value to start from: the values can all lie "
                yield Repair("edit:start", start + "below it.", {node: "-_math.inf"})
                yield Repair("edit:start", start + "above it.", {node: "_math.inf"})
            for other in sorted(set(others) - {n}):
                yield Repair("edit:number", text, {node: repr(other)})
        case ast.Name(old, ast.Load()) | ast.Attribute(_, old) if old not in code.variables(node):
            for new in (name for pair in _CONFUSED if old in pair for name in pair if name != old):
                text = f"you use `{old}` where `{new}` is needed."
                yield Repair("edit:function", text, {node: term(node).removesuffix(old) + new})


def _extras(code: Code, node: ast.AST) -> Iterator[Repair]:
    """Something that does not belong."""

    def without(extra: str, rest: ast.AST) -> Repair:
        text = f"the {quoted(extra)} does not belong in {quoted(node)}."
        return Repair("edit:extra", text, {node: term(rest)})

    match node:
        case ast.BinOp(left, op, right) if type(op) in SIGNS:
            yield without(f"{SIGNS[type(op)]} {term(right)}", left)
            yield without(f"{term(left)} {SIGNS[type(op)]}", right)
        case ast.UnaryOp(ast.USub(), value):
            yield without("-", value)
        case ast.Attribute(value, "T"):
            yield without(".T", value)
        case ast.Call(function, [value], []):
            yield without(ast.unparse(function), value)
        case ast.Call(function, arguments, keywords):
            for keyword in keywords:
                others = [each for each in keywords if each is not keyword]
                yield without(ast.unparse(keyword), ast.Call(function, arguments, others))


def _line_order(code: Code, node: ast.AST) -> Iterator[Repair]:
    if isinstance(node, ast.stmt) and stored(node):
        after = code.neighbour(node, 1)
        if after is not None and not isinstance(after, ast.Return):
            text = f"{quoted(node)} comes too early: it belongs after {quoted(after)}."
            yield Repair("edit:line-order", text, {node: [], after: [after, node]})


def unread_name(code: Code, node: ast.AST) -> Iterator[Repair]:
    function = code.around(node, ast.FunctionDef)
    match node:
        case ast.Assign([ast.Name(name) as target]) if function and name not in loaded(function):
            for other in code.variables(node):
                text = f"nothing ever reads `{name}`. The value belongs in `{other}`."
                yield Repair("edit:unread-name", text, {target: other})


def _names(code: Code, node: ast.AST) -> Iterator[Repair]:
    if isinstance(node, ast.Name) and code.is_value(node):
        text = f"`{node.id}` does not hold the value that is needed{_where(code, node)}. "
        text += "What does it stand for there?"
        for other in code.variables(node) + code.sizes(node):
            if other != node.id:
                yield Repair("edit:name", text, {node: other})
    match node:
        case ast.Return(ast.Subscript(_, place) as entry):
            for i in (each for each in find(place, ast.Name) if code.is_value(each)):
                text = f"{quoted(entry)} is an entry, and its position, `{i.id}`, is needed."
                yield Repair("edit:entry-for-position", text, {entry: i.id})


def _missing(code: Code, node: ast.AST) -> Iterator[Repair]:
    function = code.around(node, ast.FunctionDef)
    if function is None or not code.is_value(node):
        return
    it = quoted(node) + _where(code, node) * isinstance(node, ast.Name)
    for form, words in _WRAPPERS.items():
        yield Repair("edit:missing-operation", f"{it} {words}", {node: form.format(term(node))})
    for form in _NUDGES:
        yield Repair("edit:line", small_change(code.parent[node]), {node: form.format(term(node))})
    for name in (each.arg for each in function.args.args if each.arg not in loaded(function)):
        text = f"`{name}` is never used, and this line needs it."
        for sign in "+-*/":
            yield Repair("edit:missing-term", text, {node: f"{term(node)} {sign} {name}"})


PLAIN_RULES = [_parentheses, _extras, _operators, _places, _numbers]
# With so many choices at each place, these are the likeliest to make up for another fault.
LOOSE_RULES = [unread_name, _line_order, _names, _missing]
