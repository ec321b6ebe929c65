"""Slips in what a loop runs over, each with its repair."""

import ast
import textwrap
from collections.abc import Iterator

from fromscratch.course.judge.diagnosis._code import (
    Code,
    Repair,
    Replacement,
    called,
    find,
    quoted,
    stored,
    term,
)


def _ranges(code: Code, node: ast.AST) -> Iterator[Repair]:
    if not (isinstance(node, ast.Call) and called(node) == "range" and 1 <= len(node.args) <= 3):
        return
    parts = [term(each) for each in node.args]
    start, stop, step = ["0", *parts, "1"] if len(parts) == 1 else [*parts, "1"][:3]
    it = quoted(node)
    for name, text, arguments in [
        (
            "short",
            f"{it} is one short: a range stops just before its end.",
            f"{start}, {stop} + {step}, {step}",
        ),
        (
            "short",
            f"{it} is one short: it starts one too late. Positions count from 0.",
            f"{start} - {step}, {stop}, {step}",
        ),
        ("long", f"{it} goes one too far.", f"{start}, {stop} - {step}, {step}"),
        ("long", f"{it} starts one too early.", f"{start} + {step}, {stop}, {step}"),
        (
            "shifted",
            f"{it} is off by one at both ends. Of n entries, the first is 0 and the last n - 1.",
            f"{start} - 1, {stop} - 1, {step}",
        ),
        (
            "empty",
            f"{it} is empty: a range counts down only if it has a step of -1.",
            f"{start}, {stop}, -1",
        ),
    ]:
        if not arguments.startswith("0 - "):  # From -1, a loop can be right by accident.
            yield Repair(f"slip:range-{name}", text, {node: f"range({arguments})"})


def _loop_variables(code: Code, node: ast.AST) -> Iterator[Repair]:
    """For `for` statements and comprehensions alike."""
    loops = [node] if isinstance(node, ast.For) else getattr(node, "generators", [])
    for loop in loops:
        match loop.target, loop.iter:
            case ast.Name(i), ast.Call(ast.Name("range"), [ast.Call(ast.Name("len"), [values])]):
                entry = f"{term(values)}[{i}]"
                text = f"`{i}` is a position: 0, 1, 2 ... The entry there is {quoted(entry)}."
                uses = [
                    name
                    for name in find(node, ast.Name)
                    if name.id == i and isinstance(name.ctx, ast.Load)
                    if not isinstance(code.parent[name], ast.Subscript | ast.Tuple)
                ]
                if uses:
                    yield Repair("slip:position-for-entry", text, dict.fromkeys(uses, entry))
            case ast.Name(i), ast.Name() | ast.Attribute() as values:
                positions = f"range(len({term(values)}))"
                text = (
                    f"{quoted(f'for {i} in {term(values)}')} gives the entries themselves, not "
                    f"their positions. For positions, loop over {quoted(positions)}."
                )
                yield Repair("slip:entry-for-position", text, {values: positions})
            case ast.Tuple([a, b]), ast.Call(ast.Name("enumerate")):
                text = "`enumerate` gives the position first, and then the entry."
                swapped = {a: ast.unparse(b), b: ast.unparse(a)}
                yield Repair("slip:enumerate-order", text, dict(swapped.items()))
            case ast.Tuple(), ast.Tuple(items) | ast.List(items):
                pairs = f"zip({', '.join(map(term, items))})"
                text = f"to go through them side by side, loop over {quoted(pairs)}."
                yield Repair("slip:no-zip", text, {loop.iter: pairs})
        yield from _hidden_names(code, node, loop)


def _assigned_variable(code: Code, node: ast.AST) -> Iterator[Repair]:
    match node:
        case ast.For(ast.Name(x), ast.Name(values), [*_, ast.Assign() | ast.AugAssign() as last]):
            text = f"giving `{x}` a new value changes nothing in `{values}`. "
            text += "Collect the new values in a list."
            around: Replacement = ["_new = []", node, f"{values} = _Vector.of(_new)"]
            kept: Replacement = [last, f"_new.append({x})"]
            if stored(last) == [x]:
                yield Repair("slip:loop-variable", text, {last: kept, node: around})


def _hidden_names(code: Code, node: ast.AST, loop: ast.For | ast.comprehension) -> Iterator[Repair]:
    """A `for` statement's variable lives on after the loop, in place of whatever had its name."""
    function = code.around(node, ast.FunctionDef)
    if function is None or not isinstance(loop, ast.For):
        return
    others = [each.arg for each in function.args.args] + stored(function)
    for name in stored(loop.target):
        if name != "_" and others.count(name) > 1:
            inside = [n for part in (loop.target, *loop.body) for n in find(part, ast.Name)]
            text = f"this loop's variable `{name}` overwrites the other `{name}`. Rename one."
            changes = {each: f"_{name}" for each in inside if each.id == name}
            yield Repair("slip:reused-name", text, dict(changes.items()))


def _nested(code: Code, node: ast.AST) -> Iterator[Repair]:
    text = "the two loops pair everything with everything. To go side by side, use one loop."
    match node:
        case ast.For(a, first, [ast.For(b, second, body)]):
            pairs = f"for ({term(a)}, {term(b)}) in zip({term(first)}, {term(second)}):"
            inside = textwrap.indent("\n".join(map(ast.unparse, body)), "    ")
            yield Repair("slip:all-pairs", text, {node: f"{pairs}\n{inside}"})
        case ast.GeneratorExp(value, [one, two]) | ast.ListComp(value, [one, two]):
            names, sources = f"{term(one.target)}, {term(two.target)}", [one.iter, two.iter]
            zipped = f"[{term(value)} for {names} in zip({', '.join(map(term, sources))})]"
            yield Repair("slip:all-pairs", text, {node: zipped})


RULES = [_nested, _loop_variables, _assigned_variable, _ranges]
