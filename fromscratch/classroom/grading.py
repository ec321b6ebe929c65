"""Grading a whole class: on every core, a few submissions at a time, and never twice."""

import math
import os
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from itertools import chain
from queue import SimpleQueue

from fromscratch._extras import require
from fromscratch._files import user_cache
from fromscratch.classroom._cache import Cache
from fromscratch.classroom._choice import Work, find_work
from fromscratch.classroom.marks import Mark, Marks, mark, problem_of
from fromscratch.classroom.paper import with_paper
from fromscratch.classroom.submissions import Submission
from fromscratch.course.content.assignment import Assignment
from fromscratch.course.content.catalog import Catalog
from fromscratch.course.grader import Answer, Grader
from fromscratch.course.result import GraderError
from fromscratch.course.runners.processes import ProcessRunner
from fromscratch.course.workspace.files import HOMEWORK

ANSWERS_IN_A_BATCH = 80  # Enough to share the start of mypy, and few enough to keep memory flat.


def require_packages(assignment: Assignment) -> None:
    """What the teacher has not installed must not cost the students their points."""
    require("course", "hypothesis", "mypy", *assignment.needs)


def require_one_student(submission: Submission, assignment: Assignment, catalog: Catalog) -> None:
    """What was named all alone, and is no download, may be a damaged one or a class's folders."""
    work = find_work(submission, assignment.exercises, catalog, assignment.homework)
    if not work.sheets and not any(choice.files for choice in work.choices):
        raise ValueError(f"no submission could be graded: {problem_of(work)}")
    places = {
        exercise.name: {f.parts[: -3 if f.is_in_place(exercise) else -1] for f in files}
        for exercise, files in work.choices
    }
    places["the problems"] = {
        f.parts[: -2 if f.parts[-2:-1] == (HOMEWORK,) else -1] for f in work.sheets
    }
    for name, homes in places.items():
        shared = os.path.commonprefix(list(homes))  # noqa: RUF071
        if len(homes) > 1 and shared not in homes and not submission.student.platform:
            raise ValueError(
                f"{submission.label} holds {len(homes)} workspaces or folders with an answer to "
                f"{name}, under names that are not Moodle's or Canvas's. Unpack it if it "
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
    """Only a batch's answers are in memory at a time."""

    def __init__(
        self, submissions: Sequence[Submission], assignment: Assignment, catalog: Catalog
    ) -> None:
        self._submissions = submissions
        self._assignment = assignment
        self._catalog = catalog
        self._is_stopping = threading.Event()
        self.cache = Cache(assignment)

    @contextmanager
    def running(
        self, sandbox: Sequence[str], on_graded: Callable[[], object]
    ) -> Iterator[Iterator[tuple[Submission, Marks]]]:
        """Gives the marks in the submissions' order, while later ones are still being graded."""
        count, exercises = len(self._submissions), self._assignment.exercises
        lanes = min(_cores(), count)
        rounds = math.ceil(count * len(self._assignment.worth) / (lanes * ANSWERS_IN_A_BATCH))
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
            yield zip(self._submissions, chain.from_iterable(graded))

    def _grade_batch(
        self,
        idle: SimpleQueue[ProcessRunner],
        on_graded: Callable[[], object],
        batch: Sequence[Submission],
    ) -> list[Marks]:
        exercises, homework = self._assignment.exercises, self._assignment.homework
        works = [find_work(each, exercises, self._catalog, homework) for each in batch]
        kept = [self.cache.get(work) for work in works]
        waiting = [work for work, marks in zip(works, kept) if marks is None]
        runner, graded = idle.get(), []
        try:
            grader = Grader(runner)
            grader.foresee([answer for work in waiting for answer in answers_in(work)])
            for submission, work, marks in zip(batch, works, kept):
                if marks is None:
                    marks = self._grade_one(submission, work, grader)
                    self.cache.put(work, marks)
                    runner.renew()  # No student's code meets another's.
                graded.append(with_paper(marks.marks, work, self._assignment))
                on_graded()
        finally:
            idle.put(runner)
        return graded

    def _grade_one(self, submission: Submission, work: Work, grader: Grader) -> Marks:
        marks = []
        try:
            for each in marks_for(work, self._assignment, grader):
                if self._is_stopping.is_set():
                    raise CancelledError
                marks.append(each)
        except GraderError as error:
            raise GraderError(f"while grading {submission.label}: {error}") from error
        return Marks(marks, problem_of(work, marks))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
