"""Grading one submission on Gradescope. It is run in /autograder/source."""

import sys
from dataclasses import replace
from pathlib import Path

from fromscratch._files import write_atomically
from fromscratch.classroom._choice import find_work
from fromscratch.classroom.exports import as_gradescope
from fromscratch.classroom.grading import marks_for, require_packages
from fromscratch.classroom.marks import Mark, Marks
from fromscratch.classroom.paper import with_paper
from fromscratch.classroom.sandbox import find_sandbox
from fromscratch.classroom.submissions import one_submission
from fromscratch.course.content.assignment import Assignment
from fromscratch.course.content.catalog import Catalog
from fromscratch.course.grader import Answer, Grader
from fromscratch.course.result import GraderError
from fromscratch.course.runners.processes import ProcessRunner

_NOT_REACHED = (
    "Grading was cut short before this exercise was done. Mend any answer that takes too long, "
    "and submit again. If none does, tell your teacher."
)


def main(is_rehearsal: bool) -> None:
    catalog = Catalog.load([Path("pack")] if Path("pack").exists() else [])
    assignment = Assignment.read(Path("assignment.toml"), catalog)
    assignment = replace(assignment, name=Path("name.txt").read_text(encoding="utf-8"))
    require_packages(assignment)
    with Grader(ProcessRunner(Path("cache"), find_sandbox(catalog).prefix)) as grader:
        if is_rehearsal:
            list(grader.grade(Answer(each, each.stub.encode()) for each in assignment.exercises))
        else:
            _grade(Path.cwd().parent, assignment, catalog, grader)


def _grade(home: Path, assignment: Assignment, catalog: Catalog, grader: Grader) -> None:
    """The results are written again after each exercise, in case the run is ended."""
    submission, results = one_submission(home / "submission"), home / "results" / "results.json"
    marks = [Mark(name, "failed", 0, n, _NOT_REACHED) for name, n in assignment.worth.items()]

    def save() -> None:
        write_atomically(results, as_gradescope([(submission, Marks(marks, ""))]))

    results.parent.mkdir(exist_ok=True)
    save()
    work = find_work(submission, assignment.exercises, catalog, assignment.homework)
    paper = with_paper([], work, assignment)  # First, since it is quick.
    note = f"\n\nNote: {paper.problem}." * bool(paper.problem)
    marks[len(assignment.points) :] = [
        each._replace(feedback=(each.feedback + note).strip()) for each in paper.marks
    ]
    save()
    try:
        for i, mark in enumerate(marks_for(work, assignment, grader)):
            marks[i] = mark
            save()
    except GraderError:
        results.unlink()  # Gradescope then reports a failure of the autograder, and not a score.
        raise


if __name__ == "__main__":
    main(is_rehearsal="--rehearse" in sys.argv)
