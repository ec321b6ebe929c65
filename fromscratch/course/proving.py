"""Proving a teacher's exercises, with the grader that their students will meet."""

from collections.abc import Iterator
from pathlib import Path

from fromscratch.course._checks import Mistake
from fromscratch.course.content.catalog import Catalog, Exercise, exercises_in
from fromscratch.course.content.sealing import sealed_files
from fromscratch.course.grader import Answer, Grader
from fromscratch.course.judge.exam import known_mistakes
from fromscratch.course.result import GraderError


def prove(folder: Path, grader: Grader) -> Iterator[tuple[str, list[str]]]:
    """The name of each exercise in the folder, with a paragraph for each fault that it has."""
    exercises = exercises_in(folder.resolve())
    if not folder.resolve().is_relative_to(Catalog.load().folder):
        Catalog.load([folder])  # It refuses a name that is taken.
    for exercise in exercises:
        faults: list[str] = []
        try:
            faults.extend(_faults(exercise, grader))
        except (GraderError, ValueError) as error:
            faults.append(str(error))
        yield exercise.name, faults
    for file in sorted({*folder.resolve().rglob("*.py")} - {each.source for each in exercises}):
        if b"# BEGIN SOLUTION" in file.read_bytes():
            yield file.stem, [f"{file} has no {file.stem}_checks.py beside it."]


def _faults(exercise: Exercise, grader: Grader) -> Iterator[str]:
    if exercise.is_sealed:
        raise ValueError("This is a students' copy. Prove the folder that holds the solutions.")
    mistakes = _mistakes(exercise)
    sources = [exercise.solution, exercise.stub, *(source for _, source in mistakes)]
    solution, stub, *wrong = grader.grade(Answer(exercise, text.encode()) for text in sources)
    if not solution.passed:
        yield f"The solution does not pass.\n{solution.feedback}"
        return
    if stub.passed:
        yield "The stub passes, so there is nothing to do."
    for (known, _), result in zip(mistakes, wrong):
        mistake = f"The mistake {known.id or known.diagnosis!r}"
        if result.passed:
            yield f"{mistake} passes. Add an example that catches it."
        elif not {each.id for each in known.causes} <= {each.id for each in result.mistakes}:
            yield f"{mistake} does not get its diagnosis.\n{result.feedback}"
    sealed_files([exercise])  # It refuses one that would not work for students.


def _mistakes(exercise: Exercise) -> list[tuple[Mistake, str]]:
    try:
        return known_mistakes(exercise)
    except Exception as error:  # A checks file is anybody's code.
        raise ValueError(f"{exercise.checks}: {type(error).__name__}: {error}") from error
