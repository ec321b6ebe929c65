"""Proving a teacher's pack. Its exercises meet the grader that students will meet."""

from collections.abc import Iterator
from pathlib import Path

from fromscratch.course._checks import Mistake
from fromscratch.course.content.catalog import (
    Catalog,
    exercises_in,
    require_different_names,
    topics_of,
)
from fromscratch.course.content.exercise import Exercise
from fromscratch.course.content.sealing import sealed_files
from fromscratch.course.content.sources import suggestion
from fromscratch.course.grader import Answer, Grader
from fromscratch.course.judge.exam import known_mistakes
from fromscratch.course.proving_topics import prove_topic
from fromscratch.course.result import GraderError
from fromscratch.formatting import counted


def prove(folder: Path, grader: Grader) -> Iterator[tuple[str, list[str]]]:
    """The name of each exercise and topic in the folder, with a paragraph for each fault."""
    exercises, course = exercises_in(folder.resolve()), Catalog.load()
    if not folder.resolve().is_relative_to(course.folder):
        require_different_names([*course.exercises, *exercises])
    topics = topics_of([folder])
    for topic in topics:
        try:
            count = counted(prove_topic(topic), "different problem")
        except ValueError as error:
            yield topic.name, [str(error)]
        else:
            yield f"{topic.name}: {count}, in {_home(topic.chapter, course)}", []
    for exercise in exercises:
        faults: list[str] = []
        try:
            faults.extend(_faults(exercise, grader))
        except (GraderError, ValueError) as error:
            faults.append(str(error))
        yield exercise.name, faults
    known = {each.source for each in exercises} | {each.source for each in topics}
    for file in sorted({*folder.resolve().rglob("*.py")} - known):
        if b"# BEGIN SOLUTION" in file.read_bytes():
            yield file.stem, [f"{file} has no {file.stem}_checks.py beside it."]
        elif b"from fromscratch.practice.writing" in file.read_bytes():
            yield file.stem, [f"{file} is not read. Give it a name such as area_problems.py."]


def _home(chapter: str, course: Catalog) -> str:
    names = [each.name for each in course.chapters]
    if chapter in names:
        return chapter
    return f"{chapter}, a chapter of your own.{suggestion(chapter, names)}".removesuffix(".")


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
