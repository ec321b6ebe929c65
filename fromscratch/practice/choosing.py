"""Finding the problems that belong to some chapters. A chapter is a name: "21_determinants"."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from fromscratch.practice._dice import Dice
from fromscratch.practice.concepts import concept_at, concepts
from fromscratch.practice.topics import LEVELS, TABLE


class Task(NamedTuple):
    """What names a problem: it is `problem(*task)`."""

    topic: str
    seed: int
    level: int | None = None

    @property
    def chapter(self) -> str:
        return TABLE[self.topic].chapter or concept_at(*self)[0]

    @property
    def spelt(self) -> str:
        """The topic and the level, as they are typed: det:2."""
        return self.topic if self.level is None else f"{self.topic}:{self.level}"


def is_concept(topic: str) -> bool:
    """Whether the topic asks about ideas from every chapter, and is not one calculation."""
    return not TABLE[topic].chapter


def chapters_of(topic: str, level: int | None = None) -> set[str]:
    """The chapters in which the topic has problems."""
    if is_concept(topic):
        return {chapter for chapter, _ in concepts(topic, level)}
    return {TABLE[topic].chapter}


def topics_in(chapters: Sequence[str]) -> list[tuple[str, str]]:
    """Each topic with each of its chapters, in the order of the chapters."""
    homes = {topic: chapters_of(topic) for topic in TABLE}
    return [(topic, chapter) for chapter in chapters for topic in TABLE if chapter in homes[topic]]


def within(chapters: Collection[str], wish: Task, asked: Sequence[Task] = ()) -> Task:
    """The wish itself, unless it is a concept from another chapter or one that has been asked.

    Then it is a concept of these chapters that has been asked least, at the nearest level.
    """
    topic, seed, level = wish
    if not is_concept(topic):
        return wish
    levels = [None] if level is None else sorted(LEVELS, key=lambda each: abs(each - level))
    tasks = [
        task
        for each in levels
        for step in range(len(concepts(topic, each)))
        if (task := Task(topic, seed + step, each)).chapter in chapters
    ]
    if not tasks:
        raise ValueError(f"{topic} has no problems in {', '.join(chapters)}")
    times = Counter(concept_of(task) for task in asked if task.topic == topic)
    best = min(tasks, key=lambda task: times[concept_of(task)])
    equals = [
        task
        for task in tasks
        if (task.level, times[concept_of(task)]) == (best.level, times[concept_of(best)])
    ]
    return wish if wish in equals else Dice(*wish).pick(equals)


def concept_of(task: Task) -> str:
    """The name of its concept, which many seeds share."""
    return concept_at(*task)[1].name
