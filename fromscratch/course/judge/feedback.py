"""Saying what went wrong on one input."""

import ast
import re
import textwrap
import traceback
from dataclasses import replace
from typing import Any

from fromscratch import Matrix, Vector
from fromscratch._parsing import parse
from fromscratch.course._checks import Raises
from fromscratch.course.judge._compare import kind, meets
from fromscratch.course.judge.running import LEARNER, AskedForInput, Outcome
from fromscratch.course.result import quote_line, shorten


def describe_failure(outcome: Outcome, expected: object, source: str) -> str:
    """The headline, the input, the expected and actual results, and the learner's line."""
    assert outcome.check is not None
    is_right = meets(outcome, expected, outcome.check)
    headline = "" if is_right else _headline(outcome, expected)
    if outcome.changed:
        headline += (
            f" Your code changed its input {' and '.join(outcome.changed)}."
            " The caller still needs it: build a new value, and leave the original alone."
        )
    rows = []
    if not is_right:
        digits = 8 if show(expected) != show(outcome.value) else 17
        actual = _error(outcome.error, expected) if outcome.error else show(outcome.value, digits)
        rows += [f"expected: {show(expected, digits)}", f"actual:   {actual}"]
    rows += [f"afterwards, {name} = {show(value)}" for name, value in outcome.changed.items()]
    return describe_run(headline.strip(), outcome, source, rows)


def describe_run(headline: str, outcome: Outcome, source: str, results: list[str]) -> str:
    """The headline, over the lines that repeat the run and what came of them."""
    rows = []
    if outcome.check is not None:
        headline = f"{headline}\n{outcome.check.about}".strip()
        inputs = outcome.check.name_inputs(outcome.case)
        rows += [f"{name} = {show(value, digits=17)}" for name, value in inputs.items()]
        rows.append(f">>> {outcome.check.code}".replace("\n", "\n>>> "))
    body = "".join("\n" + textwrap.indent(row, "    ") for row in rows + results)
    return headline + body + quote_line(source, outcome.line) + _printed(outcome.screen.text)


def describe_loading(outcome: Outcome, source: str) -> str:
    """Why the file could not even be imported."""
    assert outcome.error is not None
    headline = f"Your file stopped before the checks could start. {_stopped(outcome.error)}"
    if not isinstance(outcome.error, ImportError | NameError):
        headline += '\nPut your own experiments under `if __name__ == "__main__":`.'
    return describe_run(headline, outcome, source, [])


def describe_unwritten(outcome: Outcome, source: str) -> str:
    """Which function raised NotImplementedError."""
    assert outcome.error is not None
    codes = [frame.f_code for frame, _ in traceback.walk_tb(outcome.error.__traceback__)]
    names = [code.co_qualname for code in codes if code.co_filename == LEARNER]
    name = names[-1] if names and names[-1] != "<module>" else "the code here"
    return f"Next, write {name}:" + quote_line(source, outcome.line)


def describe_stop(outcome: Outcome, source: str) -> str:
    """Point at the `while` around the line that happened to be running, if there is one."""
    headline = "Your code took too long and was stopped. Look for an endless loop."
    if loops := whiles_around(outcome.line, parse(source)):
        headline += " Does the condition of each `while` ever become false?"
        outcome = replace(outcome, line=loops[0].lineno)
    return describe_run(headline, outcome, source, [])


def whiles_around(line: int | None, tree: ast.AST) -> list[ast.While]:
    """From the outside in."""
    loops = [node for node in ast.walk(tree) if isinstance(node, ast.While)]
    return [loop for loop in loops if loop.lineno <= (line or 0) <= (loop.end_lineno or 0)]


def _headline(outcome: Outcome, expected: object) -> str:
    actual: Any = outcome.value
    if isinstance(expected, Raises):
        return "This input was not refused in the way that the exercise asks."
    if outcome.error is not None:
        return _stopped(outcome.error)
    if actual is None:
        return (
            "Your code returned None. Is a `return` missing? Printing a value does not return it."
        )
    if kind(actual) != kind(expected):
        return f"Your code returned {kind(actual)}, and it should return {kind(expected)}."
    if isinstance(expected, Matrix) and actual.shape != expected.shape:
        return f"The result has shape {actual.shape}, and it should have shape {expected.shape}."
    if isinstance(expected, Vector | list | tuple) and len(actual) != len(expected):
        return f"The result has length {len(actual)}, and it should have length {len(expected)}."
    return "Wrong answer."


def _stopped(error: BaseException) -> str:
    if isinstance(error, AskedForInput):
        return "Your code waits for input(), but nobody types during a check: use the parameters."
    if isinstance(error, SystemExit):
        return "Your code called exit(), which ends the whole program: use `return` instead."
    if isinstance(error, RecursionError):
        return "Your code raised RecursionError: a function keeps calling itself."
    return f"Your code raised {type(error).__name__}: {shorten(_message(error))}".removesuffix(": ")


def _message(error: BaseException) -> str:
    """Of the library's errors, only the first sentence: their advice may not fit an exercise."""
    modules = [
        frame.f_globals.get("__name__") for frame, _ in traceback.walk_tb(error.__traceback__)
    ]
    is_librarys = bool(modules) and str(modules[-1]).startswith("fromscratch.")
    return re.split(r"(?<=\.) (?=[A-Z])", str(error))[0] if is_librarys else str(error)


def _error(error: BaseException, expected: object) -> str:
    if isinstance(error, AskedForInput | SystemExit):
        return "no result"
    if isinstance(expected, Raises):
        return f"raised {shorten(repr(error), 120)}"
    return f"raised {type(error).__name__}"


def _printed(text: str) -> str:
    lines = [shorten(line, 100) for line in text.splitlines()]
    shown = lines if len(lines) <= 6 else [*lines[:6], "..."]
    return "\nIt printed:" + "".join(f"\n    {line}" for line in shown) if lines else ""


def show(value: object, digits: int = 8) -> str:
    """The value as Python would write it, on one line, without the digits that are only rounding.

    >>> show(Vector(1, 0.1 + 0.2, 2 / 3))
    'Vector(1, 0.3, 0.66666667)'
    """
    try:
        text = re.sub(r"\s*\n\s*", " ", repr(value))
    except Exception:  # The learner's own __repr__, or an integer of thousands of digits.
        return f"<{kind(value)} that cannot be printed>"
    text = re.sub(r" at 0x[0-9a-fA-F]+", "", text)
    long_float = r"\d+\.\d{9,}(e[-+]\d+)?"
    return shorten(re.sub(long_float, lambda x: repr(float(f"{float(x[0]):.{digits}g}")), text))
