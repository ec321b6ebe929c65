"""Why bad input was not refused in the way that the exercise asks."""

import ast

from fromscratch.course._checks import Raises
from fromscratch.course.judge.diagnosis import _crashes
from fromscratch.course.judge.diagnosis._code import find
from fromscratch.course.judge.diagnosis._failure import Failure, Finding


def why_not_refused(failure: Failure) -> list[Finding]:
    wanted: Raises = failure.shown.question.expected
    error, name = failure.shown.outcome.error, wanted.kind.__name__
    crash = _crashes.locate(error, failure.code)
    if crash and isinstance(crash.node, ast.Raise) and isinstance(error, wanted.kind):
        text = f"the right error is raised, but its message must contain {wanted.saying!r}."
        if "{" in str(error):
            text += ' A value is filled in only if an `f` stands before the quote: `f"{i}"`.'
        return [Finding("refusal:message", text, crash.line)]
    if crash and failure.code.around(crash.node, ast.Assert):
        text = f"`assert` raises AssertionError. Write an `if`, and `raise {name}(...)`."
        return [Finding("refusal:wrong-error", text, crash.line)]
    if crash and isinstance(crash.node, ast.Raise | ast.Assert):
        text = f"the input is refused with {type(error).__name__}, and it must be {name}."
        return [Finding("refusal:wrong-error", text, crash.line)]
    if not find(failure.code.tree, ast.Raise):
        text = f"your code has no `raise`. To refuse an input, write `raise {name}(...)`: "
        return [Finding("refusal:no-raise", text + "printing or returning does not do it.")]
    if error is None:
        return [Finding("refusal:missed", "none of your tests catches this input.")]
    text = "this input fails here before any of your tests has caught it."
    return [Finding("refusal:missed", text, crash.line)] if crash else []
