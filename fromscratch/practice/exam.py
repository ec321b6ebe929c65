"""A mock final: its questions, their marks, and the chapters to read again.

A point stands for about a minute. A whole exam has 120, and a quarter of them are for concepts.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from fromscratch.practice._dice import Dice
from fromscratch.practice.choosing import (
    Task,
    chapters_of,
    concept_of,
    is_concept,
    topics_in,
    within,
)
from fromscratch.practice.homework import has_one_try
from fromscratch.practice.question import Problem
from fromscratch.practice.topics import TABLE, problem

_CONCEPTS = (  # Each with its level.
    ("true_false", 1),
    ("true_false", 2),
    ("true_false", 2),
    ("example", 2),
    ("deduce", 1),
    ("deduce", 2),
)
_CALCULATIONS = 10
_STATISTICS = ("03_statistics", "04_scaling")  # A final in linear algebra does not ask about these.
_CONCEPT_POINTS, _CALCULATION_POINTS = 5, 9
_POINTS_WITHOUT_THE_REASON = 2
_LAST_SEED = 99_999


class Mark(NamedTuple):
    """The points for one question, and what to say about its answer."""

    task: Task
    points: int
    out_of: int
    feedback: str

    @property
    def is_full(self) -> bool:
        return self.points == self.out_of


def set_exam(chapters: Sequence[str], seed: int) -> list[Task]:
    """The concepts, and then the calculations in the chapters' order. Few chapters give fewer."""
    dice = Dice("exam", seed)
    algebra = [chapter for chapter in chapters if chapter not in _STATISTICS]
    if len(_to_calculate(algebra)) >= _CALCULATIONS:
        chapters = algebra
    tasks = [*_concepts(chapters, dice), *_calculations(chapters, dice)]
    if not tasks:
        raise ValueError(f"there are no problems in {', '.join(chapters)}")
    return tasks


def worth(task: Task) -> int:
    """The points for a right answer."""
    return _CONCEPT_POINTS if is_concept(task.topic) else _CALCULATION_POINTS


def reason_to_ask(task: Task, answer: str) -> Problem | None:
    """The follow-up that this answer needs. It gives a verdict away, so ask it after handing in."""
    posed = problem(*task)
    return posed.follow_up if posed.follow_up and posed.check(answer).correct else None


def mark(task: Task, answer: str, reason: str | None = "") -> Mark:
    """Judge the answer, and the one to its follow-up. Empty text is no answer.

    The reason is None if the exam ended before it was asked for. Then its points are left out.
    """
    full, part = worth(task), _POINTS_WITHOUT_THE_REASON
    if not answer.strip():
        return Mark(task, 0, full, "You gave no answer.")
    posed = problem(*task)
    verdict = posed.check(answer)
    if verdict.correct and posed.follow_up:
        if reason is None:
            return Mark(task, part, part, "Right. The exam ended before it asked for the reason.")
        if not reason.strip():
            return Mark(task, part, full, "That is right, but you gave no reason.")
        if not (why := posed.follow_up.check(reason)).correct:
            return Mark(task, part, full, f"That is right, but your reason is not. {why.feedback}")
    return Mark(task, full if verdict.correct else 0, full, verdict.feedback)


def to_reread(marks: Iterable[Mark], chapters: Sequence[str]) -> dict[str, int]:
    """The chapters in which points were lost, in the order given, each with how many."""
    lost = dict.fromkeys(chapters, 0)
    for each in marks:
        lost[each.task.chapter] += each.out_of - each.points
    return {chapter: points for chapter, points in lost.items() if points}


def _concepts(chapters: Sequence[str], dice: Dice) -> list[Task]:
    """No two are the same, and they are from different chapters while there are enough."""
    tasks: list[Task] = []
    for topic, level in _CONCEPTS:
        if homes := chapters_of(topic).intersection(chapters):
            unused = homes - {task.chapter for task in tasks}
            task = within(unused or homes, Task(topic, dice.between(1, _LAST_SEED), level), tasks)
            if concept_of(task) not in map(concept_of, tasks):
                tasks.append(task)
    return tasks


def _calculations(chapters: Sequence[str], dice: Dice) -> list[Task]:
    """Topics at even distances along the course, at level 2. One that comes again is at level 3."""
    topics = _to_calculate(chapters)
    count = min(_CALCULATIONS, 2 * len(topics))
    start = dice.between(0, len(topics) - 1) if topics else 0
    chosen = [topics[(start + i * len(topics)) // count] for i in range(count)]
    return [
        Task(topic, dice.between(1, _LAST_SEED), 3 if topic in chosen[:i] else 2)
        for i, topic in enumerate(chosen)
    ]


def _to_calculate(chapters: Sequence[str]) -> list[str]:
    return [topic for topic, _ in topics_in(chapters) if _needs_working(topic)]


@cache
def _needs_working(topic: str) -> bool:
    """A bare choice can be guessed, and a fixed question can be remembered."""
    return not (is_concept(topic) or TABLE[topic].fixed or has_one_try(problem(topic, 0, 2)))
