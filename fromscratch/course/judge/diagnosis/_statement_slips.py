"""Slips in whole statements and their indentation, each with its repair."""

import ast
from collections.abc import Iterator

from fromscratch.course.judge.diagnosis._code import (
    Code,
    Repair,
    called,
    find,
    loaded,
    quoted,
    stored,
    term,
)

_IN_PLACE = {"sort", "reverse", "append", "extend", "insert", "remove", "shuffle"}


def _returns(code: Code, node: ast.AST) -> Iterator[Repair]:
    match node:
        case ast.Expr(ast.Call(ast.Name("print"), [*_, value])) | ast.Return(
            ast.Call(ast.Name("print"), [*_, value])
        ):
            text = "`print` only shows a value. To hand it to the caller, use `return`."
            returns = find(code.around(node, ast.FunctionDef) or node, ast.Return)
            if not any(each.value and each.lineno > node.lineno for each in returns):
                yield Repair("slip:print-for-return", text, {node: f"return {term(value)}"})
            text = (
                "`print` does not stop the function. To refuse an input, `raise ValueError(...)`."
            )
            yield Repair("slip:print-for-raise", text, {node: f"raise ValueError({term(value)})"})
        case ast.Assert(test):
            text = "`assert` raises an error where it fails. This function must return False there."
            yield Repair("slip:assert", text, {node: f"if not {term(test)}: return False"})
        case ast.Expr(value) if not isinstance(value, ast.Constant):
            text = f"{quoted(value)} is worked out, but not returned. Put `return` in front of it."
            if code.neighbour(node, 1) is None:
                yield Repair("slip:no-return", text, {node: f"return {term(value)}"})
    if isinstance(node, ast.Return):
        for loop in code.loops_around(node):
            text = (
                "`return` is inside the loop, so the function ends before the loop has finished. "
                "It belongs after the loop, with less indentation."
            )
            after = ast.unparse(node)
            yield Repair("slip:return-in-loop", text, {node: [], loop: [loop, after]})
    function = code.parent[node]
    if isinstance(function, ast.FunctionDef) and node is function.body[-1]:
        assert isinstance(node, ast.stmt)
        if not isinstance(node, ast.Return) or node.value is None:
            last = [] if isinstance(node, ast.Return) else [node]
            for name in code.variables(node):
                text = f"the result is never returned. End the function with `return {name}`."
                yield Repair("slip:no-return", text, {node: [*last, f"return {name}"]})


def _lost_results(code: Code, node: ast.AST) -> Iterator[Repair]:
    match node:
        case ast.Expr(ast.Call(ast.Name(name)) as error) | ast.Return(
            ast.Call(ast.Name(name)) as error
        ) if name.endswith(("Error", "Exception")):
            text = f"the {name} is made, but never raised. Write `raise {name}(...)`."
            yield Repair("slip:not-raised", text, {node: f"raise {term(error)}"}, is_sure=True)
        case ast.Expr(ast.Compare(left, [ast.Eq()], [right])):
            text = "`==` compares, and stores nothing. To assign, write a single `=`."
            assignment = f"{ast.unparse(left)} = {term(right)}"
            yield Repair("slip:equals-for-assign", text, {node: assignment}, is_sure=True)
        case ast.Expr(value) if not isinstance(value, ast.Constant):
            if isinstance(value, ast.Call) and called(value) in _IN_PLACE | {"print"}:
                return
            names = [name for name in loaded(value) if name in code.variables(node)]
            places = [ast.unparse(each) for each in find(value, ast.Subscript)]
            for place in dict.fromkeys(names + places):
                text = (
                    f"{quoted(value)} is computed and thrown away: it does not change `{place}`. "
                    f"Keep the result, with `{place} = ...`."
                )
                yield Repair("slip:thrown-away", text, {node: f"{place} = {term(value)}"})
        case ast.Assign([target], ast.Call() as call) if called(call) in _IN_PLACE:
            text = (
                f"`{called(call)}` changes the list itself and returns None, so "
                f"{quoted(target)} becomes None. Call it on a line of its own, with no `=`."
            )
            subject = call.args[0] if called(call) == "shuffle" else call.func.value  # type: ignore[attr-defined]
            steps = [term(call), f"{ast.unparse(target)} = {term(subject)}"]
            yield Repair("slip:assigned-none", text, {node: steps}, is_sure=True)


def _assignments(code: Code, node: ast.AST) -> Iterator[Repair]:
    loop = next(code.loops_around(node), None)
    match node:
        case ast.Assign([target], value) if loop:
            place = ast.unparse(target)
            for sign in "+-":
                if f"={sign}" in code.written(node):
                    text = f"`={sign}` only assigns, with a sign. You mean `{sign}=`."
                    update = code.written(node).replace(f"={sign}", f"{sign}=", 1)
                    yield Repair("slip:reversed-update", text, {node: update})
            text = f"`=` replaces {quoted(place)} in every round, so only the last one counts. "
            added = f"{place} += {term(value)}"
            if not set(loaded(target)) & set(stored(loop)):  # It is one place in all the rounds.
                yield Repair("slip:overwritten", text + "To add up, write `+=`.", {node: added})
        case ast.AugAssign(target, op, value):
            place = ast.unparse(target)
            if place in map(ast.unparse, find(value, ast.expr)):
                text = f"{quoted(place)} counts twice: the update already starts from it. Use `=`."
                yield Repair("slip:counted-twice", text, {node: f"{place} = {term(value)}"})
            text = f"`+=` joins two lists. To add one value to {quoted(place)}, use `append`."
            yield Repair("slip:plus-for-append", text, {node: f"{place}.append({term(value)})"})
            text = (
                f"this update changes {quoted(place)} in place, and so whatever shares it. "
                f"Build a new value, with `{place} = {place} ...`."
            )
            fresh = f"{place} = {ast.unparse(ast.BinOp(target, op, value))}"
            yield Repair("slip:in-place", text, {node: fresh})
    match node:
        case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(
            ast.Name(name), _, ast.expr() as value
        ) if "self" in code.variables(node):
            text = (
                f"`{name}` is a local variable, so the value is not stored on the object. "
                f"Write `self.{name} = ...`."
            )
            yield Repair("slip:no-self", text, {node: f"{name} = self.{name} = {term(value)}"})


