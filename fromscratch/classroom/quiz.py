"""A different paper for each student, drawn from the practice problems."""

import itertools
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from fromscratch.practice.choosing import is_concept
from fromscratch.practice.homework import ProblemSet
from fromscratch.practice.question import Problem
from fromscratch.practice.topics import read_topic

MOST_PROBLEMS = 5_000  # Papers times questions.

_TRIES = 10  # Seeds tried for each problem that is wanted, before a topic counts as used up.

Paper = tuple[Problem, ...]
Topic = str | ProblemSet  # For one question, whatever its count.


def as_set(topic: Topic) -> ProblemSet:
    """Equal for topics that draw from the same problems."""
    if isinstance(topic, str):
        return ProblemSet(*read_topic(topic))
    return replace(topic, count=1, points=1)


def kept_within(chapters: Sequence[str], topic: Topic) -> Topic:
    """A topic about ideas draws from these chapters, unless it names its own."""
    asked = as_set(topic)
    is_open = is_concept(asked.topic) and not asked.chapters
    return replace(asked, chapters=tuple(chapters)) if is_open else topic


def papers(topics: Sequence[Topic], variants: int, seed: int) -> list[Paper]:
    """Each has a problem for each topic, such as `det` or `det:2`. No two are alike."""
    dealt = deal(topics, variants, seed)
    different = len({tuple(each.question for each in paper) for paper in dealt})
    if different < variants:
        raise ValueError(f"these topics make only {different} different papers: add another")
    return dealt


def deal(
    topics: Sequence[Topic],
    variants: int,
    seed: int,
    suits: Callable[[Problem], bool] = lambda _: True,
) -> list[Paper]:
    """Each topic must have problems that suit. None comes twice while its topic has others."""
    if variants < 1:
        raise ValueError(f"--variants counts the papers, so it is at least 1, and not {variants}")
    if variants * len(topics) > MOST_PROBLEMS:
        raise ValueError(
            f"{variants:,} papers of {len(topics)} questions are too many: the limit is "
            f"{MOST_PROBLEMS:,} questions in all"
        )
    asked, start = list(map(as_set, topics)), seed * _TRIES * MOST_PROBLEMS
    piles = {each: _pile(each, variants * n, start, suits) for each, n in Counter(asked).items()}

    def paper() -> Paper:
        """Two piles can hold the same problem, if their chapters overlap."""
        chosen: list[Problem] = []
        for each in asked:
            first, taken = piles[each].pop(), {posed.question for posed in chosen}
            spare = itertools.islice(filter(suits, each.problems(start)), _TRIES * len(asked))
            offers = itertools.chain([first], spare)
            chosen.append(next((posed for posed in offers if posed.question not in taken), first))
        return tuple(chosen)

    return [paper() for _ in range(variants)]


def _pile(
    topic: ProblemSet, count: int, start: int, suits: Callable[[Problem], bool]
) -> list[Problem]:
    """The first to deal is last, so that asking for more papers leaves the earlier ones alone."""
    found: dict[str, Problem] = {}
    for each in itertools.islice(filter(suits, topic.problems(start)), _TRIES * count):
        found.setdefault(each.question, each)
        if len(found) == count:
            break
    pile = list(found.values())
    return [pile[i % len(pile)] for i in reversed(range(count))]
