"""Causes that can be read off the syntax tree: something is missing, misplaced or unused."""

import ast
import difflib
from collections.abc import Collection

from fromscratch._parsing import parse
from fromscratch.course.judge._spy import Spy
from fromscratch.course.judge.diagnosis import _crashes
from fromscratch.course.judge.diagnosis._code import Code, find
from fromscratch.course.judge.diagnosis._failure import Failure, Finding
from fromscratch.course.judge.running import Outcome


def why_unwritten(outcome: Outcome, source: str) -> list[Finding]:
    """Nothing, unless the learner has written an answer that the stub's `raise` stands before."""
    code = Code(source)
    for stop in find(code.tree, ast.Raise):
        function = code.parent[stop]
        if stop.lineno != outcome.line or not isinstance(function, ast.FunctionDef):
            continue
        if code.neighbour(stop, 1) is not None:
            text = "your answer stands under the stub's `raise`, and never runs. Delete that line."
            return [Finding("slip:under-raise", text, stop.lineno)]
        twins = [
            each for each in code.block(function) if getattr(each, "name", "") == function.name
        ]
        if len(twins) > 1:
            text = f"`{function.name}` is defined twice, and the last one counts. Delete the stub."
            return [Finding("slip:defined-twice", text, function.lineno)]
        before = code.neighbour(stop, -1)
        if before and any(find(each, ast.Name) for each in function.body[:-1]):
            text = "your code runs on into the stub's `raise`. Replace that line with a `return`."
            if ast.unparse(function.returns or ast.Constant(None)) == "None":
                text = "your code runs on into the stub's `raise`. Delete that line."
            if not find(function, ast.Return) and len(find(function, ast.Raise)) == 1:
                return [Finding("slip:raise-left", text, stop.lineno)]
    return []


def why_not_loaded(loading: Outcome, source: str, spy: Spy) -> list[Finding]:
    if isinstance(loading.error, SyntaxError):
        return []
    crash = _crashes.locate(loading.error, Code(source))
    if crash is None:
        return []
    parameters = {each.arg for each in find(crash.code.tree, ast.arg)}
    name = getattr(loading.error, "name", None)
    if name in parameters and crash.code.around(crash.node, ast.FunctionDef) is None:
        text = f"this line stands outside the function, where there is no `{name}`. Indent it."
        return [Finding("slip:not-indented", text, crash.line)]
    return _crashes.clear_cause(crash, spy)


def why_missing(name: str, source: str, required: Collection[str]) -> list[Finding]:
    """A function of that name in the wrong place, or one of nearly that name."""
    wanted = name.rpartition(".")[2]
    others = {each.rpartition(".")[2] for each in required} - {wanted}
    defined = {f.name: f.lineno for f in find(parse(source), ast.FunctionDef)}
    if wanted in defined:
        place = "directly inside its class" if "." in name else "at the left margin"
        text = f"`def {wanted}` has the wrong indentation. It must stand {place}."
        return [Finding("slip:misplaced-def", text, defined[wanted])]
    return [
        Finding("slip:renamed", f"you have called it `{close}`.", defined[close])
        for close in difflib.get_close_matches(wanted, sorted(defined.keys() - others), n=1)
    ]


def changed_input(failure: Failure) -> list[Finding]:
    names = " and ".join(f"`{name}`" for name in failure.shown.outcome.changed)
    text = f"you write into the caller's own {names}. Work on a copy, or fill a new list."
    return [Finding("slip:changed-input", text, failure.shown.outcome.line)] if names else []


def given_lines(source: str, stub: str) -> set[int]:
    """The lines of the functions that are still as the stub has them."""
    originals = set(map(ast.dump, find(parse(stub), ast.FunctionDef)))
    kept = (f for f in find(parse(source), ast.FunctionDef) if ast.dump(f) in originals)
    return {line for f in kept for line in range(f.lineno, (f.end_lineno or 0) + 1)}
