"""What an exception means, in a beginner's words, from the code and the values where it arose."""

import ast
import builtins
import difflib
import itertools
import math
import re
import sys
from collections.abc import Iterator
from types import FrameType
from typing import Any, NamedTuple

import fromscratch
from fromscratch import Matrix, Vector
from fromscratch.course.judge._compare import kind
from fromscratch.course.judge._spy import Spy
from fromscratch.course.judge.diagnosis._code import Code, called, find, quoted, stored
from fromscratch.course.judge.diagnosis._failure import Finding
from fromscratch.course.judge.diagnosis._messages import CLEAR, MISSING_ATTRIBUTES, VAGUE, Message
from fromscratch.course.judge.running import LEARNER

_UNKNOWN = object()
_SPELLINGS = {"true": "True", "false": "False", "null": "None", "none": "None", "length": "len"}


class Crash(NamedTuple):
    """An exception, and the innermost piece of the learner's code that it came through."""

    error: BaseException
    code: Code
    node: ast.AST
    frame: FrameType

    @property
    def line(self) -> int:
        return int(getattr(self.node, "lineno", 0))

    def value(self, node: ast.AST) -> Any:
        """What a piece of code stood for then, if it can be told without calling anything."""
        if not isinstance(node, ast.expr) or any(called(c) != "len" for c in find(node, ast.Call)):
            return _UNKNOWN
        try:
            return eval(ast.unparse(node), {**self.frame.f_globals, **self.frame.f_locals})
        except Exception:
            return _UNKNOWN


