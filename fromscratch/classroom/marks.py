"""Grading a class's submissions, and writing the marks for a spreadsheet or for Gradescope."""

import csv
import io
import json
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from fromscratch.course.catalog import Exercise
from fromscratch.course.grader import Grader, read_answers
from fromscratch.course.result import Result, printable
from fromscratch.course.workspace import check_format
from fromscratch.display.spreadsheet import as_text


class Marks(NamedTuple):
    """One submission's results. `problem` says why it could not be graded at all."""

    name: str
    results: list[Result]
    problem: str = ""

    @property
    def score(self) -> int:
        return sum(result.passed for result in self.results)

    @property
    def remark(self) -> str:
        failed = [result.exercise.name for result in self.results if result.status == "failed"]
        return self.problem or (f"failed: {', '.join(failed)}" if failed else "")


def names_for(folders: Sequence[Path]) -> list[str]:
    """Each folder's name, with as many of its parents as tell it from the others.

    >>> names_for([Path("a/ada"), Path("b/ada"), Path("b/bo")])
    ['a/ada', 'b/ada', 'bo']
    """
    # Unlike resolve(), abspath keeps the name that a link was given.
    paths = [Path(os.path.abspath(folder)).parts for folder in folders]  # noqa: PTH100
    names = []
    for parts in paths:
        depth = 1
        while any(other != parts and other[-depth:] == parts[-depth:] for other in paths):
            depth += 1
        names.append(printable(Path(*parts[-depth:]).as_posix()))
    return names


def grade_class(
    folders: Sequence[Path], exercises: Sequence[Exercise], cache: Path
) -> Iterator[Marks]:
    """Only the exercise files are read. Each submission has a worker to itself."""
    for name, folder in zip(names_for(folders), folders):
        try:
            answers = read_answers(_workspace_in(folder), exercises)
        except (ValueError, OSError) as error:
            problem = printable(str(error))
            yield Marks(name, [Result(each, "failed", problem) for each in exercises], problem)
        else:
            with Grader(cache) as grader:
                results = list(grader.grade(answers))
            yield Marks(name, results)


def _workspace_in(folder: Path) -> Path:
    """The folder itself, or the one workspace just inside it, as unpacking an archive leaves it."""
    if not folder.is_dir():
        raise ValueError(f"{folder} {'is not a folder' if folder.exists() else 'does not exist'}")
    inside = [child for child in folder.iterdir() if child.name != "__MACOSX"]
    found = [folder] if _has_exercises(folder) else list(filter(_has_exercises, inside))
    if not found:
        raise ValueError(f"{folder} has no exercises folder")
    if len(found) > 1:
        raise ValueError(f"{folder} holds {len(found)} workspaces; name each, as in {folder / '*'}")
    check_format(found[0])
    return found[0]


def _has_exercises(folder: Path) -> bool:
    return (folder / "exercises").is_dir()


def as_csv(marks: Sequence[Marks]) -> str:
    """One row a submission, with 1 or 0 for each exercise."""
    text = io.StringIO()
    writer = csv.writer(text)
    names = [result.exercise.name for result in marks[0].results]
    writer.writerow(["submission", "score", "max_score", *names, "problem"])
    for row in marks:
        points = [int(result.passed) for result in row.results]
        writer.writerow([as_text(row.name), row.score, len(points), *points, as_text(row.problem)])
    return text.getvalue()


def as_gradescope(marks: Sequence[Marks]) -> str:
    """Gradescope's results.json. Test names start with the submission's if there are several."""
    tests = [
        {
            "name": f"{row.name}: " * (len(marks) > 1) + result.exercise.name,
            "score": int(result.passed),
            "max_score": 1,
            "status": "passed" if result.passed else "failed",
            "output": result.feedback,
            "output_format": "text",
        }
        for row in marks
        for result in row.results
    ]
    return json.dumps({"tests": tests}, indent=2) + "\n"
