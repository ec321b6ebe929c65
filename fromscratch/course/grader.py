"""Grading: read the answers, then put together the rules, the behaviour and the types."""

import ast
import tempfile
import warnings
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple, Self

from fromscratch._extras import install_line, require
from fromscratch.course._process import WorkerProcess
from fromscratch.course._rules import broken_rules
from fromscratch.course._types import TypeChecker
from fromscratch.course.catalog import Exercise
from fromscratch.course.result import Result, Status, printable, quote_line

_LARGEST_FILE = 1_000_000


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
        if path.stat().st_size > _LARGEST_FILE:
            return OSError(None, "it is larger than a megabyte")
        return path.read_bytes()
    except OSError as error:
        return error


class Grader:
    """One worker, kept for as long as the `with` block lasts. `cache` makes later runs faster."""

    def __init__(self, cache: Path) -> None:
        require("course", "hypothesis", "mypy")
        cache.mkdir(parents=True, exist_ok=True)
        self._cache = cache.resolve()
        self._cleanup = ExitStack()
        self._folder = self._cleanup.enter_context(_scratch_folder())
        self._worker = WorkerProcess(Path(self._folder), self._cache / "hypothesis")
        self._cleanup.callback(self._worker.close)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._cleanup.close()

    def grade(self, answers: Iterable[Answer]) -> Iterator[Result]:
        """A result for each answer, in order. mypy reads them all while the first one runs."""
        screened = [(answer.exercise, _screen(answer)) for answer in answers]
        sources = [source for _, source in screened if isinstance(source, str)]
        if sources:
            self._worker.start()
        with self._cleanup.enter_context(ExitStack()) as batch:
            folder = Path(batch.enter_context(_scratch_folder()))
            types = batch.enter_context(closing(TypeChecker(sources, folder, self._cache / "mypy")))
            for exercise, source in screened:
                yield self._run(exercise, source, types) if isinstance(source, str) else source

    def _run(self, exercise: Exercise, source: str, types: TypeChecker) -> Result:
        status, problems = self._worker.verdict(exercise, source)
        if status != "todo":
            problems += types.problems(source)
        if not problems:
            return Result(exercise, "passed")
        if _is_untouched(exercise, source):
            return _result(exercise, "todo", [f"Not started. {exercise.title}", *problems])
        return _result(exercise, "todo" if status == "todo" else "failed", problems)


def _scratch_folder() -> "tempfile.TemporaryDirectory[str]":
    return tempfile.TemporaryDirectory(prefix="fromscratch-", ignore_cleanup_errors=True)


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
        return _result(exercise, "failed", [f"{exercise.path} cannot be read: {content.strerror}."])
    try:
        source = decode_source(content)
    except (SyntaxError, UnicodeError, LookupError):
        message = "Python cannot read this file as text. Save it again with the encoding UTF-8."
        return _result(exercise, "failed", [message])
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, exercise.path, "exec", dont_inherit=True)
            problems = broken_rules(exercise, source)
    except SyntaxError as error:
        problems = [f"{type(error).__name__}: {error.msg}{quote_line(source, error.lineno)}"]
    except (ValueError, RecursionError, MemoryError) as error:
        problems = [f"Python cannot compile this file: {error or 'it is nested too deeply'}"]
    return _result(exercise, "failed", problems) if problems else source


def _is_untouched(exercise: Exercise, source: str) -> bool:
    return source.split() == exercise.stub.split() and (
        ast.dump(ast.parse(source)) == ast.dump(ast.parse(exercise.stub))
    )


def _result(exercise: Exercise, status: Status, problems: list[str]) -> Result:
    return Result(exercise, status, printable("\n\n".join(problems).expandtabs(4)))
