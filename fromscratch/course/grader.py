"""Grading: read the answers, then put together the rules, the behaviour and the types."""

import ast
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple, Self

from fromscratch._extras import install_line
from fromscratch._parsing import parse, require_compiles
from fromscratch._text import printable
from fromscratch.course.content.exercise import Exercise
from fromscratch.course.judge import syntax_slips
from fromscratch.course.judge.rules import forbidden_imports, hidden_types, without_comments
from fromscratch.course.judge.versions import OLDEST, novelties
from fromscratch.course.result import SIGNATURE, Cause, Result, Status, quote_line, shorten
from fromscratch.course.runners.protocol import Runner
from fromscratch.course.types.complaints import TypeChecker
from fromscratch.course.types.faults import Remark, type_remarks

LARGEST_FILE = 1_000_000
_MOST_SHOWN = 3
_UNREADABLE = Cause.plain("file:unreadable", "rule", "the file cannot be read as text.")


class Answer(NamedTuple):
    """A learner's file as it was when it was read, or the reason that it could not be."""

    exercise: Exercise
    content: bytes | OSError


def read_answers(folder: Path, exercises: Iterable[Exercise]) -> list[Answer]:
    return [Answer(exercise, _read(folder / exercise.path)) for exercise in exercises]


def _read(path: Path) -> bytes | OSError:
    try:
        if path.exists() and not path.is_file():
            return OSError(None, "it is not an ordinary file")
        if path.stat().st_size > LARGEST_FILE:
            return OSError(None, "it is larger than a megabyte")
        return path.read_bytes()
    except OSError as error:
        return error


class Grader:
    """Grades with the runner that it is handed, and closes it when the `with` block ends.

    If the runner or mypy fails, that is a GraderError, and never a verdict.
    """

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._types = TypeChecker(runner, [])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._runner.close()

    def foresee(self, answers: Iterable[Answer]) -> None:
        """Start one run of mypy for answers that several calls of `grade` will ask about."""
        sources = [source for source in map(_screen, answers) if isinstance(source, str)]
        self._types = TypeChecker(self._runner, sources)

    def grade(self, answers: Iterable[Answer]) -> Iterator[Result]:
        """A result for each answer, in order. mypy reads them all while the first one runs."""
        screened = [(answer.exercise, _screen(answer)) for answer in answers]
        sources = [source for _, source in screened if isinstance(source, str)]
        if sources:
            self._runner.start()
        types = self._types if self._types.covers(sources) else TypeChecker(self._runner, sources)
        for exercise, source in screened:
            yield self._run(exercise, source, types) if isinstance(source, str) else source

    def _run(self, exercise: Exercise, source: str, types: TypeChecker) -> Result:
        status, problems, mistakes = self._runner.verdict(exercise, source)
        values_are_right = status == "passed"
        if status == "failed" and (too_new := _too_new(exercise, source)):
            return too_new
        # mypy's complaints may follow from a changed signature, so they wait.
        is_early = status == "todo" or SIGNATURE in mistakes
        remarks = [] if is_early else self._remarks(exercise, source, types, values_are_right)
        faults = [remark for remark in remarks if remark.kind != "tip"]
        for line, cause in hidden_types(source):
            problems = [*problems, cause.text + quote_line(source, line)]
            mistakes = (*mistakes, cause)
        problems = [*problems, *_say("Type error", faults, source)]
        mistakes = (*mistakes, *(fault.cause for fault in faults))
        if not problems:
            return _result(exercise, "passed", _warnings(source) + _say("Tip", remarks, source))
        if _is_untouched(exercise, source):
            return _result(exercise, "todo", [f"Not started. {exercise.title}", *problems])
        if values_are_right:
            problems = ["Your values are right. Only the types need mending.", *problems]
        status = "todo" if status == "todo" else "failed"
        return _result(exercise, status, problems, mistakes, values_are_right)

    def _remarks(
        self, exercise: Exercise, source: str, types: TypeChecker, values_are_right: bool
    ) -> list[Remark]:
        # mypy knows only this Python's names. One from a later Python is no fault.
        later = {each.line for each in novelties(source) if each.is_missing_here}
        complaints = [each for each in types.complaints(source) if each.line not in later]
        if not complaints and "cast(" not in source:  # A cast overrules mypy, but not a run.
            return []
        evidence = self._runner.observe(exercise, source) if values_are_right else None
        return type_remarks(without_comments(source), exercise.stub, complaints, evidence)


