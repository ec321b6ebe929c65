"""Grading a whole class: on every core, a few submissions at a time, and never twice."""

import hashlib
import math
import os
import shutil
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from importlib.metadata import version
from itertools import chain
from pathlib import Path
from queue import SimpleQueue

from fromscratch import __version__
from fromscratch._extras import require
from fromscratch._files import user_cache, write_atomically
from fromscratch.classroom._choice import Work, find_work
from fromscratch.classroom.marks import Mark, Marks, mark, problem_of
from fromscratch.classroom.submissions import Submission
from fromscratch.course.content.assignment import Assignment
from fromscratch.course.content.catalog import Catalog
from fromscratch.course.grader import Answer, Grader
from fromscratch.course.result import GraderError
from fromscratch.course.runners.processes import ProcessRunner

ANSWERS_IN_A_BATCH = 80  # Enough to share the start of mypy, and few enough to keep memory flat.


def require_packages(assignment: Assignment) -> None:
    """What the teacher has not installed must not cost the students their points."""
    require("course", "hypothesis", "mypy", *assignment.needs)


def require_one_student(submission: Submission, assignment: Assignment, catalog: Catalog) -> None:
    """What was named all alone, and is no download, may be a damaged one or a class's folders."""
    work = find_work(submission, assignment.exercises, catalog)
    if not any(choice.files for choice in work.choices):
        raise ValueError(f"no submission could be graded: {problem_of(work)}")
    for exercise, files in work.choices:
        homes = {f.parts[: -3 if f.is_in_place(exercise) else -1] for f in files}
        shared = os.path.commonprefix(list(homes))  # noqa: RUF071
        if len(homes) > 1 and shared not in homes and not submission.student.platform:
            raise ValueError(
                f"{submission.label} holds {len(homes)} workspaces or folders with an answer to "
                f"{exercise.name}, under names that are not Moodle's or Canvas's. Unpack it if it "
                f"is a zip, and name each student's, as in {'/'.join(shared)}/*"
            )


def answers_in(work: Work) -> list[Answer]:
    return [Answer(c.exercise, c.files[0].content) for c in work.choices if c.is_readable]


def marks_for(work: Work, assignment: Assignment, grader: Grader) -> Iterator[Mark]:
    """One for each exercise, as soon as it is known."""
    results = grader.grade(answers_in(work))
    for choice in work.choices:
        yield mark(choice, next(results) if choice.is_readable else None, work, assignment)


class ClassGrader:
    """Keeps each submission's marks in a file, named after the work that earned them.

    So the class is never all in memory, an interrupted run goes on where it stopped, and work
    that has changed since is graded again.
    """

    def __init__(
        self, submissions: Sequence[Submission], assignment: Assignment, catalog: Catalog
    ) -> None:
        self._submissions = submissions
        self._assignment = assignment
        self._catalog = catalog
        labels = [submission.label for submission in submissions]
        self._folder = user_cache() / "grading" / _digest([labels, _terms(assignment)])
        self._files: list[Path] = []
        self._is_stopping = threading.Event()

    @contextmanager
    def running(
        self, sandbox: Sequence[str], on_graded: Callable[[], object]
    ) -> Iterator[Iterator[tuple[Submission, Marks]]]:
        """Gives the marks in the submissions' order, while later ones are still being graded."""
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        count, exercises = len(self._submissions), self._assignment.exercises
        lanes = min(_cores(), count)
        rounds = math.ceil(count * len(exercises) / (lanes * ANSWERS_IN_A_BATCH))
        size = math.ceil(count / (lanes * rounds))
        batches = [self._submissions[i : i + size] for i in range(0, count, size)]
        with ExitStack() as stack:
            idle = SimpleQueue[ProcessRunner]()
            for _ in range(lanes):
                runner = ProcessRunner(user_cache() / "grader", sandbox, exercises)
                idle.put(stack.enter_context(closing(runner)))
            pool = stack.enter_context(ThreadPoolExecutor(lanes))
            stack.callback(pool.shutdown, cancel_futures=True)
            stack.callback(self._is_stopping.set)
            graded = pool.map(partial(self._grade_batch, idle, on_graded), batches)
            yield zip(self._submissions, map(self._keep, chain.from_iterable(graded)))

    def __iter__(self) -> Iterator[tuple[Submission, Marks]]:
        """What has been graded, read from the disk again."""
        return zip(self._submissions, map(_read, self._files))

    def forget(self) -> None:
        """Once the marks are written out, no student's work should stay behind in the cache."""
        shutil.rmtree(self._folder, ignore_errors=True)

    def _keep(self, file: Path) -> Marks:
        self._files.append(file)
        return _read(file)

    def _grade_batch(
        self,
        idle: SimpleQueue[ProcessRunner],
        on_graded: Callable[[], object],
        batch: Sequence[Submission],
    ) -> list[Path]:
        works = [find_work(each, self._assignment.exercises, self._catalog) for each in batch]
        files = [self._folder / f"{_digest(_contents(work))}.json" for work in works]
        waiting = [work for work, file in zip(works, files) if not file.exists()]
        runner = idle.get()
        try:
            grader = Grader(runner)
            grader.foresee([answer for work in waiting for answer in answers_in(work)])
            for submission, work, file in zip(batch, works, files):
                if not file.exists():
                    self._grade_one(submission, work, grader, file)
                    runner.renew()  # No student's code meets another's.
                on_graded()
        finally:
            idle.put(runner)
        return files

    def _grade_one(self, submission: Submission, work: Work, grader: Grader, file: Path) -> None:
        marks = []
        try:
            for each in marks_for(work, self._assignment, grader):
                if self._is_stopping.is_set():
                    raise CancelledError
                marks.append(each)
        except GraderError as error:
            raise GraderError(f"while grading {submission.label}: {error}") from error
        write_atomically(file, Marks(marks, problem_of(work)).as_json())


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _terms(assignment: Assignment) -> object:
    """All that decides a mark, apart from the work."""
    exercises = [(e.stub, e.checks.read_bytes(), n) for e, n in assignment.points.items()]
    return exercises, assignment.types, __version__, version("mypy"), version("hypothesis")


def _contents(work: Work) -> object:
    return [choice.files for choice in work.choices], work.faults, work.names


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:32]


def _read(path: Path) -> Marks:
    return Marks.from_json(path.read_text(encoding="utf-8"))
