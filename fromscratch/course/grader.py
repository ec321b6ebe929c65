"""Grading: read the answers, then put together the rules, the behaviour and the types."""

import ast
import warnings
from collections.abc import Iterable, Iterator
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple, Self

from fromscratch._extras import install_line
from fromscratch._text import printable
from fromscratch.course.content.catalog import Exercise
from fromscratch.course.judge import syntax_slips
from fromscratch.course.judge.rules import forbidden_imports, hidden_types, without_comments
from fromscratch.course.result import Cause, Result, Status, quote_line
from fromscratch.course.runners.protocol import Runner
from fromscratch.course.types.complaints import TypeChecker
from fromscratch.course.types.faults import describe_faults, type_faults

LARGEST_FILE = 1_000_000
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
        values_are_right = all(problem.startswith("Keep the stub's type") for problem in problems)
        for line, cause in hidden_types(source):
            problems = [*problems, cause.text + quote_line(source, line)]
            mistakes = (*mistakes, cause)
        if status != "todo" and (complaints := types.complaints(source)):
            evidence = self._runner.observe(exercise, source) if values_are_right else None
            named = {cause.id for cause in mistakes}
            given = _given(exercise, source)
            faults = type_faults(without_comments(source), given, complaints, evidence)
            if "types:signature" in named:  # The rest may follow from that, so it waits.
                faults = [
                    fault
                    for fault in faults
                    if fault.kind == "missing-annotation" and fault.line not in given
                ]
            if "slip:no-return" in named:  # The judge has already said what to return.
                faults = [fault for fault in faults if fault.kind != "no-return"]
            problems = [*problems, *describe_faults(faults, source)]
            mistakes = (*mistakes, *(fault.cause for fault in faults))
        if not problems:
            return Result(exercise, "passed")
        if is_untouched(exercise, source):
            return _result(exercise, "todo", [f"Not started. {exercise.title}", *problems])
        if values_are_right:
            problems = ["Your values are right. Only the types need mending.", *problems]
        status = "todo" if status == "todo" else "failed"
        return _result(exercise, status, problems, mistakes, values_are_right)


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
        with warnings.catch_warnings(action="ignore"):
            compile(source, exercise.path, "exec", dont_inherit=True)
            broken = forbidden_imports(exercise, source)
    except SyntaxError as error:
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


def _given(exercise: Exercise, source: str) -> set[int]:
    """The lines of the source that declare one of the stub's functions or attributes."""
    ours = {name for name, _ in _declarations(exercise.stub)}
    return {line for name, line in _declarations(source) if name in ours}


def _declarations(source: str) -> Iterator[tuple[str, int]]:
    for statement in ast.parse(source).body:
        for node in statement.body if isinstance(statement, ast.ClassDef) else [statement]:
            if isinstance(node, ast.FunctionDef):
                yield node.name, node.lineno
            elif isinstance(node, ast.AnnAssign) and node is not statement:
                yield ast.unparse(node), node.lineno


def is_untouched(exercise: Exercise, source: str) -> bool:
    """Is this still the stub, whatever an editor did to its spaces and line endings?"""
    return source.split() == exercise.stub.split() and (
        ast.dump(ast.parse(source)) == ast.dump(ast.parse(exercise.stub))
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