def _copies(code: Code, node: ast.AST) -> Iterator[Repair]:
    match node:
        case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
            if isinstance(value, ast.Name | ast.Attribute | ast.Subscript):
                is_slice = isinstance(getattr(value, "slice", None), ast.Slice)
                text = (
                    f"{quoted(f'{ast.unparse(target)} = {ast.unparse(value)}')} copies nothing: "
                    "both names stand for the same thing, so a change to one shows in the other."
                )
                if not is_slice:
                    yield Repair("slip:alias", text, {value: f"_copy({term(value)})"})
                    return
            elif not (isinstance(value, ast.Call) and called(value) in ("list", "copy")):
                return
            text = f"{quoted(value)} is a new list of the same rows. Each row needs a copy too."
            yield Repair("slip:shallow-copy", text, {value: f"_copy({term(value)})"})


def _swaps(code: Code, node: ast.AST) -> Iterator[Repair]:
    if not isinstance(node, ast.Assign):
        return
    second = code.neighbour(node, 1)
    if isinstance(second, ast.Assign):
        a, b = ast.unparse(node.targets[0]), ast.unparse(second.targets[0])
        if a in map(ast.unparse, find(second.value, ast.expr)):
            text = (
                f"this line overwrites {quoted(a)}, and the next still needs its old value. "
                f"Assign both at once: {quoted(f'{a}, {b} = ...')}."
            )
            both = f"({a}), ({b}) = {term(node.value)}, {term(second.value)}"
            yield Repair("slip:overwritten-early", text, {node: both, second: []})


def _records(code: Code, node: ast.AST) -> Iterator[Repair]:
    """The search for a best value, which has to remember the best so far."""
    match node:
        case ast.If(ast.Compare(a, [_], [b]), [*_, last]) if any(code.loops_around(node)):
            for best, value in (a, b), (b, a):
                if isinstance(best, ast.Name) and best.id not in stored(node):
                    text = f"`{best.id}` is never updated, so you always compare with its start."
                    update = f"{best.id} = {term(value)}"
                    yield Repair("slip:best-not-updated", text, {last: [last, update]})


def _verdicts(code: Code, node: ast.AST) -> Iterator[Repair]:
    """A loop that has to find all of its cases good, and is content with one."""
    match node:
        case ast.If(test, [ast.Return(ast.Constant(True))], otherwise):
            text = (
                "`return True` is inside the loop, so one good case is enough, and the rest are "
                "never tested. Return False at the first bad one, and True after the loop."
            )
            for loop in code.loops_around(node):
                if not otherwise or find(otherwise[0], ast.Return):
                    refusal = f"if not {term(test)}: return False"
                    yield Repair(
                        "slip:one-for-all", text, {node: refusal, loop: [loop, "return True"]}
                    )


def _indentation(code: Code, node: ast.AST) -> Iterator[Repair]:
    if not isinstance(node, ast.For | ast.While | ast.If):
        return
    kind = "`if`" if isinstance(node, ast.If) else "loop"
    last = node.body[-1]
    before, after = code.neighbour(node, -1), code.neighbour(node, 1)
    if not isinstance(last, ast.Return | ast.Raise) and len(node.body) > 1:
        text = f"{quoted(last)} is inside the {kind}. It belongs after it, with less indentation."
        yield Repair("slip:indented-too-far", text, {last: [], node: [node, ast.unparse(last)]})
    if after is not None and not isinstance(after, ast.Return):
        text = f"{quoted(after)} stands after the {kind}. It belongs inside it: indent it."
        yield Repair("slip:not-indented", text, {after: [], last: [last, ast.unparse(after)]})
    if isinstance(node, ast.If):
        return
    for start in node.body:
        if isinstance(start, ast.Assign | ast.AnnAssign) and len(node.body) > 1:
            text = f"{quoted(start)} starts afresh in every round. It belongs before the loop."
            yield Repair("slip:reset-in-loop", text, {start: [], node: [ast.unparse(start), node]})
    while isinstance(before, ast.Assign | ast.AnnAssign):
        if set(stored(before)) & {*loaded(node), *stored(node)}:
            text = f"{quoted(before)} runs only once, before the loop. Every round needs it anew."
            again = ast.unparse(before)
            for loop in find(node, ast.For) + find(node, ast.While):
                top = loop.body[0]
                yield Repair("slip:not-reset", text, {before: [before], top: [again, top]})
            yield Repair("slip:not-reset", text, {before: [before], last: [last, again]})
        before = code.neighbour(before, -1)


RULES = [_lost_results, _verdicts, _returns, _assignments, _copies, _swaps, _records, _indentation]