def locate(error: BaseException | None, code: Code) -> Crash | None:
    steps, step = [], error.__traceback__ if error else None
    while step is not None:
        steps += [step] * (step.tb_frame.f_code.co_filename == LEARNER)
        step = step.tb_next
    if error is None or not steps:
        return None
    # The deepest call of an endless recursion has not even begun.
    innermost = steps[len(steps) // 2] if isinstance(error, RecursionError) else steps[-1]
    frame = innermost.tb_frame
    span = next(itertools.islice(frame.f_code.co_positions(), innermost.tb_lasti // 2, None))
    nodes = [node for node in ast.walk(code.tree) if isinstance(node, ast.expr | ast.stmt)]
    exact = [n for n in nodes if (n.lineno, n.end_lineno, n.col_offset, n.end_col_offset) == span]
    on_line = [n for n in nodes if isinstance(n, ast.stmt) and n.lineno <= innermost.tb_lineno]
    node = exact[-1] if exact else max(on_line, key=lambda each: each.lineno)
    return Crash(error, code, node, frame)


def clear_cause(crash: Crash, spy: Spy) -> list[Finding]:
    """A cause that the exception proves."""
    found = itertools.chain(_names(crash, spy), _calls(crash), _attributes(crash.error, crash.code))
    causes = itertools.chain(found, _by_message(crash, CLEAR))
    return [Finding(f"slip:{name}", text, crash.line) for name, text in itertools.islice(causes, 1)]


def vague_cause(crash: Crash) -> list[Finding]:
    """What went wrong there, although the slip behind it may lie on an earlier line."""
    causes = itertools.chain(_values(crash), _by_message(crash, VAGUE))
    return [Finding(f"slip:{name}", text, crash.line) for name, text in itertools.islice(causes, 1)]


def _by_message(crash: Crash, table: list[Message]) -> Iterator[tuple[str, str]]:
    said = f"{type(crash.error).__name__}: {crash.error}"
    for name, pattern, words in table:
        if match := re.search(pattern, said):
            yield name, words.format(*match.groups(), code=quoted(crash.node))


def _names(crash: Crash, spy: Spy) -> Iterator[tuple[str, str]]:
    error, code, node, frame = crash
    match = re.search(r"'(\w+)'", str(error))
    if not isinstance(error, NameError) or match is None:
        return
    name, variables = match[1], code.variables(node)
    if isinstance(error, UnboundLocalError) or "free variable" in str(error):
        yield _unbound(name, crash)
    owner = code.around(node, ast.ClassDef)
    members = [m.name for m in find(owner, ast.FunctionDef)] if owner else []
    members += [a.attr for a in find(owner, ast.Attribute)] + stored(owner) if owner else []
    if name in members and name not in variables:
        yield "no-self", f"`{name}` belongs to the object, so it is written `self.{name}`."
    if name in variables:
        yield "out-of-scope", f"`{name}` exists only inside its own comprehension or function."
    if name in _SPELLINGS:
        yield "misspelt", f"Python writes `{name}` as `{_SPELLINGS[name]}`."
    if name in sys.stdlib_module_names or name == "fromscratch":
        yield "no-import", f"`{name}` is not imported. Put `import {name}` at the top of the file."
    is_call = getattr(code.parent.get(node), "func", None) is node
    for module in (fromscratch, math):
        thing = getattr(module, name, None)
        is_used_as_such = is_call or isinstance(thing, type) or name in ("pi", "inf", "nan")
        if thing is not None and is_used_as_such and spy.forbids(thing):
            yield "undefined", f"`{name}` is not defined, and the library's is not allowed here."
        elif thing is not None and is_used_as_such:
            line = f"from {module.__name__} import {name}"
            yield "no-import", f"`{name}` is not imported. Put `{line}` at the top of the file."
    if is_call and (hasattr(Vector, name) or hasattr(Matrix, name)):
        yield "method-as-function", f"`{name}` is a method: it follows a dot, as in `v.{name}()`."
    known = [*frame.f_locals, *variables, *frame.f_globals, *dir(builtins) * is_call]
    if name == "N" and "n" not in known:
        yield "undefined", "`N` is the formula's name for a count. Work it out first, with `len`."
    by_case = {each.lower(): each for each in known if each != name}
    for close in difflib.get_close_matches(name.lower(), by_case, n=1, cutoff=0.7):
        yield "misspelt", f"nothing is called `{name}`. Did you mean `{by_case[close]}`?"
    have = ", ".join(f"`{each}`" for each in variables)
    yield "undefined", f"`{name}` is never given a value." + f" You have {have}." * bool(have)


def _unbound(name: str, crash: Crash) -> tuple[str, str]:
    is_call = getattr(crash.code.parent.get(crash.node), "func", None) is crash.node
    if is_call and _is_function(name, crash):
        return _hidden(name)
    if name in crash.frame.f_globals:
        text = f"assigning to `{name}` makes a new, local variable. Give it its first value "
        return "global", text + "inside the function."
    if isinstance(crash.code.parent.get(crash.node), ast.AugAssign):
        return "no-start", f"`{name}` is updated before it has a value. Give it one to start from."
    text = f"`{name}` has no value yet: the line that gives it one comes later, or was skipped "
    return "unassigned", text + "for this input."


def _is_function(name: str, crash: Crash) -> bool:
    return callable(crash.frame.f_globals.get(name, getattr(builtins, name, None)))


def _hidden(name: str) -> tuple[str, str]:
    what = "built-in function" if hasattr(builtins, name) else "function"
    return "hidden-function", (
        f"your variable `{name}` hides the {what} `{name}`, which then cannot be called. "
        "Give the variable another name."
    )


def _calls(crash: Crash) -> Iterator[tuple[str, str]]:
    node = crash.node
    match node:
        case ast.Call(ast.Attribute(ast.Name(name) as owner)) if "missing" in str(crash.error):
            if isinstance(crash.value(owner), type) and name not in ("Vector", "Matrix"):
                text = f"`{name}` is the class. Make an object first, with `{name}(...)`."
                yield "class-for-object", text
    if not (isinstance(node, ast.Call) and "is not callable" in str(crash.error)):
        return
    function, name = node.func, called(node)
    if name in crash.code.variables(node) and _is_function(ast.unparse(function), crash):
        yield _hidden(name)
    what = re.findall(r"'([\w.]+)' object", str(crash.error))[0]
    if isinstance(function, ast.Attribute) and not node.args:
        yield "called-value", f"`{name}` is a value, not a method. Leave out the parentheses."
    if what in ("int", "float", "Fraction"):
        yield "no-star", f"{quoted(function)} is a number, and cannot be called. Is a `*` missing?"
    if what in ("Vector", "Matrix", "list", "tuple", "numpy.ndarray"):
        text = f"{quoted(function)} cannot be called. Take an entry with square brackets, or "
        yield "round-brackets", text + "multiply with an operator."


def unstored(error: AttributeError, code: Code) -> list[Finding]:
    """An attribute that a check's own code has missed, outside the learner's functions."""
    owners = [each.name for each in find(code.tree, ast.ClassDef)]
    if owners and type(error.obj).__name__ not in owners:
        what = f"returns {kind(error.obj)}, and it should return a {owners[-1]}."
        return [Finding("slip:wrong-kind", f"the method {what}")]
    return [Finding(f"slip:{name}", text) for name, text in _attributes(error, code)][:1]


def _attributes(error: BaseException, code: Code) -> Iterator[tuple[str, str]]:
    if type(error) is not AttributeError or not error.name:
        return
    name, thing = error.name, error.obj
    owner = getattr(thing, "__name__", type(thing).__name__)
    if thing is None:
        return
    if any(each.name == type(thing).__name__ for each in find(code.tree, ast.ClassDef)):
        if any(name in stored(function) for function in find(code.tree, ast.FunctionDef)):
            text = f"`{name}` is a local variable, so the value is not stored on the object."
            yield "no-self", f"{text} Write `self.{name} = ...`."
        kept = ", ".join(f"`self.{each}`" for each in getattr(thing, "__dict__", ()))
        yield (
            "not-stored",
            f"nothing has been stored in `self.{name}`."
            + (f" The object has {kept}." * bool(kept)),
        )
    for owners, names, advice in MISSING_ATTRIBUTES:
        if owner in owners.split() and name in names.split():
            yield "no-attribute", f"{_a(thing, owner)} has no `{name}`. {advice.format(name)}"
    public = {each.lower(): each for each in dir(thing) if not each.startswith("_")}
    for close in difflib.get_close_matches(name.lower(), public, n=1, cutoff=0.75):
        yield "misspelt", f"{_a(thing, owner)} has no `{name}`. Did you mean `{public[close]}`?"
    if hasattr(Vector, name) or hasattr(Matrix, name):
        wanted = "a Vector" if hasattr(Vector, name) else "a Matrix"
        yield "wrong-kind", f"`{name}` belongs to {wanted}, and this is {_a(thing, owner)}."


def _a(thing: object, owner: str) -> str:
    return f"`{owner}`" if hasattr(thing, "__name__") else kind(thing)


def _values(crash: Crash) -> Iterator[tuple[str, str]]:
    match crash.error, crash.node:
        case IndexError(), ast.Subscript(whole, place):
            items, i = crash.value(whole), crash.value(place)
            if isinstance(items, list) and not items:
                text = f"{quoted(whole)} is still empty, so it has no place {i}. A list grows "
                yield (
                    "empty-list",
                    text + "with `append`, or can start full: `[0.0] * n`.",
                )
            if isinstance(items, Vector | Matrix) and not len(items):
                text = f"{quoted(whole)} is empty, and cannot grow. Start from `zeros` of the "
                yield "empty-list", text + "full size, or collect the parts in a list."
            if isinstance(place, ast.Constant) and i and isinstance(items, list | Vector | Matrix):
                text = f"{quoted(crash.node)} counts on a certain length, but here that is "
                yield (
                    "fixed-size",
                    text + f"{len(items)}. Loop over as many as there are.",
                )
            loop = next(crash.code.loops_around(crash.node), None)
            match loop, place:
                case ast.For(ast.Name(a), ast.Name(values)), ast.Name(b) if a == b:
                    text = f"`{a}` is an entry of `{values}`, and you use it as a position."
                    yield "entry-for-position", text + " `enumerate` gives you both."
            if isinstance(i, int) and hasattr(items, "__len__"):
                yield (
                    "past-the-end",
                    (
                        f"{quoted(crash.node)} asks for position {i}, but {quoted(whole)} has "
                        f"length {len(items)}. The last position is the length minus 1."
                    ),
                )
            if isinstance(i, tuple) and isinstance(items, Matrix):
                text = f"{quoted(crash.node)} asks for row and column {i}, counted from 0, but "
                yield "past-the-end", text + f"{quoted(whole)} has the shape {items.shape}."
        case fromscratch.ShapeError(), ast.Call(args=[_, *_] as arguments):
            given = [(quoted(each), crash.value(each)) for each in arguments]
            if all(value is not _UNKNOWN for _, value in given):
                sizes = ", and ".join(f"{name} is {_described(value)}" for name, value in given)
                yield "shapes", f"the sizes do not fit: {sizes}."
        case ZeroDivisionError(), ast.BinOp(right=divisor) | ast.AugAssign(value=divisor):
            yield "zero-divisor", f"you divide by {quoted(divisor)}, and for this input it is 0."
        case TypeError() | ValueError(), ast.BinOp(left, _, right):
            a, b = crash.value(left), crash.value(right)
            if a is not _UNKNOWN and b is not _UNKNOWN and "real" not in str(crash.error):
                yield (
                    "operands",
                    (
                        f"in {quoted(crash.node)}, the two sides do not fit: {quoted(left)} is "
                        f"{_described(a)}, and {quoted(right)} is {_described(b)}."
                    ),
                )


def _described(value: Any) -> str:
    if hasattr(value, "shape") and value.shape:
        return f"{kind(value)} of shape {value.shape}"
    return kind(value) + (f" of length {len(value)}" if hasattr(value, "__len__") else "")
