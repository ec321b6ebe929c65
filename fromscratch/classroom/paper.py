"""The marks for paper homework. The typed answers are judged again, on the teacher's problems."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from fromscratch._text import printable
from fromscratch.classroom._choice import Candidate, Work
from fromscratch.classroom.marks import Graded, Mark, Marks, Outcome, problem_of, some
from fromscratch.course.content.assignment import Assignment
from fromscratch.course.result import Cause, shorten
from fromscratch.practice.homework import Homework, Item, Standing, names_and_points
from fromscratch.practice.question import Problem
from fromscratch.practice.sheet import Sheet

SECONDS = 30  # Of processor time, to judge one submission's answers.

_UNSEEN = "Your copy of the assignment did not have this problem. Tell your teacher."
_NOT_DONE = {"new": "No answer was found.", "why": "You gave no reason."}
_OUTCOMES: dict[str, Outcome] = {"right": "passed", "wrong": "failed", "lost": "failed"}


class _Judged(NamedTuple):
    file: Candidate
    seed: int
    marks: list[Mark]

    @property
    def merit(self) -> tuple[float, int]:
        return sum(m.points for m in self.marks), sum(m.outcome == "failed" for m in self.marks)


def with_paper(marks: Sequence[Mark], work: Work, assignment: Assignment) -> Marks:
    """The exercises' marks, and then the problems'. Of several files, the best one counts."""
    end = time.thread_time() + SECONDS
    judged = [_judge(file, assignment, end) for file in work.sheets if not file.fault]
    if not judged:
        return Marks([*marks, *_without_answers(work, assignment)], problem_of(work, marks))
    best = max(judged, key=lambda each: each.merit)
    notes = []
    if others := [each.file.path for each in judged if each is not best]:
        notes.append(f"{best.file.path} counts, since {some(others)} would earn no more")
    if unseen := [mark.exercise for mark in best.marks if mark.outcome == "unseen"]:
        notes.append(f"the student's copy of the assignment did not have {some(unseen)}")
    if any(mark.outcome == "unreadable" for each in judged for mark in each.marks):
        notes.append("some typed answers took too long to judge")
    return Marks([*marks, *best.marks], problem_of(work, marks, notes), best.seed)


def with_the_same_numbers(graded: Graded) -> list[list[str]]:
    """The submissions that share a seed. Equal problems prove nothing: a topic may have few."""
    by_seed: dict[int | None, list[str]] = {}
    for submission, row in graded:
        by_seed.setdefault(row.seed, []).append(submission.label)
    return [labels for seed, labels in by_seed.items() if seed is not None and len(labels) > 1]


def _without_answers(work: Work, assignment: Assignment) -> list[Mark]:
    outcome: Outcome = "unreadable" if work.sheets or work.faults else "missing"
    feedback = f"No answers could be read. Hand in the file homework/{assignment.name}.json."
    worth = names_and_points(assignment.problems)
    return [Mark(name, outcome, 0, n, printable(feedback)) for name, n in worth.items()]


def _judge(file: Candidate, assignment: Assignment, end: float) -> _Judged:
    homework = Homework(assignment.problems, Sheet.read(file.content))
    marks = []
    for item in homework.items:
        if item in homework.unseen:
            marks.append(Mark(item.name, "unseen", 0, item.points, _UNSEEN))
        elif time.thread_time() > end:
            feedback = "Earlier answers took too long to judge, so this one was not reached."
            marks.append(Mark(item.name, "unreadable", 0, item.points, feedback))
        else:
            marks.append(_mark(item, homework.standing(item)))
    return _Judged(file, homework.sheet.seed, marks)


def _mark(item: Item, standing: Standing) -> Mark:
    """The feedback gives no key, since on Gradescope a student can submit again."""
    outcome, posed = _OUTCOMES.get(standing.state, "not started"), item.posed
    lines = [posed.question, ""]
    for text, feedback in standing.wrong:
        lines += [f"You typed: {printable(shorten(text))}", f"Not right. {printable(feedback)}"]
    if standing.state in _NOT_DONE:
        lines.append(_NOT_DONE[standing.state])
    causes = [_cause(posed, feedback) for _, feedback in standing.wrong]
    if outcome == "passed":
        return Mark(item.name, outcome, item.points, item.points, "", causes)
    return Mark(item.name, outcome, 0, item.points, "\n".join(lines), causes)


def _cause(posed: Problem, feedback: str) -> Cause:
    """A statement, or a request for an example, is the same for everybody who has it."""
    words, is_none = posed.question_lines[-1].text, posed.answer == posed.form.none
    if posed.form.kind == "true_false":
        return Cause.plain(posed.topic, "misconception", f"“{words}” ({is_none})")
    if posed.topic == "example":
        return Cause.plain(posed.topic, "misconception", words + " (None exists)" * is_none)
    return Cause.plain(posed.topic, "slip", feedback)