def _say(label: str, remarks: list[Remark], source: str) -> list[str]:
    paragraphs = [
        f"{label}: {shorten(what)}{quote_line(source, line)}\n{edit}".strip()
        for line, _, what, edit in remarks[:_MOST_SHOWN]
    ]
    more = len(remarks) - _MOST_SHOWN
    return [*paragraphs, f"And {more} more."] if more > 0 else paragraphs


def _warnings(source: str) -> list[str]:
    advice = f"Your teacher may grade with Python 3.{OLDEST}. If you hand this in, do without it."
    remarks = [Remark(each.line, "tip", each.need, advice) for each in novelties(source)]
    return _say("Warning", remarks, source)


def _too_new(exercise: Exercise, source: str) -> Result | None:
    """The result for an answer that did not work, if this Python's age may be the reason."""
    for each in novelties(source):
        if each.is_missing_here and each.is_graded:
            message = (
                f"Python 3.{sys.version_info.minor} cannot check this answer: {each.need}"
                f"{quote_line(source, each.line)}\nDo without it, or check with a later Python."
            )
            return replace(_result(exercise, "failed", [message]), needs_python=f"3.{each.since}")
    return None


def _screen(answer: Answer) -> str | Result:
    """The source, if it is fit to run. Otherwise the verdict."""
    exercise, content = answer
    if missing := exercise.missing_modules:
        message = f"This exercise needs {' and '.join(missing)}; {install_line('course')}"
        return _result(exercise, "todo", [message])
    if isinstance(content, FileNotFoundError):
        message = (
            f"{exercise.path} is missing. `fromscratch reset {exercise.name}` writes its stub."
        )
        return _result(exercise, "todo", [message])
    if isinstance(content, OSError):
        message = f"{exercise.path} cannot be read: {content.strerror}."
        return _result(exercise, "failed", [message], [_UNREADABLE])
    try:
        source = decode_source(content)
    except (SyntaxError, UnicodeError, LookupError):
        message = "Python cannot read this file as text. Save it again with the encoding UTF-8."
        return _result(exercise, "failed", [message], [_UNREADABLE])
    try:
        require_compiles(source, exercise.path)
        broken = forbidden_imports(exercise, source)
    except SyntaxError as error:
        if too_new := _too_new(exercise, source):
            return too_new
        message = f"{type(error).__name__}: {error.msg}{quote_line(source, error.lineno)}"
        if slip := syntax_slips.explain(error, source):
            return _result(exercise, "failed", [message, f"Likely cause: {slip.text}"], [slip])
        return _result(exercise, "failed", [message], [syntax_slips.SYNTAX])
    except (ValueError, RecursionError, MemoryError) as error:
        message = f"Python cannot compile this file: {str(error) or 'it is nested too deeply'}"
        return _result(exercise, "failed", [message], [syntax_slips.SYNTAX])
    if not broken:
        return source
    problems = [cause.text + quote_line(source, line) for line, cause in broken]
    return _result(exercise, "failed", problems, [cause for _, cause in broken])


def _is_untouched(exercise: Exercise, source: str) -> bool:
    """Is this still the stub, whatever an editor did to its spaces and line endings?"""
    return source.split() == exercise.stub.split() and (
        ast.dump(parse(source)) == ast.dump(parse(exercise.stub))
    )


def _result(
    exercise: Exercise,
    status: Status,
    problems: list[str],
    mistakes: Iterable[Cause] = (),
    only_types: bool = False,
) -> Result:
    feedback = printable("\n\n".join(problems).expandtabs(4), keep="\n")
    once = {cause.id: cause._replace(text=printable(cause.text, keep="\n")) for cause in mistakes}
    return Result(exercise, status, feedback, tuple(once.values()), only_types)
